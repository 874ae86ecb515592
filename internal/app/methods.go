package app

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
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
	newMethod(solver.Beginner, "", "Beginner", "Layer by layer, a piece at a time, each step explained"),
	newMethod(solver.CFOP, "", "CFOP", "Cross, four pairs, OLL, PLL: what most cubers do"),
	newMethod(solver.Roux, "", "Roux", "Two blocks, the top corners, then M and U turns"),
	newMethod(solver.EdgesFirst, "", "Edges first", "All the edges, then corners by commutators"),
	newMethod(solver.CornersFirst, "", "Corners first", "All the corners, then edges by slice turns"),
	newMethod(solver.Heise, "", "Heise", "Thistlethwaite's stages, cut small for people"),
}

func (a *App) chain() chain.Chain {
	if a.method.options.Method == solver.Thistlethwaite1981 {
		return chain.Original
	}
	return chain.Modern
}

// methodButton takes its room from the right of r.
func (a *App) methodButton(r *scene.Rect) {
	button := widget.Control{Target: widget.Named("method"), Label: a.method.Label, Icon: widget.Chevron, Tip: "How to solve"}
	if at := r.CutRight(button.Width()+14, barGap); a.ui.Button(at, button) {
		a.popup = func(a *App) { a.methodMenu(at) }
		a.compareMethods()
	}
}

func (a *App) methodMenu(under scene.Rect) {
	items := make([]widget.Item, len(methods))
	for i, m := range methods {
		items[i] = m.Item
		items[i].Aside = a.lengths.text[i]
	}
	picked, done := a.ui.Menu(under, "method item", items, slices.Index(methods, a.method))
	if picked >= 0 {
		a.method = methods[picked]
	}
	if done {
		a.popup = nil
	}
}

// lengths is how long each quick method's solution of the cube is.
type lengths struct {
	job  *job
	text []string
}

func (a *App) compareMethods() {
	if a.player.Timeline().Kind == player.Solution {
		a.player.Pause() // the figures are for one position
	}
	state := a.player.Position()
	if r := a.my.reading; a.tab == myCubeTab {
		if state = (cube.State{}); r != nil {
			state = r.Start
		}
	}
	a.jobs.cancel(a.lengths.job)
	if a.lengths.text = make([]string, len(methods)); state.Solved() {
		return
	}
	a.lengths.job = a.startReporting(func(ctx context.Context, report func(func())) func() {
		text := make([]string, len(methods))
		for i, m := range methods {
			if options := m.options; options.Method != solver.Optimal {
				options.Textbook, options.Time = true, shortening/10
				if s, err := a.config.Solve(ctx, state, options); err == nil {
					text[i] = countMoves(s.Moves)
				}
				if options.Method == solver.TwoPhase && text[i] != "" {
					text[i] = "at most " + text[i] // Solve goes on to shorten it
				}
				sofar := slices.Clone(text)
				report(func() { a.lengths.text = sofar })
			}
		}
		return func() { a.lengths.text = text }
	})
}
