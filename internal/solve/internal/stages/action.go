package stages

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// An Action is a turn, or a sequence that a person makes as one.
type Action struct {
	name  text.Message // empty unless it is an algorithm, which is played as it is written
	moves cube.Moves
	cost  int
	to    algebra.Perm
	moved algebra.Set
}

func newAction(name text.Message, moves cube.Moves) Action {
	effect := algebra.Effect(moves...)
	return Action{
		name:  name,
		moves: moves,
		cost:  algebra.STM.Length(moves),
		to:    algebra.PermOf(effect),
		moved: algebra.Moved(effect),
	}
}

func unnamed(moves ...cube.Move) Action { return newAction(text.Message{}, moves) }

func (a *Action) isAlgorithm() bool { return !a.name.IsZero() }

// Turns returns every power of each of the moves, as in "U R M F2".
func Turns(notation string) (actions []Action) {
	for _, m := range algebra.MustParse(notation) {
		actions = append(actions, unnamed(m))
		if m.Turns()%2 != 0 {
			actions = append(actions, unnamed(m.Inverse()), unnamed(m.Times(2)))
		}
	}
	return actions
}

// FaceTurns returns the eighteen turns of the faces.
func FaceTurns() []Action { return Turns("U R F D L B") }

// sides are the faces in the order in which y brings them to the front.
var sides = []cube.Face{cube.F, cube.R, cube.B, cube.L}

// A hand is 1 for a sequence as it is written, and -1 for its mirror image.
type hand int

// Triggers returns short sequences of face turns, which a person sees rather
// than learns, from all four sides and with either hand. Commas part them.
func Triggers(notations string) (actions []Action) {
	for notation := range strings.SplitSeq(notations, ",") {
		moves := algebra.MustParse(notation)
		for front := range sides {
			for _, h := range []hand{1, -1} {
				actions = append(actions, unnamed(fromSide(moves, front, h)...))
			}
		}
	}
	return actions
}

// fromSide returns face turns as they are made with one of the sides in front.
func fromSide(moves cube.Moves, front int, h hand) (made cube.Moves) {
	const round = 4 // sides, and quarter turns
	for _, m := range moves {
		face := m.Face()
		if side := slices.Index(sides, face); side >= 0 {
			face = sides[(round+front+int(h)*side)%round]
		}
		made = append(made, face.Turn((round+int(h)*m.Turns())%round))
	}
	return made
}

// Algorithm returns a named sequence.
func Algorithm(name text.Message, moves cube.Moves) []Action {
	return []Action{newAction(name, join(moves))}
}

// caseCost is about the length of a last-layer algorithm.
const caseCost = 10

// Case returns an algorithm that is one of a full set. It costs the same as the
// others however long it is, so that two short ones never stand in for it.
func Case(name text.Message, moves cube.Moves) []Action {
	a := newAction(name, join(moves))
	a.cost = caseCost
	return []Action{a}
}

func conjugate(setup, moves cube.Moves) cube.Moves {
	return slices.Concat(setup, moves, setup.Inverse())
}

// join is [algebra.Join], but a half turn that is made of two quarters goes
// clockwise as seen from R, U or F, whichever way they went.
func join(moves cube.Moves) (joined cube.Moves) {
	for _, m := range moves {
		last := len(joined) - 1
		if last < 0 || !algebra.SameLayers(joined[last], m) {
			joined = append(joined, m)
			continue
		}
		sum := algebra.Join(cube.Moves{joined[last], m})
		if len(sum) == 1 && sum[0].Quarters() == -2 {
			sum = sum.Inverse()
		}
		joined = append(joined[:last], sum...)
	}
	return joined
}
