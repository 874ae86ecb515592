package widget

import (
	"slices"
	"strings"

	"ringcube/internal/text"
)

// A Chord is a key with its modifiers, spelled as the help shows it: "Ctrl+Shift+Z", "Space", "?".
type Chord string

// A Keyboard knows which chords never arrive, so that they are not advertised.
type Keyboard struct{ Reserved []string }

// Gets reports whether a chord arrives.
func (k Keyboard) Gets(c Chord) bool { return !slices.Contains(k.Reserved, string(c)) }

// Chord returns the chord of a key event, with a typed letter in lower case. It is empty for other events.
func (e Event) Chord() Chord {
	switch {
	case e.Kind == Type && e.Text == " ":
		return "Space"
	case e.Kind == Type && len(e.Text) > 1 && "a" <= e.Code && e.Code <= "z": // the layout is not Latin
		return Chord(e.Code)
	case e.Kind == Type:
		return Chord(strings.ToLower(e.Text))
	case e.Kind != KeyDown:
		return ""
	}
	chord := Chord(e.Key)
	if e.Shift {
		chord = "Shift+" + chord
	}
	if e.Ctrl {
		chord = "Ctrl+" + chord
	}
	return chord
}

// A Binding is a line of the help, and what its keys do. So the help cannot be out of date.
type Binding struct {
	Keys     []Chord
	Gestures []text.Phrase // with the pointer, which the screen handles as it draws
	What     text.Phrase
	Do       func(key int) // key is the index of the one pressed; nil if the line only informs
}

// Bind returns a binding of keys that all do the same.
func Bind(what text.Phrase, do func(), keys ...Chord) Binding {
	return Binding{Keys: keys, What: what, Do: func(int) { do() }}
}

// BindEach returns a binding whose action is told which of the keys was pressed.
func BindEach(what text.Phrase, do func(key int), keys ...Chord) Binding {
	return Binding{Keys: keys, What: what, Do: do}
}

// BindPair returns a binding of two opposite keys, whose action is given -1 for the first and 1 for the second.
func BindPair(what text.Phrase, do func(by int), back, on Chord) Binding {
	return BindEach(what, func(key int) { do(2*key - 1) }, back, on)
}

// Gesture returns a line of help about the pointer.
func Gesture(what text.Phrase, gestures ...text.Phrase) Binding {
	return Binding{Gestures: gestures, What: what}
}

// A Chapter is a group of bindings under a heading.
type Chapter struct {
	Title    text.Phrase
	Bindings []Binding
	// Claim, if set, sees a key before any binding does. It returns what the key does, or nil.
	Claim func(Event) func()
}

// Claimed returns what the first chapter to claim an event would do with it, or nil.
func Claimed(chapters []Chapter, e Event) func() {
	for _, chapter := range chapters {
		if chapter.Claim == nil {
			continue
		}
		if do := chapter.Claim(e); do != nil {
			return do
		}
	}
	return nil
}

// Dispatch carries out the first meaning that the chapters give to a key event.
func Dispatch(chapters []Chapter, e Event) {
	if do := Claimed(chapters, e); do != nil {
		do()
		return
	}
	for _, chapter := range chapters {
		for _, b := range chapter.Bindings {
			if key := slices.Index(b.Keys, e.Chord()); key >= 0 && b.Do != nil {
				b.Do(key)
				return
			}
		}
	}
}
