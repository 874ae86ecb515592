package screen

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A window that is smaller than this, in points, gets the compact page.
var smallestFull = size{900, 560}

// A compact page is at least as large as this either way up, and on a tablet is magnified so far at most.
var smallestCompact = size{330, 560}

const (
	phoneWidth     = 430 // points
	largestCompact = 1.45
	// railWidth is that of the tabs on a phone that lies on its side.
	railWidth = 84
)

func isCompact(in *Input) bool {
	return in.Width < smallestFull.width*in.Density || in.Height < smallestFull.height*in.Density
}

func compactScale(in *Input) float64 {
	short := min(in.Width, in.Height)
	long := max(in.Width, in.Height)
	magnified := min(max(short/in.Density/phoneWidth, 1)*widget.CompactScale, largestCompact)
	if in.Width > in.Height {
		const lowest, narrowest = 250, 700 // a browser's own bars take much of the height
		return min(magnified*in.Density, short/lowest, long/narrowest)
	}
	return min(magnified*in.Density, short/smallestCompact.width, long/smallestCompact.height)
}

// The controls of a screen that has no compact layout.
const (
	AnywayID widget.ID = "wide.anyway"
	wideID   widget.ID = "wide.page"
)

// drawCompact puts the tabs along the top, or down the side.
func (h *Host) drawCompact(tabs Tabs) {
	u := h.Env.UI
	page := u.Bounds.Inset(widget.Tight, widget.Tight)
	if widget.OnItsSide(u) {
		tabs(page.CutLeft(railWidth, widget.Tight), &page)
	} else {
		tabs(page.CutTop(widget.FingerRow, widget.Tight), &page)
	}
	h.Foot(&page)
	switch compacter, ok := h.Shown.(Compacter); {
	case ok:
		compacter.DrawCompact(page)
	case h.anyway:
		h.panner.Draw(u, page, wideID, scene.Pt(smallestPage.width, smallestPage.height), func(r scene.Rect) {
			h.Shown.Bar(r.CutTop(panel.BarHeight, 0).Inset(0, panel.BarMargin))
			h.Shown.Draw(r)
		})
	default:
		h.askForWidth(widget.Sheet(u, page).Inset(widget.Gap, widget.Pad))
	}
}

func (h *Host) askForWidth(r scene.Rect) {
	u := h.Env.UI
	u.TextTop(&r, text.Say("This needs a wider screen"), scene.Left, widget.Title, u.Theme.Text)
	u.TextTop(&r, text.Say("Open it on a computer, or on a tablet that lies on its side. "+
		"Here you can see a part at a time, and drag to see the rest."), scene.Left, widget.Body, u.Theme.Soft)
	r.CutTop(widget.Gap, 0)
	h.anyway = u.Button(r.CutTop(widget.LargeButton, 0), widget.Labelled(AnywayID, "Show it anyway", ""))
}
