package compare

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A shade is the colour of the places that A disturbs, or B, or both.
type shade struct {
	name   text.Phrase
	places algebra.Set
	colour scene.Colour
}

func (ans *answer) shades(theme *style.Theme) []shade {
	const softening = 0.3
	a, b := ans.movedBy[0], ans.movedBy[1]
	return []shade{
		{"only A", a &^ b, theme.Bands[0].Mix(theme.Panel, softening)},
		{"only B", b &^ a, panel.BadEdge},
		{"both", a & b, style.Standard[cube.D]},
	}
}

// drawShared shades the places that A and B disturb. Places never move, so neither does this picture.
func (s *compareScreen) drawShared(r scene.Rect) {
	u := s.env.UI
	shades := s.answer.shades(u.Theme)
	look := s.env.Look(s.env.Scheme.Home)
	for place := range look.Fill {
		look.Fill[place] = look.Theme.ControlHot
	}
	for _, s := range shades {
		for _, place := range s.places.List() {
			look.Fill[place] = s.colour
		}
	}
	drawKey(u, r.CutBottom(widget.TextRow, widget.Tight), shades)
	drawCube(u, r, cube.Frame{}, &look)
}

// drawKey names the shades at the right of a row.
func drawKey(u *widget.UI, row scene.Rect, shades []shade) {
	const dotRadius = 6
	for _, s := range slices.Backward(shades) {
		row.CutRight(u.Caption(text.Say(s.name), row, scene.Right, widget.Body, u.Theme.Text), widget.Tight)
		u.Disc(row.CutRight(2*dotRadius, widget.Pad).Centre(), dotRadius, s.colour)
	}
}
