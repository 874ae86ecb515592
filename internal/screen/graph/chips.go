package graph

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// A chip is a short label on a tint of its colour.
type chip struct {
	label  string
	colour scene.Colour
}

func (c chip) width() float64 { return widget.Small.Width(c.label) + 2*widget.Tight + widget.Hair }

func (c chip) draw(u *widget.UI, r scene.Rect) {
	const tint, legibility = 0.2, 0.6 // of its colour in the ground, and of the text's in the ink
	u.Box(r, widget.SmallRadius, u.Theme.Panel.Mix(c.colour, tint))
	u.Caption(c.label, r, scene.Centre, widget.Small, c.colour.Mix(u.Theme.Text, legibility))
}

// drawChips draws as many of n chips as fit in a row, and says how many more there are.
func drawChips(u *widget.UI, r scene.Rect, n int, chipAt func(int) chip) {
	roomForCount := widget.Small.Width(text.Say("+%d", n)) + widget.Tight
	for i := range n {
		c := chipAt(i)
		needed := c.width()
		if i < n-1 {
			needed += roomForCount
		}
		if needed > r.W {
			u.Caption(text.Say("+%d", n-i), r, scene.Left, widget.Small, u.Theme.Soft)
			return
		}
		c.draw(u, r.CutLeft(c.width(), widget.Hair))
	}
}
