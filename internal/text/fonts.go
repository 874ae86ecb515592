package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FontFamilies names the system fonts whose shapes of letters suit the language, best first.
func (l Language) FontFamilies() []string {
	return strings.Split(l.Say("font-families::Noto Sans"), ", ")
}

// fontPackage names the Debian package that has one of them.
func (l Language) fontPackage() string { return l.Say("font-package::fonts-noto-core") }

// NeedsFont says what to install for a language that no font can write.
func (l Language) NeedsFont() Message {
	return New("%s needs a font that is not installed, so this is in English. "+
		"Install the package %s, and start ringcube again.", l.EnglishName(), l.fontPackage())
}

// NoFontHas says what to do about characters that are drawn as boxes.
func NoFontHas(chars []rune) Message {
	for _, l := range languages {
		if slices.ContainsFunc(chars, l.isWrittenWith) {
			return New("No installed font has %d of the characters, so they are shown as boxes. "+
				"Install the package %s.", len(chars), l.fontPackage())
		}
	}
	return New("No installed font has %d of the characters, such as %U, so they are shown as boxes.",
		len(chars), chars[0])
}

// isWrittenWith reports whether a character is in the same script as the language's own name.
func (l Language) isWrittenWith(r rune) bool {
	sample, _ := utf8.DecodeRuneInString(l.Name())
	for _, script := range unicode.Scripts {
		if unicode.Is(script, sample) {
			return unicode.Is(script, r)
		}
	}
	return false
}
