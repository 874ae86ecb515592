package widget

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// A screen is laid out by cutting pieces off a rectangle. The methods here cut
// just what some words need, so that a layout holds in any language.

const (
	panelTop      = Gap + Hair // above and below what is in a panel
	headingHeight = TextRow
)

// Panel draws a panel with a heading, and returns the room below the heading.
func (u *UI) Panel(r scene.Rect, heading string) scene.Rect {
	u.Box(r, PanelRadius, u.Theme.Panel)
	inside := r.Inset(Pad, panelTop)
	if heading != "" {
		u.Caption(heading, inside.CutTop(headingHeight-2*Hair, 2*Hair), scene.Left, Heading, u.Theme.Soft)
	}
	return inside
}

// PanelHeight returns the height of a panel with no heading that holds something of the given height.
func PanelHeight(inside float64) float64 { return inside + 2*panelTop }

// HeadedHeight is PanelHeight for a panel with a heading.
func HeadedHeight(inside float64) float64 { return PanelHeight(inside) + headingHeight }

// HeadingRow returns the row of a panel's heading, for small buttons at its right.
func HeadingRow(panel scene.Rect) scene.Rect {
	row := panel.Inset(Gap, panelTop-Tight+1)
	return row.CutTop(SmallButton, 0)
}

// Caption draws one line of text in r, cut short if it is too long, and returns its width.
func (u *UI) Caption(words string, r scene.Rect, align scene.Align, f scene.Font, c scene.Colour) float64 {
	return u.Text(f.Fit(words, r.W), scene.Pt(r.X+r.W*float64(align), r.Centre().Y), align, f, c)
}

// LabelLeft draws one line of text at the left of a row, and cuts it off with a Gap.
func (u *UI) LabelLeft(row *scene.Rect, words string, f scene.Font, c scene.Colour) {
	row.CutLeft(u.Caption(words, *row, scene.Left, f, c), Gap)
}

// LabelRight is LabelLeft at the right.
func (u *UI) LabelRight(row *scene.Rect, words string, f scene.Font, c scene.Colour) {
	row.CutRight(u.Caption(words, *row, scene.Right, f, c), Gap)
}

// TextTop draws a paragraph at the top of r, and cuts it off with a Tight gap.
func (u *UI) TextTop(r *scene.Rect, words string, align scene.Align, f scene.Font, c scene.Colour) {
	r.CutTop(u.Paragraph(words, *r, align, f, c), Tight)
}

// TextBottom is TextTop at the bottom.
func (u *UI) TextBottom(r *scene.Rect, words string, align scene.Align, f scene.Font, c scene.Colour) {
	u.Paragraph(words, r.CutBottom(f.Height(words, r.W), Tight), align, f, c)
}

// ButtonLeft draws a button at the left of a row, as wide as its label needs, and cuts it off with a Tight gap.
func (u *UI) ButtonLeft(row *scene.Rect, c Control) bool {
	return u.Button(row.CutLeft(c.WidthAt(row.H), Tight), c)
}

// ButtonRight is ButtonLeft at the right.
func (u *UI) ButtonRight(row *scene.Rect, c Control) bool {
	return u.Button(row.CutRight(c.WidthAt(row.H), Tight), c)
}

// Widest returns the width of the widest of some phrases, for a column of them or a label that changes.
func Widest(f scene.Font, phrases ...text.Phrase) (width float64) {
	for _, p := range phrases {
		width = max(width, f.Width(text.Say(p)))
	}
	return width
}

// Shrunken returns the font, made smaller if the words would not fit the width.
func Shrunken(f scene.Font, words string, width float64) scene.Font {
	f.Size *= min(width/f.Width(words), 1)
	return f
}

// Flow draws small buttons in rows from the top of r, and cuts them off with a Gap.
// It returns the index of the one that was clicked, or NoItem.
func Flow(u *UI, r *scene.Rect, buttons []Control) (clicked int) {
	clicked = NoItem
	var row scene.Rect
	for i, c := range buttons {
		if c.WidthAt(u.SmallButton) > row.W {
			row = r.CutTop(u.SmallButton, Tight)
		}
		if u.ButtonLeft(&row, c) {
			clicked = i
		}
	}
	r.CutTop(Gap-Tight, 0)
	return clicked
}
