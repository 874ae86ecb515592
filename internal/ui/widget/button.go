package widget

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// An ID tells a control from the others on its screen. It is never the
// control's label, which changes with its state and with the language.
type ID string

// Target returns the target of a control of which there is only one.
func (id ID) Target() scene.Target { return id.At(0) }

// At returns the target of one of a series of controls.
func (id ID) At(index int) scene.Target { return scene.Target{Name: string(id), Index: index} }

// Has reports whether a target is one of the series.
func (id ID) Has(t scene.Target) bool { return t.Name == string(id) }

// A Style is how much attention a button asks for.
type Style uint8

// The styles.
const (
	Plain   Style = iota
	Primary       // the thing to press next
	Chosen        // a switch that is on
	Muted         // a switch that is off
	Bare          // no ground until pointed at
	Keycap        // it acts on the cube, and stands out like a key
	Written       // it is a record, in full ink with no ground until pointed at
)

// Switch returns the style of a switch.
func Switch(on bool) Style {
	if on {
		return Chosen
	}
	return Muted
}

// A Control describes a button.
type Control struct {
	ID    ID
	Index int // within a series that shares the ID
	Label string
	// Alternatives are labels that it may have at other times. Room is left for them, so that nothing shifts.
	Alternatives []text.Phrase
	Icon         Icon
	Tip          string
	Style        Style
	Disabled     bool
	NoTab        bool // it is one of many that have keys of their own
}

// Labelled returns a plain button. The tip may be empty.
func Labelled(id ID, label, tip text.Phrase) Control {
	return Control{ID: id, Label: text.Say(label), Tip: text.Say(tip)}
}

// At returns the button as one of a series.
func (c Control) At(index int) Control {
	c.Index = index
	return c
}

// As returns the button in another style.
func (c Control) As(style Style) Control { return c.Styled(style, true) }

// Styled returns the button in another style if a condition holds.
func (c Control) Styled(style Style, condition bool) Control {
	if condition {
		c.Style = style
	}
	return c
}

// If returns the button, disabled unless a condition holds.
func (c Control) If(enabled bool) Control {
	c.Disabled = !enabled
	return c
}

// Target returns what a click on the button hits.
func (c Control) Target() scene.Target { return c.ID.At(c.Index) }

// WidthAt returns the width that the button needs in a row of the given height. One with only an icon is square.
func (c Control) WidthAt(height float64) float64 {
	font := buttonFont(height)
	margin := float64(Gap + Hair)
	if height <= SmallButton {
		margin = Gap
	}
	width := max(font.Width(c.Label), Widest(font, c.Alternatives...)) + 2*margin
	if c.Icon != nil && c.Label != "" {
		width += iconWidth
	}
	return max(width, height)
}

// iconWidth is the room that an icon takes beside a label.
const iconWidth = 14

func buttonFont(height float64) scene.Font {
	font := Strong
	if height <= SmallButton {
		font.Size = Small.Size
	}
	return font
}

// Button draws a button and reports whether it was clicked.
func (u *UI) Button(r scene.Rect, c Control) bool {
	const mostRounding = 0.29 // of the height
	defer u.MarkFigure(u.MarkFigure(false))
	t := c.Target()
	ground, ink := u.buttonColours(c)
	radius := min(ControlRadius, r.H*mostRounding)
	font := buttonFont(r.H)
	u.Box(r, radius, ground).Target = t
	if c.Style == Keycap {
		r = u.drawKeycap(r, radius, ground)
	}
	label := r.Inset(Hair, 0)
	if c.Icon != nil {
		at := r.Centre()
		if c.Label != "" {
			label.CutRight(Tight, 0)
			at = label.CutRight(iconWidth, 0).Centre()
		}
		u.Icon(c.Icon, at, 1, ink)
	}
	u.Caption(c.Label, label, scene.Centre, font, ink)
	u.Tip(t, r, c.Tip)
	if c.Disabled {
		return false
	}
	if c.NoTab {
		return u.ClickedByPointer(t)
	}
	return u.Clicked(t)
}

// drawKeycap gives a button an edge and a lip, and returns its top.
func (u *UI) drawKeycap(r scene.Rect, radius float64, top scene.Colour) scene.Rect {
	const lip = 3
	u.Box(r, radius, u.Theme.Ring)
	r.H -= lip
	u.Box(r.Inset(1, 1), radius-1, top)
	return r
}

func (u *UI) buttonColours(c Control) (ground, ink scene.Colour) {
	theme := u.Theme
	ground, ink = theme.Control, theme.Text
	switch c.Style {
	case Primary:
		ground, ink = theme.Accent, theme.OnAccent
	case Chosen:
		ground = theme.Panel.Mix(theme.Accent, 0.2)
		ink = theme.Accent
	case Muted:
		ink = theme.Soft
	case Bare:
		ground, ink = scene.Colour{}, theme.Soft
	case Written:
		ground = scene.Colour{}
	case Keycap:
		ground = theme.Key
	}
	switch over := u.Over(c.Target()); {
	case c.Disabled:
		return theme.Control.Fade(0.5 * float64(ground.A) / 255), theme.Faint
	case over && (c.Style == Bare || c.Style == Written):
		return theme.Control, theme.Text
	case over && u.Held == c.Target():
		return ground.Mix(theme.Page, 0.25), ink
	case over:
		return ground.Mix(theme.Text, 0.1), ink
	}
	return ground, ink
}

// Toggle draws a switch, which a click flips.
func (u *UI) Toggle(r scene.Rect, c Control, on *bool) {
	c.Style = Switch(*on)
	if u.Button(r, c) {
		*on = !*on
	}
}
