// Package player keeps the moves on the timeline, the place reached in them and
// the history for undo, and gives the frame to draw as time passes.
package player

import (
	"slices"
	"sort"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Kind says where a timeline's moves came from.
type Kind uint8

// The kinds.
const (
	ByHand Kind = iota
	Scramble
	Typed
	Solution
)

// A Section is a named run of moves that ends where the next begins.
type Section struct {
	Name  text.Message
	First int
}

// A Timeline is a position and the moves that follow it. It never changes once made.
type Timeline struct {
	Kind     Kind
	Colours  [6]cube.Face // whose standard colour the stickers of each face have
	Moves    cube.Moves
	Sections []Section
	Plan     Plan // of a solution; a turn by hand drops it
	Source   Source
	marks    []cube.State // the position before every markEvery-th move
}

// markEvery bounds the work of finding any position in a million moves.
const markEvery = 64

// StandardColours is white on top and green in front.
var StandardColours = [6]cube.Face{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}

// NewTimeline lays the stages end to end after start.
func NewTimeline(kind Kind, start cube.State, colours [6]cube.Face, stages ...algebra.Stage) *Timeline {
	t := &Timeline{Kind: kind, Colours: colours, marks: []cube.State{start}}
	for _, stage := range stages {
		t.Sections = append(t.Sections, Section{stage.Name, len(t.Moves)})
		t.Moves = append(t.Moves, stage.Moves...)
	}
	t.mark()
	return t
}

func (t *Timeline) mark() {
	for n := len(t.marks); n*markEvery <= len(t.Moves); n++ {
		t.marks = append(t.marks, t.marks[n-1].Apply(t.Moves[(n-1)*markEvery:n*markEvery]...))
	}
}

// At returns the position after n moves.
func (t *Timeline) At(n int) cube.State {
	return t.marks[n/markEvery].Apply(t.Moves[n/markEvery*markEvery : n]...)
}

// End returns the position after all the moves.
func (t *Timeline) End() cube.State { return t.At(len(t.Moves)) }

// SectionOf returns the index of the section that holds a move.
func (t *Timeline) SectionOf(move int) int {
	return sort.Search(len(t.Sections), func(i int) bool { return t.Sections[i].First > move }) - 1
}

// SectionEnd returns the index just past the last move of a section.
func (t *Timeline) SectionEnd(section int) int {
	if section+1 < len(t.Sections) {
		return t.Sections[section+1].First
	}
	return len(t.Moves)
}

// Stages returns the moves as NewTimeline takes them.
func (t *Timeline) Stages() []algebra.Stage { return t.stagesFrom(0) }

// branch returns the first n moves followed by m.
//
// Adding to the very end shares memory with t, so that undo costs little. That
// is safe because only a timeline waiting for redo can lie further along the
// same memory, and a new turn discards those.
func (t *Timeline) branch(n int, m cube.Move) *Timeline {
	next := *t
	next.Kind, next.Plan = ByHand, Plan{}
	if n < t.Source.Covers {
		next.Source = Source{SetUp: t.Source.SetUp}
	}
	if n < len(t.Moves) {
		next.Moves = slices.Clip(t.Moves[:n])
		next.marks = slices.Clip(t.marks[:n/markEvery+1])
		next.Sections = t.Sections[:t.SectionOf(n-1)+1]
	}
	last := len(next.Sections) - 1
	if last < 0 || !byHand(next.Sections[last].Name) {
		next.Sections = append(slices.Clip(next.Sections), Section{text.New(HandSection), n})
	}
	next.Moves = append(next.Moves, m)
	next.mark()
	return &next
}

// Recoloured returns the same moves on a cube of other colours.
func (t *Timeline) Recoloured(colours [6]cube.Face) *Timeline {
	next := *t
	next.Colours = colours
	if t.SetUpAfter(0) == "" { // it may spell out the old ones
		next.Source.SetUp = ""
	}
	return &next
}

// ColourAt returns the standard colour of a face's centre after n moves.
func (t *Timeline) ColourAt(n int, f cube.Face) cube.Face {
	return t.Colours[t.At(n).At(algebra.CentreOf(f)).Face()]
}

// OfMoves returns a timeline of one unnamed run of moves, on a standard cube.
func OfMoves(start cube.State, moves cube.Moves) *Timeline {
	return NewTimeline(Typed, start, StandardColours, algebra.Stage{Moves: moves})
}

// OfReading plays what was read: from its own position if it has one, and else from start.
func OfReading(r *cube.Reading, start cube.State, colours [6]cube.Face) *Timeline {
	if r.HasStart {
		start, colours = r.Start, r.Colours
	}
	stages := algebra.AsTyped(r.Stages...)
	if len(stages) == 0 && len(r.Moves) > 0 {
		stages = []algebra.Stage{{Name: text.New(TypedSection), Moves: r.Moves}}
	}
	return NewTimeline(Typed, start, colours, stages...)
}

// ColoursAt returns ColourAt for every face.
func (t *Timeline) ColoursAt(n int) (colours [6]cube.Face) {
	for _, f := range algebra.Faces {
		colours[f] = t.ColourAt(n, f)
	}
	return colours
}

// Number returns what a move is called when they are counted from 1. A turn of the whole cube
// is not counted, and has the number of the move after it.
func (t *Timeline) Number(move int) int { return algebra.STM.Length(t.Moves[:move]) + 1 }
