package app

import (
	"slices"

	"ringcube/internal/group"
	"ringcube/internal/scene"
	"ringcube/internal/widget"
	"ringcube/solver"
)

// A method is a line of the method menu.
type method struct {
	widget.Item
	options solver.Options
}

func newMethod(m solver.Method, metric solver.Metric, label, detail string) *method {
	return &method{widget.Item{Label: label, Detail: detail}, solver.Options{Method: m, Metric: metric}}
}

var methods = []*method{
	newMethod(solver.TwoPhase, "", "Two-phase", "About 19 moves, at once"),
	newMethod(solver.Optimal, solver.HTM, "Optimal", "The fewest moves, proven; may take minutes"),
	newMethod(solver.Optimal, solver.QTM, "Optimal, QTM", "The fewest quarter turns; may take longer"),
	newMethod(solver.Thistlethwaite, "", "Thistlethwaite", "Four stages, each allowing fewer kinds of turn"),
	newMethod(solver.Thistlethwaite1981, "", "Thistlethwaite 1981", "The same on his own axes: U and D go first"),
}

func (a *App) chain() group.Chain {
	if a.method.options.Method == solver.Thistlethwaite1981 {
		return group.Original
	}
	return group.Modern
}

// methodButton takes its room from the right of r.
func (a *App) methodButton(r *scene.Rect) {
	button := widget.Control{Target: widget.Named("method"), Label: a.method.Label, Icon: widget.Chevron, Tip: "How to solve"}
	if at := r.CutRight(button.Width()+14, barGap); a.ui.Button(at, button) {
		a.popup = func(a *App) { a.methodMenu(at) }
	}
}

func (a *App) methodMenu(under scene.Rect) {
	items := make([]widget.Item, len(methods))
	for i, m := range methods {
		items[i] = m.Item
	}
	picked, done := a.ui.Menu(under, "method item", items, slices.Index(methods, a.method))
	if picked >= 0 {
		a.method = methods[picked]
	}
	if done {
		a.popup = nil
	}
}
