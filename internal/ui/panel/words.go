package panel

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/solve/rules"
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

// StepWords adds to a step's sentence the colours, which the solver does not know.
func (s *Scheme) StepWords(line *player.Timeline, step *player.Step) string {
	words := step.Text
	if rule, _ := rules.Named(step.Rule); rule != nil {
		words = rule.Words(s.RuleColours(line.ColoursAt(step.First)))
	}
	piece := s.PieceColours(step.Placing, line.Colours)
	if piece.IsZero() {
		return words.String()
	}
	return text.Capital(text.Say("%v. %v", piece, words))
}

// RuleColours names the colours of the bottom and the top.
func (s *Scheme) RuleColours(held [6]cube.Face) rules.Colours {
	return rules.Colours{First: s.Names[held[cube.D]], Last: s.Names[held[cube.U]]}
}

// PieceColours names a piece, or a corner and its edge, as in "white-green". It is empty for any other stickers.
func (s *Scheme) PieceColours(stickers algebra.Set, colours [6]cube.Face) text.Message {
	const pair = int(algebra.Corner + algebra.Edge)
	homes := stickers.List()
	if len(homes) == pair {
		homes = slices.DeleteFunc(homes, func(home cube.Sticker) bool { return algebra.KindOf(home) != algebra.Edge })
	}
	if len(homes) == 0 || algebra.SetOf(homes...) != algebra.PieceOf(homes[0]) {
		return text.Message{}
	}
	var names []text.Phrase
	for _, home := range homes[0].Piece() {
		names = append(names, s.Names[colours[home.Face()]])
	}
	return text.Join("%v-%v", names...)
}

// Length is the number of moves as the window counts them: rotations count only when there is nothing else.
func Length(moves cube.Moves) int {
	if n := algebra.STM.Length(moves); n > 0 {
		return n
	}
	return len(moves)
}
