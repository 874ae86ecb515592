package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/explain"
)

// A pairing is what the two halves of the Compare screen make of A and B. A
// recipe is a word in A, B and their inverses a, b.
type pairing struct {
	label, tip     string
	names, recipes [2]string
}

// The pairings that are drawn in a way of their own.
const (
	commutatorPairing = 3
	conjugatePairing  = 4
)

var pairings = [...]pairing{
	{"A and B", "Each on its own", [2]string{"A", "B"}, [2]string{"A", "B"}},
	{"AB", "A then B, beside B then A", [2]string{"AB", "BA"}, [2]string{"AB", "BA"}},
	{"BA", "B then A, beside A then B", [2]string{"BA", "AB"}, [2]string{"BA", "AB"}},
	commutatorPairing: {"[A, B]", "The commutator A B A' B'", [2]string{"[A, B]", "What A and B move"}, [2]string{"ABab", "ABab"}},
	conjugatePairing:  {"[A: B]", "The conjugate A B A'", [2]string{"B", "[A: B]"}, [2]string{"B", "ABa"}},
}

// comparison is the state of the Compare screen.
type comparison struct {
	fields            [2]widget.Field
	pairing           int
	repeat            bool
	noArrows, noMarks bool
	posed             bool // by a lesson, which wants it played
	asked             question
	job               *job
	fault             string
	*answer           // nil until the first is worked out
	strips            [2]strip
}

// A question is everything that the answer depends on.
type question struct {
	texts   [2]string
	pairing int
	repeat  bool
}

// An answer is two sequences, ready to play.
type answer struct {
	question
	halves  [2]half
	factors [2]cube.State // A and B
	leader  int           // the half with more moves; the other keeps step with it
}

type half struct {
	player *player.Player
	once   int // moves, before any repeating
	delay  int // moves that it waits for the leader
	effect cube.State
	facts  explain.Effect
}

// longestRepeat is the reader's own limit on a sequence.
const longestRepeat = 1_000_000

func (q question) work(moves [2]cube.Moves) (*answer, error) {
	ans := &answer{question: q, factors: [2]cube.State{cube.State{}.Apply(moves[0]...), cube.State{}.Apply(moves[1]...)}}
	parts := map[rune]cube.Stage{
		'A': {Name: "A", Moves: moves[0]}, 'a': {Name: "A'", Moves: moves[0].Inverse()},
		'B': {Name: "B", Moves: moves[1]}, 'b': {Name: "B'", Moves: moves[1].Inverse()},
	}
	for i, recipe := range pairings[q.pairing].recipes {
		var stages []cube.Stage
		for _, letter := range recipe {
			stages = append(stages, parts[letter])
		}
		line := player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, algebra.AsTyped(stages...)...)
		h := half{once: len(line.Moves), effect: line.End(), facts: explain.Of(line.End())}
		slices.SortStableFunc(h.facts.Cycles, func(a, b []cube.Sticker) int { return len(b) - len(a) })
		if q.repeat {
			if h.once*h.facts.Order > longestRepeat {
				return nil, errors.New(english.Sprintf("%d moves %d times over is more than the limit of 1,000,000", h.once, h.facts.Order))
			}
			stages = slices.Repeat([]cube.Stage{{Moves: line.Moves}}, h.facts.Order)
			for n := range stages {
				stages[n].Name = english.Sprint(n + 1)
			}
			line = player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, algebra.AsTyped(stages...)...)
		}
		h.player = player.New(line)
		ans.halves[i] = h
	}
	if len(ans.halves[1].player.Timeline().Moves) > len(ans.halves[0].player.Timeline().Moves) {
		ans.leader = 1
	}
	if q.pairing == conjugatePairing {
		// List the conjugate's cycles as B's are, carried back through A, so that their colours match.
		for i, cycle := range ans.halves[0].facts.Cycles {
			carried := slices.Clone(cycle)
			for j, place := range cycle {
				carried[j] = ans.factors[0].At(place)
			}
			ans.halves[1].facts.Cycles[i] = carried
		}
		if !q.repeat {
			ans.halves[0].delay = len(moves[0])
		}
	}
	return ans, nil
}

// ask works out a new answer if the question has changed. A faulty text leaves the last one up.
func (a *App) ask() {
	c := &a.compare
	q := question{[2]string{c.fields[0].Text, c.fields[1].Text}, c.pairing, c.repeat}
	if q == c.asked {
		return
	}
	c.asked = q
	a.jobs.cancel(c.job)
	c.job = a.start(func(context.Context) func() {
		var moves [2]cube.Moves
		var errs [2]error
		for i, text := range q.texts {
			moves[i], errs[i] = cube.ParseMoves(text)
		}
		ans, err := (*answer)(nil), cmp.Or(errs[:]...)
		if err == nil {
			ans, err = q.work(moves)
		}
		return func() {
			for i, err := range errs {
				markFault(&c.fields[i], err)
			}
			if c.fault = ""; err != nil {
				c.fault = sentence(err.Error())
				return
			}
			c.take(ans)
		}
	})
}

// take shows an answer: at its end while it is being typed, and otherwise playing.
func (c *comparison) take(ans *answer) {
	typed := !c.posed && (c.answer == nil || c.texts != ans.texts)
	c.posed = false
	c.answer = ans
	p := ans.halves[ans.leader].player
	if p.Pace = 0.7; ans.repeat {
		const seconds = 20 // for the whole cycle, if the fastest pace allows
		p.Pace = paces[len(paces)-1]
		if i := slices.IndexFunc(paces[:], func(pace float64) bool { return pace <= 0.7 && pace*float64(len(p.Timeline().Moves)) <= seconds }); i >= 0 {
			p.Pace = paces[i]
		}
	}
	if typed && !ans.repeat {
		p.Seek(math.Inf(1))
	} else {
		p.Play()
	}
}

func (a *App) comparePlayer() *player.Player {
	if c := &a.compare; c.answer != nil {
		return c.halves[c.leader].player
	}
	return player.New(player.NewTimeline(player.Typed, cube.State{}, player.StandardColours))
}

func newComparison() (c comparison) {
	for i, name := range [2]string{"A", "B"} {
		c.fields[i].Name, c.fields[i].Placeholder = "sequence "+name, "Moves"
		c.fields[i].Text = [2]string{"R U", "U R"}[i]
		c.strips[i] = strip{target: "move of " + name, bracketed: true}
	}
	return c
}

func (a *App) compareBar(r scene.Rect) {
	u, c := &a.ui, &a.compare
	for i, name := range [2]string{"A", "B"} {
		cell := r.Cell(i, 2, 0, 1, 14)
		u.Caption(name, cell.CutLeft(16, 6), scene.Centre, widget.Strong, u.Theme.Accent)
		if u.Field(cell, &c.fields[i], a.copyText) {
			u.Focus = scene.Target{}
			a.comparePlayer().Play()
		}
	}
	a.ask()
}

func compareControls(a *App) []chapter {
	c := &a.compare
	return []chapter{
		{"COMPARE", []binding{
			{keys("a", "b"), "Type sequence A or B", func(_ *App, key int) {
				a.ui.Focus = widget.Named(c.fields[key].Name)
				c.fields[key].SelectAll()
			}},
			{keys("1", "2", "3", "4", "5"), "A and B, AB, BA, [A, B], [A: B]", func(_ *App, key int) { c.pairing = key }},
			{keys("r"), "Repeat until it comes home", func(*App, int) { c.repeat = !c.repeat }},
			{keys("Point at a dial"), "Draw that cycle alone", nil},
		}},
		playbackControls(),
		commonControls(),
	}
}
