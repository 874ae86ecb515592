package goal

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/seek"
	"ringcube/internal/text"
)

// Turns says how far each face may turn: 1 freely, 2 by halves, 0 not at all.
type Turns [6]int

// AllTurns lets every face turn freely.
var AllTurns = Turns{1, 1, 1, 1, 1, 1}

// ParseTurns reads a list such as "U, R, F2", with or without angle brackets. An empty one allows all.
func ParseTurns(list string) (t Turns, err error) {
	if list == "" {
		return AllTurns, nil
	}
	moves, err := cube.ParseMoves(strings.Trim(list, "<>⟨⟩〈〉 "))
	if err != nil {
		return t, err
	}
	for _, m := range moves {
		isOfAFace := func(f cube.Face) bool { return algebra.SameLayers(m, f.Turn(1)) }
		if !slices.ContainsFunc(algebra.Faces[:], isOfAFace) {
			return t, text.Errorf("%v is not a face; name some of U R F D L B, in capitals, "+
				"or use find, which takes any moves", m.String())
		}
		if t[m.Face()] != 1 {
			t[m.Face()] = max(m.Turns(), -m.Turns())
		}
	}
	if len(moves) == 0 {
		return t, text.Errorf("name at least one face, as in R,U")
	}
	return t, nil
}

// Generators returns the least turn of each face that may turn.
func (t Turns) Generators() (moves cube.Moves) {
	for _, face := range algebra.Faces {
		if t[face] > 0 {
			moves = append(moves, face.Turn(t[face]))
		}
	}
	return moves
}

// String writes the turns as [ParseTurns] reads them.
func (t Turns) String() string { return strings.ReplaceAll(t.Generators().String(), " ", ", ") }

func (t Turns) group() (gens []subgroup.Generator) {
	for _, m := range t.Generators() {
		gens = append(gens, seek.GeneratorOf(m))
	}
	return gens
}

// within returns those that keep to halves off an axis.
func (t Turns) within(axis cube.Axis) Turns {
	for _, face := range algebra.Faces {
		if t[face] > 0 && algebra.AxisOf(face.Turn(1)) != axis {
			t[face] = 2
		}
	}
	return t
}

func (t Turns) allows(m cube.Move) bool { return t[m.Face()] > 0 && m.Turns()%t[m.Face()] == 0 }

// moves lists every move that is allowed, the cheapest first.
func (t Turns) moves(metric algebra.Metric) (moves cube.Moves) {
	for _, face := range algebra.Faces {
		for _, turns := range []int{1, -1, 2} {
			if m := face.Turn(turns); t.allows(m) {
				moves = append(moves, m)
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b cube.Move) int { return cost(metric, a) - cost(metric, b) })
	return moves
}

func cost(metric algebra.Metric, moves ...cube.Move) int { return metric.Length(moves) }

// A leg is a target, and the moves that its search may use.
type leg struct {
	*seek.Target
	space *seek.Space
	moves cube.Moves
}

func newLeg(goal pattern.Goal, turns Turns, metric algebra.Metric) *leg {
	l := &leg{moves: turns.moves(metric)}
	var steps []seek.Step
	for _, m := range l.moves {
		steps = append(steps, seek.Step{Effect: algebra.Effect(m), Cost: cost(metric, m), Family: seek.TurnFamily(m)})
	}
	l.space = seek.NewSpace(steps, seek.TurnsFollow)
	l.Target = l.space.Target(goal)
	return l
}

func (l *leg) spell(path []int) cube.Moves {
	moves := make(cube.Moves, len(path))
	for i, step := range path {
		moves[i] = l.moves[step]
	}
	return moves
}
