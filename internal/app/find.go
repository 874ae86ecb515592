package app

import (
	"context"
	"errors"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/find"
	"ringcube/internal/text"
)

// findWork bounds a search, in half sequences tried. With 0 it runs until it ends or is stopped.
var findWork int64

// findLimit is how many sequences are listed.
const findLimit = 50

// A findQuery is everything that the results depend on.
type findQuery struct {
	effect, moves string
	longest       int
}

var findExamples = []struct {
	name string
	findQuery
}{
	{"Three edges", findQuery{"(UL UF DR)", "R, U", 14}},
	{"Three corners", findQuery{"(UBR UFL UFR)", "R, F, B", 12}},
	{"Two flips", findQuery{"UF+ UB+", "M, U", 16}},
	{"Two twists", findQuery{"UFR+ UBR- ?edges", "R, U", 14}},
	{"Insert an edge", findQuery{"(UF RF) ?U", "R, U, F", 9}},
}

// finder is the Find screen. The fields' text is the only record of the
// question: a pick on the net rewrites it.
type finder struct {
	effect, moves widget.Field
	longest       int

	read       findQuery // what the rest was made from
	target     find.Target
	generators []subgroup.Generator
	remark     string // a fault in the fields, or a note on how they were read

	tool  findTool
	picks []cube.Sticker // the cycle being picked

	job     *job
	news    findNews
	outcome string
	failed  bool

	chosen int // the result on the player, or -1
	player *player.Player
	strip  strip
	scroll widget.Scroller
}

// findNews is how a search stands.
type findNews struct {
	results []find.Result
	length  int
	done    float64
}

// findState returns the screen's state, brought up to date with its fields.
func (a *App) findState() *finder {
	f := &a.find
	if f.player == nil {
		f.effect = widget.Field{Name: "effect", Placeholder: "The effect: cycles such as (UL UF DR), twists such as UFR+, or a position"}
		f.moves = widget.Field{Name: "allowed", Placeholder: "All six faces"}
		f.ask(findExamples[0].findQuery)
	}
	if q := (findQuery{f.effect.Text, f.moves.Text, f.longest}); q != f.read {
		a.jobs.cancel(f.job)
		f.reread(q)
	}
	return f
}

func (f *finder) ask(q findQuery) {
	f.effect.Set(q.effect)
	f.moves.Set(q.moves)
	f.longest = q.longest
}

func (f *finder) reread(q findQuery) {
	target, notes, err := find.Parse(q.effect, "")
	if err != nil {
		target = find.Target{}
	}
	if target != f.target || err != nil {
		f.picks = nil
	}
	f.read, f.target, f.generators, f.remark = q, target, find.Turns(target), strings.Join(notes, "; ")
	var movesErr error
	if strings.TrimSpace(q.moves) != "" {
		f.generators, movesErr = subgroup.ParseGenerators(q.moves)
	}
	f.mark(&f.moves, "Moves allowed", movesErr)
	f.mark(&f.effect, "Effect", err)
	f.forget()
}

func (f *finder) mark(field *widget.Field, label string, err error) {
	if markFault(field, err); err != nil {
		f.remark = label + ": " + err.Error()
	}
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		f.remark = label + ": " + syntax.Cause
	}
}

func (f *finder) faulty() bool { return f.effect.Faulty || f.moves.Faulty }

// forget drops the results, and shows the effect on a solved cube.
func (f *finder) forget() {
	f.news, f.outcome, f.failed, f.scroll = findNews{}, "", false, widget.Scroller{}
	f.rest()
}

func (f *finder) rest() {
	f.chosen, f.player = -1, player.New(player.NewTimeline(player.Typed, cube.State{}, player.StandardColours))
}

func (f *finder) play(result int) {
	if result < 0 || result >= len(f.news.results) {
		return
	}
	stage := algebra.Stage{Name: text.Verbatim(english.Sprintf("Sequence %d", result+1)), Moves: f.news.results[result].Moves}
	f.chosen, f.picks = result, nil
	f.player = player.New(player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, stage))
	f.player.Pace = 0.6
	f.player.Play()
}

func (a *App) findSearch() {
	f := a.findState()
	if f.faulty() {
		return
	}
	a.jobs.cancel(f.job)
	f.forget()
	f.picks = nil
	target, gens := f.target, f.generators
	o := find.Options{MaxLength: f.longest, Limit: findLimit, Work: findWork}
	f.job = a.startReporting(func(ctx context.Context, report func(func())) func() {
		var news findNews
		tell := func() {
			latest := news
			report(func() { f.news = latest })
		}
		o.Found = func(r find.Result) error {
			news.results = append(slices.Clip(news.results), r)
			tell()
			return nil
		}
		o.Progress = func(length int, done float64) {
			if length != news.length || done > news.done+0.005 { // each report costs a frame
				news.length, news.done = length, done
				tell()
			}
		}
		search, err := find.New(target, gens)
		if err == nil {
			err = search.Run(ctx, o)
		}
		return func() { f.conclude(news, err) }
	})
}

func (f *finder) conclude(news findNews, err error) {
	f.news, f.failed = news, len(news.results) == 0
	switch n := len(news.results); {
	case errors.Is(err, find.ErrWorkLimit), errors.Is(err, context.Canceled):
		f.outcome, f.failed = english.Sprintf("Stopped at length %d, with %d found.", news.length, n), false
	case err != nil:
		f.outcome = sentence(err.Error())
	case n == 0:
		f.outcome = english.Sprintf("None up to length %d. A longer sequence exists: raise the longest length.", f.longest)
	case n == findLimit:
		f.outcome = english.Sprintf("The shortest %d. Click one to play it.", n)
	default:
		f.outcome = english.Sprintf("%d found up to length %d. Click one to play it.", n, f.longest)
	}
}

// findStop stops the search, if there is one, and keeps what it has found.
func (a *App) findStop() bool {
	f := &a.find
	running := a.jobs.active(f.job)
	if running {
		a.jobs.cancel(f.job)
		f.conclude(f.news, context.Canceled)
	}
	return running
}

func (a *App) findPlayer() *player.Player { return a.find.player }

func (f *finder) playOrPause() {
	if f.player.Playing() {
		f.player.Pause()
	} else {
		f.player.Play()
	}
}

func findControls(*App) []chapter {
	return []chapter{
		{"FIND", []binding{
			{keys("Click a sticker"), "Add it to a cycle, twist it or ignore it", nil},
			{keys("Enter"), "Search", only((*App).findSearch)},
			{keys("Esc"), "Stop the search, or end the cycle", func(a *App, _ int) {
				if a.find.picks = nil; !a.findStop() {
					a.escape()
				}
			}},
			{keys("↑", "↓"), "Play the sequence before or after", func(a *App, key int) { a.find.play(a.find.chosen + 2*key - 1) }},
			{keys("Space"), "Play or pause", func(a *App, _ int) { a.findState().playOrPause() }},
			{keys("←", "→"), "One move back or on", func(a *App, key int) { a.findState().player.Step(2*key - 1) }},
		}},
		commonControls(),
	}
}
