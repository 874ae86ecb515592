package scene

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"ringcube/internal/text"
)

// A ruler returns the offset up to which a text fits on a line that begins at another offset.
type ruler func(from int) (to int)

// lineFrom returns where the line that begins at an offset ends, and where the next begins.
//
// A line may end where Unicode allows (UAX #14), and so never before a mark such as 。 or ）.
// It does not end within a formula, unless that is too long for any line.
func lineFrom(source string, from int, fits ruler) (end, next int) {
	limit := fits(from)
	if i := strings.IndexByte(source[from:min(limit+1, len(source))], '\n'); i >= 0 {
		return from + i, from + i + 1
	}
	if limit == len(source) {
		return limit, limit
	}
	// Of the places to break that fit: the last, and the last that is not within a formula.
	last, lastClear := from, from
	near := source[:min(len(source), limit+lookAhead)]
	word, state := nextWord(near[from:], -1)
	for word != "" && last+len(trimEnd(word)) <= limit {
		last += len(word)
		if strings.HasSuffix(word, "\n") {
			return from + len(trimEnd(source[from:last])), last
		}
		before := word
		word, state = nextWord(near[last:], state)
		if !inOneFormula(before, word) && !isLoneEnd(near[last:]) {
			lastClear = last
		}
	}
	if from < lastClear && lastClear < last && formulaEndsBy(source, lastClear, fits(lastClear)) {
		last = lastClear
	}
	if last > from {
		return from + len(trimEnd(source[from:last])), last
	}
	// One word fills the line. At least a character goes, or a narrow paragraph would never end.
	_, first := utf8.DecodeRuneInString(source[from:])
	end = max(limit, from+first)
	return end, end
}

// isLoneEnd reports whether all that is left of a paragraph is one wide letter and its punctuation,
// which Chinese books do not leave on a line by itself.
func isLoneEnd(rest string) bool {
	rest, _, _ = strings.Cut(rest, "\n")
	first, size := utf8.DecodeRuneInString(rest)
	return text.IsWide(first) && unicode.IsLetter(first) && strings.TrimFunc(rest[size:], unicode.IsPunct) == ""
}

// lookAhead is how many bytes past a line's end can bear on where it breaks. Reading no further keeps a
// long text with no spaces from being read again for each line.
const lookAhead = 32

// nextWord returns a text as far as the first place where a line may break.
func nextWord(rest string, state int) (word string, newState int) {
	word, _, _, state = uniseg.FirstLineSegmentInString(rest, state)
	return word, state
}

func trimEnd(words string) string { return strings.TrimRight(words, " \n") }

// formulaEndsBy reports whether the formula that begins at an offset is over by another.
func formulaEndsBy(source string, at, limit int) bool {
	source = source[:min(len(source), limit+lookAhead)]
	word, state := nextWord(source[at:], -1)
	for at+len(trimEnd(word)) <= limit {
		at += len(word)
		before := word
		word, state = nextWord(source[at:], state)
		if !inOneFormula(before, word) {
			return true
		}
	}
	return false
}

// inOneFormula reports whether two neighbours are both symbols, with no punctuation of prose between them.
// A name with hyphens, such as top-front-right, counts as a formula too.
func inOneFormula(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	first, _ := utf8.DecodeRuneInString(after)
	parted := text.IsWide(last) || text.IsWide(first) || strings.ContainsRune(".;?\n", last)
	beginsPath := strings.HasSuffix(" "+before, " /")
	joined := beginsPath || strings.HasSuffix(before, "-")
	return after != "" && !parted && (joined || isSymbols(before) && isSymbols(after))
}

// isSymbols tells such as R2, (1, = and UFR from words, which have two small letters together or another script.
func isSymbols(word string) bool {
	afterSmall := false
	for _, r := range word {
		small := unicode.IsLower(r)
		if small && afterSmall || unicode.Is(unicode.Lo, r) {
			return false
		}
		afterSmall = small
	}
	return true
}
