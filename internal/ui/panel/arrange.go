package panel

import (
	"cmp"
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// The proportions of the views' area. Shapes are heights to a unit of width.
const (
	// In an area this wide, the last view has the whole height, and the lower row runs under the others.
	wideShape = 0.52
	// Where the room above the lower row is this tall, the solid view goes over the first flat one.
	tallShape = 0.5

	lowerShare                = 0.32 // of the height, for the wheels
	lowestLower, highestLower = 172, 250

	solidShare      = 0.185 // of the width, beside two flat views
	narrowestSolid  = 226   // the pad goes under it
	loneSolidShare  = 0.38  // beside one
	stackedShare    = 0.4   // of the height, over a flat view
	fullHeightShare = 0.425 // of the width at most, for the view that has the whole height
	fullHeightShape = 1.05
)

// An arrangement is where the panels go that are not views. One that is not shown is empty.
type arrangement struct{ aside, wheels scene.Rect }

// shownPanes returns the views in sight from left to right: the solid ones, and then the flat.
func (v *Views) shownPanes() []*pane {
	v.shown = v.shown[:0]
	for i := range v.panes {
		p := &v.panes[i]
		if p == v.enlarged || v.enlarged == nil && !v.hidden(p) {
			v.shown = append(v.shown, p)
		}
	}
	order := func(p *pane) int {
		if p.Orbits {
			return 0
		}
		return p.Column
	}
	slices.SortStableFunc(v.shown, func(a, b *pane) int { return cmp.Compare(order(a), order(b)) })
	return v.shown
}

// arrange gives each view its panel. Flat views are equals, and the solid one is smaller.
func (v *Views) arrange(r scene.Rect, panes []*pane) (a arrangement) {
	if u := v.kit.UI; u.Compact {
		a = arrangeCompact(r, panes, v.Wheels && v.enlarged == nil && v.WheelsRoom.Empty(), widget.OnItsSide(u))
		a.wheels = cmp.Or(v.WheelsRoom, a.wheels)
		return a
	}
	solidWidth := max(solidShare*r.W, narrowestSolid)
	hasLower := v.Wheels && v.enlarged == nil
	if hasLower && len(panes) > 2 && r.H < wideShape*r.W {
		last := len(panes) - 1
		panes[last].panel = r.CutRight(min(fullHeightShare*r.W, r.H/fullHeightShape), widget.Gap)
		a = v.cutLower(&r, solidWidth)
		arrangeInRow(r, panes[:last], solidWidth)
		return a
	}
	if hasLower {
		a = v.cutLower(&r, solidWidth)
	}
	switch {
	case len(panes) == 2:
		arrangeInRow(r, panes, loneSolidShare*r.W)
	case len(panes) > 2 && r.H > tallShape*r.W:
		arrangeInRow(r, panes[1:], solidWidth)
		panes[0].panel = panes[1].panel.CutTop(stackedShare*r.H, widget.Gap)
	default:
		arrangeInRow(r, panes, solidShare*r.W)
	}
	return a
}

// cutLower cuts off the row of the wheels, with the screen's own panel at its left.
func (v *Views) cutLower(r *scene.Rect, asideWidth float64) (a arrangement) {
	a.wheels = r.CutBottom(min(max(lowerShare*r.H, lowestLower), highestLower), widget.Gap)
	if v.Aside != nil {
		a.aside = a.wheels.CutLeft(asideWidth, widget.Gap)
	}
	return a
}

func arrangeInRow(r scene.Rect, panes []*pane, solidWidth float64) {
	if len(panes) > 1 && panes[0].Orbits {
		panes[0].panel = r.CutLeft(solidWidth, widget.Gap)
		panes = panes[1:]
	}
	for i, p := range panes {
		p.panel = r.Cell(i, len(panes), 0, 1, widget.Gap)
	}
}

// arrangeCompact puts the last view below the others or, if the room is low, beside them.
func arrangeCompact(r scene.Rect, panes []*pane, wheels, onItsSide bool) (a arrangement) {
	const (
		wheelsHeight, upright   = 140, 0.85
		lastBelow, lastBeside   = 0.6, 0.6  // the shares that the last view has, of the height or of the width
		solidBeside, solidAbove = 0.36, 0.5 // and the solid one, of the rest
	)
	if wheels {
		a.wheels = r.CutBottom(wheelsHeight, widget.Tight)
	}
	last := len(panes) - 1
	switch {
	case last == 0:
	case last == 1 && panes[0].Orbits && r.H < r.W:
		panes[last].panel = r.CutRight((1-solidBeside)*r.W, widget.Tight)
	case r.H > upright*r.W || !onItsSide && !wheels:
		panes[last].panel = r.CutBottom(lastBelow*r.H, widget.Tight)
		if last > 1 {
			panes[1].panel = r.CutRight((1-solidBeside)*r.W, widget.Tight)
		}
	default:
		panes[last].panel = r.CutRight(lastBeside*r.W, widget.Tight)
		if last > 1 {
			panes[1].panel = r.CutBottom((1-solidAbove)*r.H, widget.Tight)
		}
	}
	panes[0].panel = r
	return a
}
