package widget

import (
	"time"

	"ringcube/internal/picture/scene"
)

// Typing is what passes between the field that has the keyboard and the system's input method.
type Typing struct {
	// Composition is the text that the input method is still working on, such as the pinyin of a word.
	Composition string
	// Caret is where the input method should put its list of choices.
	Caret scene.Rect
}

// drawCaret draws the caret of the field that has the keyboard or, in its place, a composition.
func drawCaret(u *UI, caret, within scene.Rect, touched time.Time) {
	u.Caret = caret
	switch {
	case u.Composition != "":
		drawComposition(u, within)
	case caretLit(u, touched):
		u.Box(caret, 0, u.Theme.Text)
	}
}

// caretLit blinks a caret that was last moved at the given time.
func caretLit(u *UI, touched time.Time) bool {
	idle := u.Now.Sub(touched)
	if idle >= blinkFor {
		return true
	}
	u.Wake(touched.Add((idle/blink + 1) * blink))
	return idle/blink%2 == 0
}

// drawComposition shows the composition at the caret, underlined and over whatever follows. It stays within r.
func drawComposition(u *UI, r scene.Rect) {
	box := u.Caret
	box.W = Body.Width(u.Composition)
	box.X = max(min(box.X, r.Right()-box.W), r.X)
	u.Box(box.Inset(-1, 0), Hair, u.Theme.Control)
	u.Text(u.Composition, scene.Pt(box.X, box.Centre().Y), scene.Left, Body, u.Theme.Text)
	u.Box(box.CutBottom(caretWidth, 0), 0, u.Theme.Accent)
}
