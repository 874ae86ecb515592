package panel

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// NoDepth is the depth of no bar.
const NoDepth = -1

// DrawDepths draws a bar for each depth, between the depth and its count. One bar may be lit.
func DrawDepths(u *widget.UI, r scene.Rect, counts []int, font scene.Font, lit int) {
	const (
		barMargin   = 0.18 // above and below, to the height of a row
		shortestBar = 2
		barRadius   = 1
		litTint     = 0.18
	)
	most := slices.Max(counts)
	depthWidth := font.Width(text.Say("%d", len(counts))) + widget.Hair
	countWidth := font.Width(text.Say("%d", most)) + widget.Hair
	height := r.H / float64(len(counts))
	every := 1 + int((font.Size+widget.Hair)/height) // crowded rows cannot all have figures
	for depth, count := range counts {
		row := r.CutTop(height, 0)
		colour := u.Theme.Accent
		if depth == lit {
			colour = u.Theme.Good
			u.Box(row.Inset(-widget.Tight, 0), widget.SmallRadius, colour.Fade(litTint))
		}
		label := row.CutLeft(depthWidth, widget.Gap)
		figure := row.CutRight(countWidth, widget.Gap)
		if depth%every == 0 {
			u.Caption(text.Say("%d", depth), label, scene.Right, font, u.Theme.Soft)
			u.Caption(text.Say("%d", count), figure, scene.Right, font, u.Theme.Text)
		}
		row.W = max(row.W*float64(count)/float64(most), shortestBar)
		u.Box(row.Inset(0, barMargin*height), barRadius, colour)
	}
}
