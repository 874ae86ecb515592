package panel

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

// ways is one instruction for each way of turning.
type ways struct{ clockwise, anticlockwise, half text.Phrase }

func (w *ways) of(m cube.Move) text.Phrase {
	switch m.Turns() {
	case 1:
		return w.clockwise
	case -1:
		return w.anticlockwise
	}
	return w.half
}

// Each takes the colour of the face to look at and, but for a rotation, its side.
var (
	faceTurn = ways{
		"turn the %v face (%v) clockwise",
		"turn the %v face (%v) anticlockwise",
		"turn the %v face (%v) half way round",
	}
	sliceTurn = ways{
		"turn the slice behind the %v face (%v) clockwise",
		"turn the slice behind the %v face (%v) anticlockwise",
		"turn the slice behind the %v face (%v) half way round",
	}
	wideTurn = ways{
		"turn the two %[2]v layers clockwise, looking at the %[1]v face",
		"turn the two %[2]v layers anticlockwise, looking at the %[1]v face",
		"turn the two %[2]v layers half way round, looking at the %[1]v face",
	}
	rotation = ways{
		"turn the whole cube clockwise, looking at the %v face",
		"turn the whole cube anticlockwise, looking at the %v face",
		"turn the whole cube half way round, looking at the %v face",
	}
)

// MoveWords says a move for someone who knows no notation. Faces are named by
// the colours of their centres in the position before it.
func (s *Scheme) MoveWords(m cube.Move, before cube.State, colours [6]cube.Face) string {
	colour := s.Names[colours[before.At(algebra.CentreOf(m.Face())).Face()]]
	side := text.Sides[m.Face()]
	switch _, lo, hi := m.Layers(); {
	case hi-lo == 2:
		return text.Say(rotation.of(m), colour)
	case hi-lo == 1:
		return text.Say(wideTurn.of(m), colour, side)
	case lo == 0:
		return text.Say(sliceTurn.of(m), colour, side)
	}
	return text.Say(faceTurn.of(m), colour, side)
}

// TimelineWords is MoveWords for a move of a timeline.
func (s *Scheme) TimelineWords(line *player.Timeline, move int) string {
	return s.MoveWords(line.Moves[move], line.At(move), line.Colours)
}

// StepWords adds to a step's sentence the colours of its piece, which the solver does not know.
func (s *Scheme) StepWords(step *player.Step, colours [6]cube.Face) string {
	placing := step.Placing.List()
	if len(placing) == 0 || step.Placing != algebra.PieceOf(placing[0]) {
		return step.Text.String()
	}
	var names []text.Phrase
	for _, home := range placing[0].Piece() {
		names = append(names, s.Names[colours[home.Face()]])
	}
	return text.Capital(text.Say("%v. %v", text.Join("%v-%v", names...), step.Text))
}

// Length is the number of moves as the window counts them: rotations count only when there is nothing else.
func Length(moves cube.Moves) int {
	if n := algebra.STM.Length(moves); n > 0 {
		return n
	}
	return len(moves)
}
