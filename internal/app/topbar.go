package app

import (
	"slices"

	"ringcube/internal/scene"
	"ringcube/internal/widget"
	"ringcube/solver"
)

func (a *App) playBar(r scene.Rect) {
	u := &a.ui
	if solve := r.CutRight(78, barGap); a.isSolving() {
		if a.stopButton(solve) {
			a.stopSolving()
		}
	} else if u.Button(solve, widget.Control{Label: "Solve", Style: widget.Primary, Tip: "Find a solution and play it (Enter)"}) {
		a.solve()
	}
	a.methodButton(&r)
	if u.Button(r.CutRight(68, barGap), widget.Control{Label: "Reset", Tip: "Back to a solved cube (Ctrl+0)"}) {
		a.reset()
	}
	if u.Button(r.CutRight(90, barGap+4), widget.Control{Label: "Scramble", Tip: "A uniformly random position (Ctrl+R)"}) {
		a.scramble()
	}
	a.drawEntry(r)
}

// stopButton stands in for the button that began a search.
func (a *App) stopButton(r scene.Rect) bool {
	u := &a.ui
	clicked := u.Button(r, widget.Control{Target: widget.Named("Stop"), Style: widget.Chosen, Tip: "Stop the search (Esc)"})
	r = scene.Around(r.Centre(), 60, r.H)
	u.Spinner(r.CutLeft(18, 6).Centre(), u.Theme.Accent)
	u.Caption("Stop", r, scene.Left, widget.Strong, u.Theme.Accent)
	return clicked
}

// methodButton takes its room from the right of r.
func (a *App) methodButton(r *scene.Rect) {
	method := widget.Control{Target: widget.Named("method"), Label: methods[a.method].Label, Icon: widget.Chevron, Tip: "How to solve"}
	if at := r.CutRight(method.Width()+14, barGap); a.ui.Button(at, method) {
		a.popup = func(a *App) { a.methodMenu(at) }
	}
}

func (a *App) methodMenu(under scene.Rect) {
	all := solver.Methods()
	items := make([]widget.Item, len(all))
	for i, m := range all {
		items[i] = methods[m]
	}
	picked, done := a.ui.Menu(under, "method item", items, slices.Index(all, a.method))
	if picked >= 0 {
		a.method = all[picked]
	}
	if done {
		a.popup = nil
	}
}
