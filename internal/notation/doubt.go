package notation

import (
	"regexp"
	"strings"

	"ringcube/internal/text"
)

// beginsLikeCycle matches three names of pieces, or of stickers in a bracket, at the start of a text.
var beginsLikeCycle = regexp.MustCompile(
	`^[\s(]*[URFDLB]{2,3}([\s,-]+[URFDLB]{2,3}){2}\b|^\s*\([URFDLB][13-9]([\s,]+[URFDLB][1-9]){2,}\)`).MatchString

// ShortestScramble is the fewest moves in a line that is likelier a scramble than a stage of a solution.
const ShortestScramble = 15

// doubtAbout returns a note if a text that reads as one sequence of moves may have been meant as something else.
func doubtAbout(source string) string {
	if beginsLikeCycle(source) {
		return text.Say("this is read as face turns; a cycle must stand alone in its brackets, as in (UF UR UB)")
	}
	lines := 0
	for line := range strings.Lines(source) {
		words := len(strings.Fields(line))
		if words > 2*ShortestScramble || 0 < words && words < ShortestScramble {
			return ""
		}
		lines += min(words, 1)
	}
	if lines < 2 {
		return ""
	}
	return text.Say("the lines are read as one sequence, though each is as long as a scramble")
}
