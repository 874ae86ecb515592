// Package poll turns the state of the keyboard and the mouse, as it is found once a frame, into events.
//
// ebiten does not say in what order things happened within a frame, nor where the pointer
// was at a click. This package infers what it can, and knows nothing of ebiten, so it can be tested.
package poll

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"ringcube/internal/ui/widget"
)

// A Key is one that has been pressed.
type Key struct {
	ID    int        // tells it from the others
	Named widget.Key // if it types nothing
	Place string     // what it types on a US keyboard, without Shift
	Label string     // and in the user's layout
}

// Keys is the keyboard at the end of a frame.
type Keys struct {
	Pressed []Key  // during the frame, in no order
	Chars   []rune // typed during it, in order
	Down    func(id int) bool
	// Each of these has been down at some time during the frame.
	Ctrl, Shift, Alt, Super bool
	CtrlDown                bool // it still is
	CapsLock                bool
	InField                 bool // a field has the keyboard
}

// ebiten repeats characters but not keys.
const repeatAfter, repeatEvery = 400 * time.Millisecond, 45 * time.Millisecond

var (
	repeating = []widget.Key{
		widget.Left, widget.Right, widget.Up, widget.Down, widget.Backspace, widget.Delete, widget.Tab, "Z", "Y",
	}
	// When nothing tells, these are taken to come before what was typed with them, and all others after.
	beforeTyping = []widget.Key{"A", "L", "K", "D", widget.Tab}
)

// A Keyboard remembers what it must from one frame to the next. The zero Keyboard is ready.
type Keyboard struct {
	keyOf       map[string]Key // by its label
	hasTyped    map[int]bool   // since it was last pressed
	ctrlWasDown bool
	standIns    map[int]time.Time // when each key had its character made up, which may yet come
	withheld    bool

	held     Key
	repeat   widget.Event // of the held key
	repeatAt time.Time    // zero if no key is held
}

// Repeating reports whether a key is held that will repeat.
func (k *Keyboard) Repeating() bool { return !k.repeatAt.IsZero() }

// A stroke is an event with its place in the frame: 2n+1 is the nth character, and 2n is just before it.
type stroke struct {
	widget.Event
	key   Key
	place int
	down  bool
}

// Events returns what was done in a frame, in the likeliest order.
func (k *Keyboard) Events(now time.Time, keys Keys) (events []widget.Event) {
	defer func() { k.ctrlWasDown = keys.CtrlDown }()
	if keys.Super { // such chords are the desktop's
		k.repeatAt = time.Time{}
		return nil
	}
	typed := k.typed(now, keys)
	strokes := slices.Concat(typed, k.commands(keys, typed))
	// A key that is still down was struck after one that has come up, and Enter ends whatever it is with.
	lateness := func(s stroke) int { return 2*count(s.down) + count(s.Key == widget.Enter) }
	slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Or(a.place-b.place, lateness(a)-lateness(b)) })
	for _, s := range strokes {
		events = append(events, s.Event)
		k.repeatAt = time.Time{}
		if slices.Contains(repeating, s.Key) {
			k.held, k.repeat = s.key, s.Event
			k.repeatAt = now.Add(repeatAfter)
		}
	}
	switch {
	case !k.Repeating():
	case !keys.Down(k.held.ID), k.repeat.Ctrl && !keys.CtrlDown:
		k.repeatAt = time.Time{}
	case !now.Before(k.repeatAt):
		k.repeatAt = now.Add(repeatEvery)
		events = append(events, k.repeat)
	}
	return events
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// typed finds the key of each character among those that have been pressed.
func (k *Keyboard) typed(now time.Time, keys Keys) (strokes []stroke) {
	if k.keyOf == nil {
		k.keyOf = map[string]Key{}
		k.hasTyped = map[int]bool{}
		k.standIns = map[int]time.Time{}
	}
	for _, key := range keys.Pressed {
		k.keyOf[key.Label] = key
		k.hasTyped[key.ID] = false
	}
	for i, char := range k.chars(now, keys) {
		s := stroke{Event: widget.Event{Kind: widget.Type, Text: string(char)}, place: 2*i + 1}
		s.Shift = unicode.IsUpper(char) != keys.CapsLock // each letter says for itself
		if key, known := k.keyOf[string(unicode.ToLower(char))]; known {
			s.key, s.Code = key, key.Place
			s.down = keys.Down(key.ID)
			// An input method may hand over the first character a frame after its key.
			s.Repeat = k.hasTyped[key.ID] && !slices.Contains(keys.Pressed, key)
			k.hasTyped[key.ID] = true
		}
		strokes = append(strokes, s)
	}
	return strokes
}

