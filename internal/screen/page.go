package screen

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The smallest window on a desktop, in points.
const MinWidth, MinHeight = 960, 600

// A size is that of a page, in units.
type size struct{ width, height float64 }

// The layout is designed for one size of page. A larger window magnifies it; a
// smaller one reflows it, and shrinks it only as far as it stays easy to read.
var (
	designPage   = size{1440, 900}
	reflowPage   = size{1280, 780}
	smallestPage = size{1120, 700}
	// The classroom's page is small, so that on a full screen everything is large.
	classroomPage = size{1080, 640}
)

// readableShrink is the least scale, in points to a unit, that is still comfortable.
const readableShrink = 0.86

// wholePage returns what draws the screen in sight if that is to have the whole page, and otherwise nil.
func (h *Host) wholePage() func(scene.Rect) {
	if presenter, ok := h.Shown.(Presenter); ok && h.Env.Classroom {
		return presenter.Present
	}
	if illustrator, ok := h.Shown.(Illustrator); ok && h.FigureOnly() {
		return illustrator.Illustrate
	}
	return nil
}

// Scale returns the number of pixels to a unit.
func (h *Host) Scale(in *Input) float64 {
	fit := func(page size) float64 { return min(in.Width/page.width, in.Height/page.height) }
	if isCompact(in) {
		return compactScale(in)
	}
	if h.wholePage() != nil {
		return fit(classroomPage)
	}
	if h.Env.Classroom { // the screen needs its controls, but can be as large as fits
		return fit(smallestPage)
	}
	comfortable := min(in.Density, max(fit(reflowPage), readableShrink*in.Density))
	return min(max(fit(designPage), comfortable), fit(smallestPage))
}

// Tabs draws what the top bar always has, and returns the room left. It may cut more off the page.
type Tabs func(bar scene.Rect, page *scene.Rect) scene.Rect

// DrawShown draws the screen in sight.
func (h *Host) DrawShown(tabs Tabs) {
	u := h.Env.UI
	if u.Compact {
		h.drawCompact(tabs)
		return
	}
	if h.wholePage() != nil {
		page := u.Bounds.Inset(widget.Gap, widget.Gap)
		h.Foot(&page) // this may change which screen is shown
		if draw := h.wholePage(); draw != nil {
			draw(page)
		}
		return
	}
	page := u.Bounds.Inset(widget.Pad, 0)
	page.H -= widget.Pad
	bar := page.CutTop(panel.BarHeight, 0).Inset(0, panel.BarMargin)
	h.Foot(&page)
	bar = tabs(bar, &page)
	// Any of these may change which screen is shown.
	h.Shown.Bar(bar)
	h.Shown.Draw(page)
}
