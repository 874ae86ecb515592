// Package graph is the screen that draws the Cayley graph of some generators, to be walked and searched.
package graph

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{
	Name: "Graph", About: "Walk the graph of a subgroup",
	New: New, Under: screen.Explore,
}

// The controls in the bar.
const (
	generatorsID widget.ID = "generators"
	metricID     widget.ID = "metric" // by algebra.Metric
	drawID       widget.ID = "draw"
)

// The width of the columns on either side of the picture.
const (
	columnShare                   = 0.21 // of the page
	narrowestColumn, widestColumn = 264, 320
)

type graphScreen struct {
	env      *screen.Env
	field    widget.Field
	checker  *job.Latest[string, error]
	metric   algebra.Metric // as chosen; the walk's is that of the graph drawn
	question question
	sorter   sorter
	asTable  bool

	// unopened is what to show, until its graph has been built. That waits until the screen is drawn.
	unopened           *document.Graph
	building, counting job.Job
	walk               *walk // nil until the first graph is ready
	census             subgroup.Census

	viewport viewport
	aiming   bool // the next node clicked becomes the goal
	scroll   widget.Scroller
}

// New returns the screen on its first example.
func New(env *screen.Env) screen.Screen {
	s := &graphScreen{env: env}
	s.field = widget.Field{ID: generatorsID, Placeholder: "Generators, such as R2, U2"}
	s.checker = job.NewLatest(env.Jobs, checkGenerators, func(err error) { s.field.Marking = panel.MarkingOf(err) })
	s.question.init(env)
	s.sorter.init(env)
	s.Restore(&document.Graph{Generators: examples[0].generators, Quarters: true})
	return s
}

func checkGenerators(_ context.Context, typed string) error {
	_, err := generators.Parse(typed)
	return err
}

func (s *graphScreen) Player() *player.Player {
	if s.walk == nil {
		return nil
	}
	return s.walk.player
}

// build replaces the graph, if the generators can be read, and then gives the new walk to ready.
func (s *graphScreen) build(typed string, ready func(*walk)) {
	metric := s.metric
	s.env.Jobs.Start(&s.building, func(ctx context.Context, _ func(func())) func() {
		m, err := newModel(ctx, typed, metric)
		return func() {
			s.unopened = nil
			if err != nil {
				s.env.Notices.Warn(err)
				s.keepMetric()
				return
			}
			w := &walk{model: m}
			w.jump(cube.State{})
			ready(w)
			s.walk = w
			s.count()
		}
	})
}

// keepMetric takes back a change of metric that has come to nothing.
func (s *graphScreen) keepMetric() {
	if s.walk != nil {
		s.metric = s.walk.metric
	}
}

// buildTyped replaces the graph with that of the text in the field.
func (s *graphScreen) buildTyped() {
	typed := s.field.Text
	s.build(typed, func(w *walk) {
		if u := s.env.UI; u.Focused(generatorsID) && s.field.Text == typed {
			u.Blur()
		}
		s.viewport.fit()
		if len(w.generators) == 1 && len(w.generators[0].Moves) > 1 {
			s.env.Notices.Tell(text.Say(
				"That is one generator, made over and over. For several, put commas between them: R, U."))
		}
	})
}

// changeMetric keeps the place, and redoes any search so that the two lengths can be compared.
func (s *graphScreen) changeMetric(metric algebra.Metric) {
	s.metric = metric
	if s.walk == nil || s.building.Active() {
		s.buildTyped()
		return
	}
	s.build(s.walk.typed, func(w *walk) { w.takeOver(s.walk) })
}

func (s *graphScreen) Bar(r scene.Rect) {
	s.openIfDue()
	s.drawMetrics(&r)
	r.CutRight(widget.Tight, 0)
	s.drawGenerators(r)
}

func (s *graphScreen) drawMetrics(row *scene.Rect) {
	var gens []subgroup.Generator
	if s.walk != nil {
		gens = s.walk.generators
	}
	if metric := s.metric; panel.MetricButtons(s.env.UI, row, metricID, gens, &metric) {
		s.changeMetric(metric)
	}
}

