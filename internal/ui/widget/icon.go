package widget

import "ringcube/internal/picture/scene"

// An Icon is a few strokes, each the x and y of its points, within about 6 units of the middle.
type Icon [][]float64

// The icons.
var (
	Chevron = Icon{{-3.5, -1.5, 0, 2, 3.5, -1.5}}
	Cross   = Icon{{-4, -4, 4, 4}, {4, -4, -4, 4}}
	Burger  = Icon{{-5.5, -4, 5.5, -4}, {-5.5, 0, 5.5, 0}, {-5.5, 4, 5.5, 4}}
	Plus    = Icon{{-5, 0, 5, 0}, {0, -5, 0, 5}}
	Minus   = Icon{{-5, 0, 5, 0}}
	Tick    = Icon{{-4.5, 0.5, -1.5, 3.5, 4.5, -3.5}}
	Enlarge = Icon{{1, -5, 5, -5, 5, -1}, {-5, 1, -5, 5, -1, 5}, {5, -5, 1.5, -1.5}, {-5, 5, -1.5, 1.5}}
	Shrink  = Icon{
		{1.5, -5.5, 1.5, -1.5, 5.5, -1.5}, {-5.5, 1.5, -1.5, 1.5, -1.5, 5.5},
		{5.5, -5.5, 1.5, -1.5}, {-5.5, 5.5, -1.5, 1.5},
	}
)

const iconStroke = 1.6

// Icon draws an icon, magnified by scale.
func (u *UI) Icon(icon Icon, at scene.Point, scale float64, c scene.Colour) {
	for _, s := range icon {
		for i := 2; i < len(s); i += 2 {
			from := at.Add(scene.Pt(s[i-2], s[i-1]).Mul(scale))
			to := at.Add(scene.Pt(s[i], s[i+1]).Mul(scale))
			u.Line(from, to, iconStroke*scale, c)
		}
	}
}
