package text

import (
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/text/language"
)

// A Language is one that has a catalogue. It is the name of that file, such as "zh".
type Language string

// English is the language in which phrases are written, and the one in use until another is chosen.
const English Language = "en"

// Languages returns them all, English first.
func Languages() []Language { return slices.Clone(languages) }

// Match returns the first of some locales, such as "zh-CN" or "zh_TW.UTF-8", that there is a language for.
func Match(locales ...string) (Language, bool) {
	for _, locale := range locales {
		name, _, _ := strings.Cut(locale, ".")
		base, certainty := language.Make(name).Base()
		if l := Language(base.String()); certainty == language.Exact && speakers[l] != nil {
			return l, true
		}
	}
	return English, false
}

var chosen atomic.Pointer[Language]

// Use makes l the language of the whole process. The public library never calls it.
func Use(l Language) { chosen.Store(&l) }

// Current returns the language in use.
func Current() Language {
	if l := chosen.Load(); l != nil {
		return *l
	}
	return English
}

// Say returns a phrase in this language. Arguments that are messages are still in the current one.
func (l Language) Say(p Phrase, args ...any) string { return speakers[l]().say(p, args) }

// Name returns what the language calls itself.
func (l Language) Name() string { return l.Say("own-name::English") }

// EnglishName is for when there is no font to write the Name with.
func (l Language) EnglishName() string { return l.Say("english-name::English") }

// IsWordingOf reports whether some words are a phrase in any language.
func IsWordingOf(p Phrase, words string) bool {
	return slices.ContainsFunc(languages, func(l Language) bool { return l.Say(p) == words })
}

// NamesColour reports whether some words are a colour's name in any language, bare or in full.
func NamesColour(colour Phrase, words string) bool {
	return slices.ContainsFunc(languages, func(l Language) bool {
		return words == l.Say(colour) || words == l.Say("colour-name::%s", l.Say(colour))
	})
}

// A Watch tells whoever keeps worded text when to word it again. The zero Watch has seen no language.
type Watch struct{ seen Language }

// Changed reports whether the language is another than at the last call.
func (w *Watch) Changed() bool {
	before := w.seen
	w.seen = Current()
	return before != "" && before != w.seen
}
