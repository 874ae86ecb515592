package text

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// IsWide reports whether a character takes a whole square, as those of Chinese and their punctuation do.
func IsWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// Seam returns what joins two lines of one paragraph: a space, unless the script does without.
// Chinese has one only between a character and a Latin letter or a digit.
func Seam(before, after string) string {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	if clings(last, first) || clings(first, last) {
		return ""
	}
	return " "
}

func clings(r, neighbour rune) bool {
	if !IsWide(r) || unicode.Is(unicode.Hangul, r) {
		return false
	}
	return !unicode.IsLetter(r) || !unicode.In(neighbour, unicode.Latin, unicode.Digit)
}
