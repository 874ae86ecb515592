package app

import (
	"slices"

	"ringcube/internal/scene"
	"ringcube/internal/widget"
	"ringcube/solver"
)

func (a *App) topBar(r scene.Rect) {
	u := &a.ui
	const gap = 8
	u.Caption("ringcube", r.CutLeft(104, gap).Inset(4, 0), scene.Left, widget.Title, u.Theme.Text)

	if u.Button(r.CutRight(r.H, gap), widget.Control{Label: "?", Tip: "Every control (?)"}) {
		a.popup = (*App).help
	}
	if solve := r.CutRight(78, gap); a.isSolving() {
		if u.Button(solve, widget.Control{Target: widget.Named("Stop"), Style: widget.Chosen, Tip: "Stop the search (Esc)"}) {
			a.stopSolving()
		}
		u.Spinner(solve.CutLeft(30, 0).Centre(), u.Theme.Accent)
		u.Caption("Stop", solve, scene.Left, widget.Strong, u.Theme.Accent)
	} else if u.Button(solve, widget.Control{Label: "Solve", Style: widget.Primary, Tip: "Find a solution and play it (Enter)"}) {
		a.solve()
	}
	method := widget.Control{Target: widget.Named("method"), Label: methods[a.method].Label, Icon: widget.Chevron, Tip: "How to solve"}
	if at := r.CutRight(method.Width()+14, gap); u.Button(at, method) {
		a.popup = func(a *App) { a.methodMenu(at) }
	}
	if u.Button(r.CutRight(68, gap), widget.Control{Label: "Reset", Tip: "Back to a solved cube (Ctrl+0)"}) {
		a.reset()
	}
	if u.Button(r.CutRight(90, gap+4), widget.Control{Label: "Scramble", Tip: "A uniformly random position (Ctrl+R)"}) {
		a.scramble()
	}
	if a.jobs.holding() {
		defer u.Spinner(scene.Pt(r.Right()-18, r.Centre().Y), u.Theme.Accent)
	}
	a.drawEntry(r)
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