// Illustrate draws the graph beside the current node, and the search if there is one.
func (s *graphScreen) Illustrate(page scene.Rect) {
	s.openIfDue()
	if s.walk == nil {
		return
	}
	u := s.env.UI
	s.walk.runSearch(u)
	if s.walk.search != nil {
		s.drawSearch(page.CutBottom(widget.PanelHeight(searchHeight), widget.Gap))
	}
	defer s.env.Figure()()
	s.drawNode(page.CutRight(narrowestColumn-widget.Wide, widget.Gap))
	inside := u.Panel(page, "")
	if row := widget.HeadingRow(page); s.sorter.Text != "" && !s.asTable {
		s.sorter.drawCollapse(&row, s.walk.model, true)
	}
	s.drawPicture(inside, true)
}

// drawGenerators draws the field, and the button that draws its graph.
func (s *graphScreen) drawGenerators(r scene.Rect) {
	u := s.env.UI
	draw := widget.Labelled(drawID, "Draw", "Draw the graph of these generators (Enter)").As(widget.Primary)
	pressed := u.ButtonRight(&r, draw)
	r.CutRight(widget.Tight, 0)
	entered := u.Field(r, &s.field)
	if pressed || entered {
		s.buildTyped()
	}
	s.env.Notices.HangFrom(r)
	if s.building.Active() {
		panel.FieldSpinner(u, r)
	}
	edited := s.checker.Ask(s.field.Text)
	if edited && s.unopened == nil {
		s.env.Notices.Dismiss()
	}
}

func (s *graphScreen) Draw(page scene.Rect) {
	u := s.env.UI
	if s.walk == nil {
		u.Caption(text.Say("Type generators above, and press Enter."), page, scene.Centre, widget.Body, u.Theme.Soft)
		return
	}
	s.walk.runSearch(u)
	width := min(max(columnShare*page.W, narrowestColumn), widestColumn)
	height := widget.PanelHeight(searchHeight)
	left := page.CutLeft(width, widget.Gap)
	right := page.CutRight(width, widget.Gap)
	s.drawSearch(page.CutBottom(height, widget.Gap))
	inside := u.Panel(page, "")
	s.drawExamples(inside.CutTop(widget.SmallButton, widget.Tight))
	s.drawCosetTools(inside.CutTop(widget.SmallButton, widget.Gap))
	s.drawPicture(inside, false)
	s.drawEdgePanel(left.CutBottom(height, widget.Gap))
	s.drawNode(left)
	s.question.draw(right.CutBottom(height, widget.Gap), s.walk.group)
	s.drawGroup(right)
}

func (s *graphScreen) Escape() bool {
	switch {
	case s.building.Active():
		s.building.Cancel()
		s.unopened = nil
		s.keepMetric()
	case s.counting.Active():
		s.counting.Cancel()
	case s.walk != nil && s.walk.search != nil && s.walk.search.running:
		s.walk.search.running = false
	default:
		return false
	}
	return true
}

func (s *graphScreen) Keys() []widget.Chapter {
	onWalk := func(action func(*walk)) func() {
		return func() {
			if s.walk != nil {
				action(s.walk)
			}
		}
	}
	common := s.env.CommonKeys()
	edit := widget.Bind("Type generators", func() { s.env.UI.Edit(&s.field) }, screen.FieldKeys...)
	common.Bindings = slices.Replace(common.Bindings, 0, 1, edit)
	return []widget.Chapter{
		{Title: "WALK", Bindings: []widget.Binding{
			widget.Gesture("Go there; to a neighbour, by its turn", "Click a node"),
			widget.Bind("Back to solved", onWalk((*walk).goHome), "Home"),
			widget.Gesture("Zoom and pan", "Wheel", "Drag"),
			widget.Bind("Fit the graph in its panel", s.viewport.fit, "0"),
		}},
		{Title: "SEARCH BREADTH-FIRST", Bindings: []widget.Binding{
			widget.Gesture("Make it the goal", "Right-click a node"),
			widget.Bind("Run or pause", onWalk((*walk).toggleSearch), "Space"),
			widget.Bind("One step", onWalk((*walk).stepSearch), "→"),
			widget.Bind("Finish, and play the path", onWalk((*walk).finishSearch), "End"),
		}},
		common,
	}
}
