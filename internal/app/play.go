package app

import (
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

func (a *App) playBar(r scene.Rect) {
	u := &a.ui
	if solve := r.CutRight(78, barGap); a.searching() {
		if a.stopButton(solve) {
			a.stopSearch()
		}
	} else if u.Button(solve, widget.Control{Label: "Solve", Style: widget.Primary, Tip: "Find a solution and play it (Enter)"}) {
		a.solve()
	}
	a.methodButton(&r)
	if u.Button(r.CutRight(68, barGap), widget.Control{Label: "Reset", Tip: "Back to a solved cube (Ctrl+0)"}) {
		a.reset()
	}
	if u.Button(r.CutRight(90, barGap), widget.Control{Label: "Scramble", Tip: "A uniformly random position (Ctrl+R)"}) {
		a.scramble()
	}
	library := widget.Control{Label: "Library", Tip: "Algorithms and patterns (Ctrl+K)"}
	if a.library.open {
		library.Style = widget.Chosen
	}
	if u.Button(r.CutRight(72, barGap), library) {
		a.toggleLibrary()
	}
	a.drawEntry(r)
}

// stopButton stands in for the button that began a search.
func (a *App) stopButton(r scene.Rect) bool {
	u := &a.ui
	clicked := u.Button(r, widget.Control{Target: widget.Named("Stop"), Style: widget.Chosen})
	r = scene.Around(r.Centre(), 60, r.H)
	u.Spinner(r.CutLeft(18, 6).Centre(), u.Theme.Accent)
	u.Caption("Stop", r, scene.Left, widget.Strong, u.Theme.Accent)
	return clicked
}

func (a *App) playScreen(page scene.Rect) {
	roomy := min(max((page.H-620)/200, 0), 1)
	bottom := page.CutBottom(140+34*roomy, widget.Gap)
	side := page.CutRight(min(max(page.W*0.213, 268), 320), widget.Gap)
	a.drawStage(page)
	a.sidePanel(side)
	a.drawTimeline(bottom, roomy)
}
