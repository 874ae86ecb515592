package app

import (
	"context"
	"math/big"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

const (
	graphWholeLimit = 3500 // the largest group drawn whole
	graphNearLimit  = 300  // the most nodes in a neighbourhood
	graphMemory     = 32   // MB, for counting positions by depth
	graphLongestRun = 2000 // the most moves worth animating
)

// graphLab is the Graph screen: the Cayley graph of the generators typed.
type graphLab struct {
	field    widget.Field
	checked  string // the text of field that has been, or is being, read
	question graphQuestion
	metric   subgroup.Metric

	checking, building, counting *job

	*graphModel // nil until the first is ready
	census      subgroup.Census
	// Node n is the position origin then Nodes[n]. A Cayley graph looks the same
	// from everywhere, so changing origin recentres it at no cost.
	origin cube.State
	at     int         // the current node
	goal   *cube.State // chosen by the user
	search *graphSearch

	player *player.Player
	walk   []graphLeg // what the player is showing
	zoom   float64
	pan    scene.Point // in the layout's units
	grip   scene.Point // pan when the drag began
	scroll widget.Scroller
}

// A graphModel is what follows from the generators and the metric. It never changes.
type graphModel struct {
	*subgroup.Graph
	subgroup.Layout
	gens      []subgroup.Generator
	measure   subgroup.Metric
	group     *subgroup.Group
	whole     bool
	orderText string
}

// A graphLeg is one edge of a walk, and the moves of the timeline that make it.
type graphLeg struct {
	from, to   int // nodes; -1 if out of sight
	step       subgroup.Step
	first, end int
}

func graphBuild(ctx context.Context, gens []subgroup.Generator, metric subgroup.Metric) (*graphModel, error) {
	m := &graphModel{gens: gens, measure: metric, group: subgroup.NewGroup(gens)}
	order, limit := m.group.Order(), graphNearLimit
	m.orderText = text.Grouped(order)
	if m.whole = order.Cmp(big.NewInt(graphWholeLimit)) <= 0; m.whole {
		limit = graphWholeLimit
	}
	var err error
	if m.Graph, err = subgroup.NewGraph(ctx, subgroup.Steps(gens, metric), limit); err != nil {
		return nil, err
	}
	m.Layout = subgroup.Lay(m.Graph, gens)
	return m, nil
}

// graphLoad replaces the graph with that of the text in the field, if it can be read.
func (a *App) graphLoad() {
	g := &a.graph
	text, metric := g.field.Text, g.metric
	a.jobs.cancel(g.building)
	g.building = a.start(func(ctx context.Context) func() {
		gens, err := subgroup.ParseGenerators(text)
		if err != nil {
			return func() {
				if a.warn(err.Error()); g.graphModel != nil {
					g.metric = g.measure
				}
			}
		}
		m, err := graphBuild(ctx, gens, metric)
		if err != nil {
			return func() {}
		}
		return func() {
			if a.ui.Focus == widget.Named(g.field.Name) && g.field.Text == text {
				a.ui.Focus = scene.Target{}
			}
			g.graphModel, g.goal, g.search, g.zoom, g.pan = m, nil, nil, 1, scene.Point{}
			if len(gens) == 1 && len(gens[0].Moves) > 1 {
				a.tell("That is one generator, made over and over. For several, put commas between them: R, U.")
			}
			g.jump(cube.State{})
			a.graphCount()
		}
	})
}

// graphMeasure changes the metric. It keeps the place, and redoes any search so
// that the two lengths can be compared.
func (a *App) graphMeasure(metric subgroup.Metric) {
	g := &a.graph
	if g.metric = metric; g.graphModel == nil || a.jobs.active(g.building) {
		a.graphLoad()
		return
	}
	gens := g.gens
	g.building = a.start(func(ctx context.Context) func() {
		m, err := graphBuild(ctx, gens, metric)
		if err != nil {
			return func() {}
		}
		return func() {
			here, old := g.here(), g.search
			if old != nil {
				here, g.goal = g.position(old.Visited[0]), new(g.position(old.goal))
			}
			g.graphModel, g.search = m, nil
			g.jump(here)
			if old != nil && old.done {
				g.finishSearch()
			} else if old != nil {
				g.beginSearch()
			}
			a.graphCount()
		}
	})
}

func (a *App) graphCount() {
	g := &a.graph
	m := g.graphModel
	a.jobs.cancel(g.counting)
	g.census = subgroup.Census{Depths: []int{1}}
	g.counting = a.startReporting(func(ctx context.Context, report func(func())) func() {
		// The only error is cancellation, and then the result is dropped.
		census, _ := m.group.Count(ctx, m.measure, subgroup.Limits{Depth: -1, Memory: graphMemory << 20}, func(c subgroup.Census) {
			report(func() { g.census = c })
		})
		return func() { g.census = census }
	})
}

func (g *graphLab) position(node int) cube.State { return g.origin.Then(g.Nodes[node]) }
func (g *graphLab) here() cube.State             { return g.position(g.at) }
func (g *graphLab) node(s cube.State) int        { return g.Find(g.origin.Inverse().Then(s)) }

// jump cuts to a position.
func (g *graphLab) jump(s cube.State) {
	if g.origin = s; g.whole {
		g.origin = cube.State{}
	}
	g.travel(s, nil)
}

// travel plays steps from a position, and makes their end the current node.
func (g *graphLab) travel(from cube.State, steps []subgroup.Step) {
	to, length := from, 0
	for _, step := range steps {
		to = to.Then(step.State)
		length += len(g.gens[step.Generator].Moves) * max(step.Power, -step.Power)
	}
	if length > graphLongestRun {
		from, steps = to, nil
	}
	if !g.whole && g.search == nil {
		g.origin = to
	}
	g.at, g.walk = g.node(to), nil
	var moves cube.Moves
	s := from
	for _, step := range steps {
		leg := graphLeg{from: g.node(s), step: step, first: len(moves)}
		s, moves = s.Then(step.State), append(moves, g.gens[step.Generator].PowerMoves(step.Power)...)
		leg.to, leg.end = g.node(s), len(moves)
		g.walk = append(g.walk, leg)
	}
	g.player = player.New(player.NewTimeline(player.Typed, from, player.StandardColours, algebra.Stage{Moves: moves}))
	g.player.Pace = min(0.6, 12/float64(len(moves)+1))
	g.player.Play()
}

func (g *graphLab) follow(step subgroup.Step) {
	g.search = nil
	g.travel(g.here(), []subgroup.Step{step})
}

// visit goes to a node: along the edge if it is a neighbour, or else at once.
func (g *graphLab) visit(node int) {
	if i := slices.Index(g.Next[g.at], int32(node)); i >= 0 {
		g.follow(g.Steps[i])
		return
	}
	g.search = nil
	g.travel(g.position(node), nil)
}

func (g *graphLab) goHome() {
	g.search = nil
	g.jump(cube.State{})
}

// graphPose opens the screen on some generators.
func (a *App) graphPose(generators string, quarters bool) {
	g := &a.graph
	g.field.Name, g.field.Placeholder = "generators", "Generators, such as R2, U2"
	g.question.Name, g.question.Placeholder = "question", "Or type a position"
	if g.metric = subgroup.HTM; quarters {
		g.metric = subgroup.QTM
	}
	g.field.Set(generators)
	a.graphLoad()
	a.ui.Wake(a.ui.Now)
}

func (a *App) graphBar(r scene.Rect) {
	u, g := &a.ui, &a.graph
	if g.field.Name == "" {
		a.graphPose(graphExamples[0].text, true)
	}
	for metric, tip := range [...]string{subgroup.HTM: "Any power of a generator is one step", subgroup.QTM: "Only a generator or its inverse is one step"} {
		m := subgroup.Metric(metric)
		if u.Button(r.CutRight(60, 4), widget.Control{Label: m.String(), Style: widget.Switch(g.metric == m), Tip: tip}) && g.metric != m {
			a.graphMeasure(m)
		}
	}
	r.CutRight(barGap, 0)
	draw := u.Button(r.CutRight(72, barGap), widget.Control{Label: "Draw", Style: widget.Primary, Tip: "Draw the graph of these generators (Enter)"})
	if u.Field(r, &g.field, a.copyText) || draw {
		a.graphLoad()
	}
	a.notice.under = r
	if a.jobs.active(g.building) {
		u.Spinner(scene.Pt(r.Right()-46, r.Centre().Y), u.Theme.Accent)
	}
	if text := g.field.Text; text != g.checked {
		g.checked, a.notice.text = text, ""
		a.jobs.cancel(g.checking)
		g.checking = a.start(func(context.Context) func() {
			_, err := subgroup.ParseGenerators(text)
			return func() { markFault(&g.field, err) }
		})
	}
}

func (a *App) graphScreen(page scene.Rect) {
	if a.graph.graphModel == nil {
		a.ui.Caption("Type generators above, and press Enter.", page, scene.Centre, widget.Body, a.ui.Theme.Soft)
		return
	}
	a.graph.runSearch(&a.ui)
	width := min(max(0.21*page.W, 264), 320)
	left, right := page.CutLeft(width, widget.Gap), page.CutRight(width, widget.Gap)
	a.graphSearchPanel(page.CutBottom(164, widget.Gap))
	a.graphPicture(page)
	a.graphNodePanels(left)
	a.graphQuestionPanel(right.CutBottom(164, widget.Gap))
	a.graphGroupPanel(right)
}

func (a *App) graphPlayer() *player.Player { return a.graph.player }

// graphEscape stops this screen's work before anything else.
func (a *App) graphEscape() {
	switch g := &a.graph; {
	case a.jobs.active(g.building):
		if a.jobs.cancel(g.building); g.graphModel != nil {
			g.metric = g.measure
		}
	case a.jobs.active(g.counting):
		a.jobs.cancel(g.counting)
	case g.search != nil && g.search.running:
		g.search.running = false
	default:
		a.escape()
	}
}

func graphControls(*App) []chapter {
	ready := func(action func(*graphLab)) func(*App, int) {
		return func(a *App, _ int) {
			if a.graph.graphModel != nil {
				action(&a.graph)
			}
		}
	}
	common := commonControls()
	for i := range common.bindings {
		switch b := &common.bindings[i]; b.keys[0] {
		case "Esc":
			b.action = only((*App).graphEscape)
		case "/":
			b.what, b.action = "Type generators", func(a *App, _ int) {
				a.ui.Focus = widget.Named(a.graph.field.Name)
				a.graph.field.SelectAll()
			}
		}
	}
	return []chapter{
		{"WALK", []binding{
			{keys("Click a node"), "Go there; to a neighbour, by its turn", nil},
			{keys("Home"), "Back to solved", ready((*graphLab).goHome)},
			{keys("Wheel", "Drag"), "Zoom and pan", nil},
			{keys("0"), "Fit the graph in its panel", ready((*graphLab).fit)},
		}},
		{"SEARCH BREADTH-FIRST", []binding{
			{keys("Right-click a node"), "Make it the goal", nil},
			{keys("Space"), "Run or pause", ready((*graphLab).toggleSearch)},
			{keys("→"), "One step", ready((*graphLab).stepSearch)},
			{keys("End"), "Finish, and play the path", ready((*graphLab).finishSearch)},
		}},
		common,
	}
}
