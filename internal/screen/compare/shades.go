package compare

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A shade is the colour of the stickers that A moves, or B, or both.
type shade struct {
	name   text.Phrase
	homes  algebra.Set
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

// paint gives the stickers their shades, and the rest a plain grey.
func paint(look *view.Look, shades []shade) {
	for home := range look.Fill {
		look.Fill[home] = look.Theme.ControlHot
	}
	for _, s := range shades {
		for _, home := range s.homes.List() {
			look.Fill[home] = s.colour
		}
	}
}

// drawKey names the shades at the right of a row.
func drawKey(u *widget.UI, row scene.Rect, shades []shade) {
	const dotRadius = 6
	for _, s := range slices.Backward(shades) {
		row.CutRight(u.Caption(text.Say(s.name), row, scene.Right, widget.Body, u.Theme.Text), widget.Tight)
		u.Disc(row.CutRight(2*dotRadius, widget.Pad).Centre(), dotRadius, s.colour)
	}
}
