// Package loops is the screen that takes any permutation apart: into loops that
// turn in step, into the strands of a product, or into swaps.
package loops

import (
	"cmp"
	"context"

	"ringcube/internal/algebra/loops"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "Loops", About: "Take any permutation apart", New: New, Under: screen.Explore}

var (
	names    = [2]string{"A", "B"}
	fieldIDs = [2]widget.ID{"permutation.a", "permutation.b"}
)

// firstB is the second factor until the user gives one, by whether the first is of a cube.
var firstB = map[bool]string{true: "F", false: "(2 3)"}

// none is no place.
const none = -1

type loopsScreen struct {
	env      *screen.Env
	fields   [2]widget.Field
	reader   *job.Latest[question, answer]
	shown    answer // the last with no fault in A
	faults   [2]error
	language text.Watch
	ready    bool // there has been one

	mode     *mode
	pieces   bool
	untangle panel.Glide // from 0, on the rings, to 1
	times    panel.Glide // that A has been made
	descent  panel.Glide // down the ladders, from 0 to 1
	followed int         // the start of the lit strand, or none
	loop     int         // the one taken apart into swaps
	picked   int         // the card that waits for another to swap with, or none
	keep     bool        // the next answer leaves all those as they are
}

// A question is the two texts. The zero one has never been asked.
type question struct {
	texts [2]string
	asked bool
}

type answer struct {
	question
	a, b   loops.Reading
	faults [2]error
}

// New returns the screen on R U.
func New(env *screen.Env) screen.Screen {
	s := &loopsScreen{env: env}
	for i, id := range fieldIDs {
		s.fields[i] = widget.Field{ID: id, Placeholder: "Moves, or cycles such as (1 2)(3 4 5)"}
	}
	s.reader = job.NewLatest(env.Jobs, read, s.take)
	s.Restore(&document.Loops{A: "R U", B: firstB[true], Mode: document.Untangle})
	return s
}

func read(_ context.Context, q question) answer {
	a := answer{question: q}
	a.a, a.faults[0] = loops.Read(q.texts[0])
	a.b, a.faults[1] = loops.Read(q.texts[1])
	if cmp.Or(a.faults[:]...) == nil && a.a.OfCube != a.b.OfCube {
		a.faults[1] = text.Errorf("give two permutations of the cube, or two of plain numbers")
	}
	return a
}

func (s *loopsScreen) take(a answer) {
	s.faults = a.faults
	for i, err := range a.faults {
		s.fields[i].Marking = panel.MarkingOf(err)
	}
	if a.faults[0] != nil {
		return
	}
	if s.fields[1].Text == firstB[!a.a.OfCube] && s.mode.fields == 1 {
		s.fields[1].Set(firstB[a.a.OfCube])
	}
	if !s.keep && a.texts[0] != s.shown.texts[0] {
		s.startAfresh()
	}
	s.descent = panel.Glide{Goal: 1}
	s.shown = a
	s.ready = true
	s.keep = false
	s.times.Set(min(s.times.Goal, float64(a.a.Order())))
}

func (s *loopsScreen) startAfresh() {
	s.untangle = panel.Glide{Goal: 1}
	s.descent = panel.Glide{Goal: 1}
	s.times.Set(0)
	s.followed, s.picked = none, none
	s.loop = 0
}

func (s *loopsScreen) ask() {
	if s.language.Changed() {
		s.keep = true
		s.reader.Answered(question{}) // so that it is asked again
	}
	s.reader.Ask(question{[2]string{s.fields[0].Text, s.fields[1].Text}, true})
}

// Player is nil, since a permutation need not be moves.
func (s *loopsScreen) Player() *player.Player { return nil }

func (s *loopsScreen) Save() document.Part {
	return &document.Loops{
		A: s.fields[0].Text, B: s.fields[1].Text, Mode: s.mode.id, Pieces: s.pieces,
		Times: int(s.times.Goal), Follow: s.followed + 1, Loop: s.loop,
	}
}

func (s *loopsScreen) Restore(part document.Part) {
	work := part.(*document.Loops)
	untangled := s.ready && work.A == s.shown.texts[0]
	s.fields[0].Set(work.A)
	s.fields[1].Set(work.B)
	s.startAfresh()
	if untangled {
		s.untangle.Set(1)
	}
	s.mode = modeOf(work.Mode)
	s.pieces = work.Pieces
	s.times.Set(float64(work.Times))
	s.followed = work.Follow - 1
	s.loop = work.Loop
	s.ready = false
	s.keep = true
	s.reader.Answered(question{}) // so that it is asked, even if it is the same
}

func (s *loopsScreen) Bar(r scene.Rect) {
	u := s.env.UI
	for i := range s.mode.fields {
		cell := r.Cell(i, s.mode.fields, 0, 1, widget.Pad)
		u.LabelLeft(&cell, names[i], widget.Strong, u.Theme.Accent)
		if u.Field(cell, &s.fields[i]) {
			u.Blur()
		}
	}
}

func (s *loopsScreen) Keys() []widget.Chapter {
	common := s.env.CommonKeys()
	common.Bindings[0] = widget.Bind("Type a permutation", func() { s.env.UI.Edit(&s.fields[0]) }, screen.FieldKeys...)
	return []widget.Chapter{
		{Title: "LOOPS", Bindings: []widget.Binding{
			widget.BindEach("Loops, multiply, swaps", func(key int) { s.choose(&modes[key]) }, "1", "2", "3"),
			widget.Bind("Stickers or pieces", func() { s.pieces = !s.pieces }, "p"),
			widget.BindPair("Make it once less, or once more", s.repeat, "←", "→"),
			widget.Bind("Repeat until it comes home", s.runOrPause, "Space"),
			widget.Gesture("Light that loop alone", "Point"),
			widget.Gesture("Follow a strand; swap two cards", "Click"),
		}},
		common,
	}
}
