package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"ringcube/internal/text"
)

// A closingCount is a count in brackets at the end of a line, which is skipped.
type closingCount struct {
	typed      string
	afterGroup bool
	from, to   int // the moves of its line
}

// lengths are those of some moves, in each way that people count them.
type lengths [6]int

func (l *lengths) add(t Turn) {
	cuts := 1
	switch {
	case strings.IndexByte(sliceLetters, t.Letter) >= 0:
		cuts = 2
	case strings.IndexByte(rotationLetters, t.Letter) >= 0:
		cuts = 0
	}
	quarters := int(max(t.Quarters, -t.Quarters))
	for i, turns := range [...]int{1, min(cuts, 1), cuts} { // every move, every turn, every face
		l[2*i] += turns
		l[2*i+1] += turns * quarters
	}
}

var (
	digits     = regexp.MustCompile(`\d+`)
	justDigits = regexp.MustCompile(`^\(\s*\d+\s*\)$`)
)

// remarkOnCounts returns a note on the first count that could mean something else, or "".
// A count fits if it is of its line, or of all the moves so far.
func remarkOnCounts(counts []closingCount, turns []Turn) string {
	var soFar lengths
	done := 0
	for _, c := range counts {
		var ofLine lengths
		for i := done; i < c.to; i++ {
			soFar.add(turns[i])
			if i >= c.from {
				ofLine.add(turns[i])
			}
		}
		done = max(done, c.to)
		typed := width.Fold.String(c.typed)
		numbers := digits.FindAllString(typed, -1)
		fits := slices.ContainsFunc(numbers, func(written string) bool {
			n, _ := strconv.Atoi(written) // it has at most seven digits
			return slices.Contains(ofLine[:], n) || slices.Contains(soFar[:], n)
		})
		switch {
		case justDigits.MatchString(typed) && (c.afterGroup || !fits):
			return text.Say("%[1]s is skipped as a count of the moves, of which the line has %[2]d; "+
				"to repeat them, write the number straight after a bracket, as in (R U)%[3]s",
				typed, ofLine[0], numbers[0])
		case !fits:
			return text.Say("%s is skipped as a count of the moves, but the line has %d", typed, ofLine[0])
		}
	}
	return ""
}