// chars returns the characters typed, and outside a field also those that an input method has kept for itself.
// So the keys turn the cube whether or not one is switched on.
func (k *Keyboard) chars(now time.Time, keys Keys) (chars []rune) {
	const latest = 250 * time.Millisecond // that an input method hands back a key that it does not want
	k.withheld = false
	for _, key := range keys.Pressed {
		delete(k.standIns, key.ID)
	}
	for _, char := range keys.Chars {
		key, known := k.keyOf[string(unicode.ToLower(char))]
		if known && now.Sub(k.standIns[key.ID]) < latest {
			delete(k.standIns, key.ID) // it was only late
		} else {
			chars = append(chars, char)
		}
	}
	if len(chars) > 0 || keys.InField || keys.Ctrl || keys.Alt {
		return chars
	}
	for _, key := range keys.Pressed {
		char, _ := utf8.DecodeRuneInString(key.Label)
		if key.Place == "" && char != ' ' || key.Label == "" || keys.Shift && !unicode.IsLetter(char) {
			continue
		}
		if keys.Shift != keys.CapsLock {
			char = unicode.ToUpper(char)
		}
		chars = append(chars, char)
		k.standIns[key.ID] = now
		k.withheld = true
	}
	return chars
}

// Withheld reports whether an input method kept some key of the last frame, which was used all the same.
func (k *Keyboard) Withheld() bool { return k.withheld }

// commands returns the keys that typed nothing, each placed among the characters.
func (k *Keyboard) commands(keys Keys, typed []stroke) (strokes []stroke) {
	isChord := func(key Key) bool {
		return keys.Ctrl && !keys.Alt && !k.hasTyped[key.ID] && letter(key) != "" // AltGr is Ctrl+Alt
	}
	// Ctrl that has come up again was for a letter, if one was pressed.
	namedCtrl := keys.CtrlDown || keys.Ctrl && !slices.ContainsFunc(keys.Pressed, isChord)
	for _, key := range keys.Pressed {
		s := stroke{key: key, down: keys.Down(key.ID)}
		s.Event = widget.Event{Kind: widget.KeyDown, Key: key.Named, Shift: keys.Shift, Ctrl: namedCtrl}
		if isChord(key) {
			s.Key, s.Ctrl = letter(key), true
		}
		if s.Key != "" {
			s.place = 2 * k.charsBefore(s, typed, keys)
			strokes = append(strokes, s)
			k.hasTyped[key.ID] = true // if Ctrl comes up first, its characters are only repeats
		}
	}
	return strokes
}

// charsBefore infers how many of the characters were typed before a command.
func (k *Keyboard) charsBefore(s stroke, typed []stroke, keys Keys) int {
	up := len(typed) // those whose keys have come up
	for up > 0 && typed[up-1].down {
		up--
	}
	earliest, latest := 0, up
	if s.down {
		earliest, latest = up, len(typed)
	}
	switch { // nothing can be typed while Ctrl is down
	case s.Ctrl && k.ctrlWasDown:
		return 0
	case s.Ctrl && keys.CtrlDown:
		return len(typed)
	case slices.Contains(beforeTyping, s.Key):
		return earliest
	}
	return latest
}

// letter returns the capital or the zero on a key: in the user's layout, or in the US one if theirs is not Latin.
func letter(key Key) widget.Key {
	label := key.Label
	if label == "" || label[0] >= utf8.RuneSelf || key.Place == "0" {
		label = key.Place
	}
	if len(label) != 1 || label != "0" && !unicode.IsLetter(rune(label[0])) {
		return ""
	}
	return widget.Key(strings.ToUpper(label))
}
