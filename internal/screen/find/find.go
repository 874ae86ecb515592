// Package find is the screen that searches for sequences with a given effect.
package find

import (
	"errors"
	"math"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/player"
	"ringcube/internal/screen"
	"ringcube/internal/study/find"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{
	Name: "Find", About: "Search for a sequence with a given effect",
	New: New, Under: screen.Explore,
}

const (
	pace     = 0.6 // seconds a move
	noResult = -1
)

// A query is everything that the results depend on.
type query struct {
	effect, moves string
	longest       int
}

var examples = []struct {
	name text.Phrase
	query
}{
	{"Three edges", query{"(UL UF DR)", "R, U", 14}},
	{"Three corners", query{"(UBR UFL UFR)", "R, F, B", 12}},
	{"Two flips", query{"UF+ UB+", "M, U", 16}},
	{"Two twists", query{"UFR+ UBR- ?edges", "R, U", 14}}, // not prose: notation
	{"Insert an edge", query{"(UF RF) ?U", "R, U, F", 9}},
}

// The fields' text is the only record of the question: a pick on the net rewrites it.
type findScreen struct {
	env           *screen.Env
	effect, moves widget.Field
	longest       int

	read       query // what the rest was made from
	target     pattern.Pattern
	generators []subgroup.Generator
	remark     string // a fault in the fields, or a note on how they were read
	language   text.Watch

	tool  tool
	picks []cube.Sticker // the cycle being picked

	search  job.Job
	news    news
	outcome text.Message
	failed  bool

	chosen int // the result on the player, or noResult
	player *player.Player
	strip  panel.Strip
	scroll widget.Scroller
}

// New returns the screen on its first example.
func New(env *screen.Env) screen.Screen {
	s := &findScreen{env: env, strip: panel.Strip{ID: panel.ChipID}}
	s.effect = widget.Field{
		ID: effectID, Placeholder: "The effect: cycles such as (UL UF DR), twists such as UFR+, or a position",
	}
	s.moves = widget.Field{ID: movesID, Placeholder: "All six faces"}
	s.ask(examples[0].query)
	s.reread()
	return s
}

func (s *findScreen) Player() *player.Player { return s.player }

func (s *findScreen) Escape() bool {
	picking := len(s.picks) > 0
	s.picks = nil
	return s.stop() || picking
}

func (s *findScreen) Keys() []widget.Chapter {
	return []widget.Chapter{
		{Title: "FIND", Bindings: []widget.Binding{
			widget.Gesture("Add it to a cycle, twist it or ignore it", "Click a sticker"),
			widget.Bind("Search", s.start, "Enter"),
			widget.BindEach("Stop the search, or end the cycle", nil, "Esc"),
			widget.BindPair("Play the sequence before or after", func(by int) { s.play(s.chosen + by) }, "↑", "↓"),
			widget.Bind("Play or pause", s.player.PlayOrPause, "Space"),
			widget.BindPair("One move back or on", s.player.Step, "←", "→"),
		}},
		s.env.CommonKeys(),
	}
}

func (s *findScreen) Save() document.Part {
	work := &document.Find{
		Effect: s.effect.Text, Moves: s.moves.Text, Longest: s.longest,
		Outcome: s.outcome, Failed: s.failed, Chosen: s.chosen + 1, Cursor: math.Round(s.player.Cursor()),
	}
	if s.search.Active() {
		work.Outcome = s.news.stopped()
	}
	for _, result := range s.news.results {
		work.Found = append(work.Found, document.Found{Moves: document.Moves(result.Moves), Length: result.Length})
	}
	return work
}

func (s *findScreen) Restore(part document.Part) {
	work := part.(*document.Find)
	s.ask(query{work.Effect, work.Moves, min(max(work.Longest, 1), find.MaxLength)})
	s.reread()
	s.forget()
	for _, found := range work.Found {
		s.news.results = append(s.news.results, find.Result{Moves: cube.Moves(found.Moves), Length: found.Length})
	}
	s.outcome, s.failed = work.Outcome, work.Failed
	s.play(work.Chosen - 1)
	s.player.Seek(work.Cursor)
}

func (s *findScreen) ask(q query) {
	s.effect.Set(q.effect)
	s.moves.Set(q.moves)
	s.longest = q.longest
}

// reread brings the rest up to date with the fields, if they have changed.
func (s *findScreen) reread() {
	q := query{s.effect.Text, s.moves.Text, s.longest}
	switch reworded := s.language.Changed(); {
	case q != s.read:
		s.take(q)
		s.forget()
	case reworded:
		s.take(q)
	}
}

func (s *findScreen) take(q query) {
	s.read = q
	target, notes, err := find.Parse(q.effect, "")
	if err != nil {
		target = pattern.Pattern{}
	}
	if target != s.target || err != nil {
		s.picks = nil
	}
	s.target = target
	s.remark = strings.Join(notes, "; ")
	s.generators = find.Turns(target)
	var movesErr error
	if strings.TrimSpace(q.moves) != "" {
		s.generators, movesErr = generators.Parse(q.moves)
	}
	s.markFault(&s.moves, "Moves allowed: %s", movesErr)
	s.markFault(&s.effect, "Effect: %s", err)
}

func (s *findScreen) markFault(field *widget.Field, remark text.Phrase, err error) {
	field.Marking = panel.MarkingOf(err)
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		s.remark = text.Say(remark, syntax.Cause) // the field shows where
	} else if err != nil {
		s.remark = text.Say(remark, err.Error())
	}
}

func (s *findScreen) faulty() bool { return s.effect.Faulty || s.moves.Faulty }

// forget drops the search and its results, and shows the effect on a solved cube.
func (s *findScreen) forget() {
	s.search.Cancel()
	s.news = news{}
	s.outcome, s.failed = text.Message{}, false
	s.scroll = widget.Scroller{}
	s.unchoose()
}

// unchoose puts a solved cube in place of the sequence on the player.
func (s *findScreen) unchoose() {
	s.chosen = noResult
	s.player = player.New(player.OfMoves(cube.State{}, nil))
}

func (s *findScreen) play(result int) {
	if result < 0 || result >= len(s.news.results) {
		return
	}
	stage := algebra.Stage{Name: text.New("Sequence %d", result+1), Moves: s.news.results[result].Moves}
	s.chosen, s.picks = result, nil
	s.player = player.New(player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, stage))
	s.player.Pace = pace
	s.player.Play()
}
