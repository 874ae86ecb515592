// Package count is the screen that finds a puzzle's God's number by counting all its positions, depth by depth.
package count

import (
	"context"
	"math/big"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{
	Name: "tab::Count", About: "God's number of a smaller puzzle, by counting every position",
	New: New, Under: screen.Explore,
}

// The controls in the bar.
const (
	generatorsID widget.ID = "generators"
	onlyID       widget.ID = "only"
	countID      widget.ID = "count"
)

// memory is what a count may take, in MB.
const memory = 64

type countScreen struct {
	env              *screen.Env
	generators, only widget.Field
	metric           algebra.Metric
	wanted           bool // a count of what the fields say, once the screen is in sight

	counting job.Job
	puzzle   *puzzle // nil until one has been read
	fault    error
	language text.Watch
	census   subgroup.Census
	revealed panel.Glide    // how many of its depths, since a count may be over in a blink
	player   *player.Player // the way home from a farthest position, a stage to a step
	strip    panel.Strip
}

// A puzzle is the cube with only some moves, and only some pieces.
type puzzle struct {
	generators []subgroup.Generator
	metric     algebra.Metric
	goal       pattern.Goal
	size       *big.Int
}

// New returns the screen on the pocket cube.
func New(env *screen.Env) screen.Screen {
	s := &countScreen{env: env, strip: panel.Strip{ID: panel.ChipID}}
	s.generators = widget.Field{ID: generatorsID, Placeholder: "Generators, such as R2, U2"}
	s.only = widget.Field{ID: onlyID, Placeholder: "Every piece"}
	s.Restore(&examples[0].Count)
	return s
}

func (s *countScreen) Player() *player.Player { return s.player }

func (s *countScreen) Save() document.Part {
	return &document.Count{Generators: s.generators.Text, Only: s.only.Text, Quarters: s.metric == algebra.QTM}
}

func (s *countScreen) Restore(part document.Part) {
	work := part.(*document.Count)
	s.generators.Set(work.Generators)
	s.only.Set(work.Only)
	s.metric = algebra.HTM
	if work.Quarters {
		s.metric = algebra.QTM
	}
	s.counting.Cancel()
	s.show(nil)
	s.wanted = true
}

// show puts up a puzzle that has yet to be counted.
func (s *countScreen) show(p *puzzle) {
	s.puzzle, s.fault = p, nil
	s.census = subgroup.Census{Depths: []int{1}}
	s.revealed.Set(1)
	s.player = player.New(player.OfMoves(cube.State{}, nil))
}

func readPuzzle(work *document.Count, metric algebra.Metric) (p *puzzle, err error) {
	p = &puzzle{metric: metric}
	p.generators, err = generators.Parse(work.Generators)
	if err != nil {
		return nil, text.Errorf("the moves: %w", err)
	}
	p.goal, err = generators.ParseOnly(work.Only)
	if err != nil {
		return nil, text.Errorf("the pieces: %w", err)
	}
	p.size = subgroup.NewSpace(p.generators, generators.PartOf(p.goal)).Size()
	return p, nil
}

// start reads the fields and, unless a lesson's question is still open, counts.
func (s *countScreen) start() {
	work := s.Save().(*document.Count)
	metric := s.metric
	veiled := s.env.Cue.Veiled
	s.wanted = false
	s.env.Jobs.Start(&s.counting, func(context.Context, func(func())) func() {
		p, err := readPuzzle(work, metric)
		return func() {
			s.show(p)
			s.fault = err
			if err == nil && !veiled {
				s.count()
			}
		}
	})
}

func (s *countScreen) count() {
	p := s.puzzle
	s.env.Jobs.Start(&s.counting, func(ctx context.Context, report func(func())) func() {
		population := platform.Population{
			Generators: p.generators, Part: generators.PartOf(p.goal), Metric: p.metric,
			Limits: subgroup.Limits{Depth: -1, Memory: memory << 20},
		}
		progress := func(c subgroup.Census) { report(func() { s.census = c }) }
		census, err := s.env.Platform.Count(ctx, population, progress)
		if err != nil {
			return func() { s.env.Notices.Warn(err) }
		}
		line := p.wayHome(census.WayHome)
		return func() {
			s.census = census
			s.player = player.New(line.Recoloured(s.env.Scheme.Home))
		}
	})
}

// wayHome lays out the steps from a farthest position, each named by the depth that it leads to.
func (p *puzzle) wayHome(steps []subgroup.Step) *player.Timeline {
	var stages []algebra.Stage
	for i := range steps {
		moves := subgroup.MovesOf(p.generators, steps[i:i+1])
		stages = append(stages, algebra.Stage{Name: text.New("%d", len(steps)-1-i), Moves: moves})
	}
	farthest := algebra.Effect(algebra.MovesOf(stages)...).Inverse()
	return player.NewTimeline(player.Solution, farthest, player.StandardColours, stages...)
}

func (s *countScreen) Escape() bool {
	stopped := s.counting.Active()
	s.counting.Cancel()
	return stopped
}

func (s *countScreen) Leave() { s.player.Pause() }

func (s *countScreen) Bar(r scene.Rect) {
	u := s.env.UI
	if s.language.Changed() && s.fault != nil {
		s.wanted = true
	}
	button := widget.Labelled(countID, "verb::Count", "Count the positions (Enter)").As(widget.Primary)
	at := r.CutRight(max(button.WidthAt(r.H), widget.StopWidth()), widget.Gap)
	switch {
	case s.counting.Active() && u.StopButton(at, countID):
		s.counting.Cancel()
	case !s.counting.Active() && u.Button(at, button):
		s.wanted = true
	}
	for i, field := range []*widget.Field{&s.generators, &s.only} {
		cell := r.Cell(i, 2, 0, 1, widget.Gap)
		u.LabelLeft(&cell, text.Say([...]text.Phrase{"Moves", "Only"}[i]), widget.Body, u.Theme.Soft)
		if u.Field(cell, field) {
			u.Blur()
			s.wanted = true
		}
	}
}

func (s *countScreen) Keys() []widget.Chapter {
	common := s.env.CommonKeys()
	common.Bindings[0] = widget.Bind("Type generators", func() { s.env.UI.Edit(&s.generators) }, screen.FieldKeys...)
	return []widget.Chapter{panel.PlaybackKeys(s.player), common}
}
