package widget

import "ringcube/internal/picture/scene"

// The sizes of type.
var (
	Body    = scene.Font{Size: 14.5}
	Strong  = scene.Font{Size: 14.5, Weight: scene.Medium}
	Small   = scene.Font{Size: 13}
	Heading = scene.Font{Size: 12, Weight: scene.Bold}
	Title   = scene.Font{Size: 21, Weight: scene.Bold}
)

// Pad is the space inside a panel's edge, and Gap the space between panels.
const (
	Pad    = 16
	Gap    = 10
	BarGap = 8
)

// Panel draws a panel with a heading, and returns the room below the heading.
func (u *UI) Panel(r scene.Rect, heading string) scene.Rect {
	u.Box(r, 12, u.Theme.Panel)
	inside := r.Inset(Pad, 12)
	if heading != "" {
		u.Caption(heading, inside.CutTop(18, 4), scene.Left, Heading, u.Theme.Soft)
	}
	return inside
}

// Caption draws one line of text in r, cut short if it is too long, and returns its width.
func (u *UI) Caption(words string, r scene.Rect, align scene.Align, f scene.Font, c scene.Colour) float64 {
	return u.Text(f.Fit(words, r.W), scene.Pt(r.X+r.W*float64(align), r.Centre().Y), align, f, c)
}
