package stages

import (
	"fmt"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// places says where each sticker is, or where each is sent.
type places [cube.NumStickers]cube.Sticker

func placesOf(s cube.State) (p places) {
	to := s.Inverse() // once: Where would invert for each sticker
	for home := range cube.NumStickers {
		p[home] = to.At(home)
	}
	return p
}

// An Action is a turn, or a sequence that a person makes as one.
type Action struct {
	name  string // empty unless it is an algorithm, which is played as it is written
	moves cube.Moves
	cost  int
	to    places
	moved stickerSet
}

func newAction(name string, moves cube.Moves) Action {
	a := Action{name: name, moves: moves, cost: algebra.STM.Length(moves), to: placesOf(cube.State{}.Apply(moves...))}
	for s := range cube.NumStickers {
		if a.to[s] != s {
			a.moved |= setOf(s)
		}
	}
	return a
}

// Parse reads moves that are part of a method, and so panics if it cannot.
func Parse(notation string) cube.Moves {
	moves, err := cube.ParseMoves(notation)
	if err != nil {
		panic(err)
	}
	return moves
}

// Turns returns every power of each of the moves, as in "U R M F2".
func Turns(notation string) (actions []Action) {
	for _, m := range Parse(notation) {
		actions = append(actions, newAction("", cube.Moves{m}))
		if m.Turns()%2 != 0 {
			actions = append(actions, newAction("", cube.Moves{m.Inverse()}), newAction("", cube.Moves{m.Times(2)}))
		}
	}
	return actions
}

// Triggers returns short sequences of face turns, which a person sees rather
// than learns, from all four sides and with either hand. Commas part them.
func Triggers(notations string) (actions []Action) {
	sides := []cube.Face{cube.F, cube.R, cube.B, cube.L}
	for notation := range strings.SplitSeq(notations, ",") {
		for shift := range sides {
			for _, hand := range []int{1, -1} {
				moves := Parse(notation)
				for i, m := range moves {
					face := m.Face()
					if side := slices.Index(sides, face); side >= 0 {
						face = sides[(4+shift+hand*side)%4]
					}
					moves[i] = face.Turn((4 + hand*m.Turns()) % 4)
				}
				actions = append(actions, newAction("", moves))
			}
		}
	}
	return actions
}

// Algorithm returns a named sequence.
func Algorithm(name string, moves cube.Moves) []Action {
	return []Action{newAction(name, merged(moves))}
}

// Case returns an algorithm that is one of a full set. It costs the same as the
// others however long it is, so that two short ones never stand in for it.
func Case(name string, moves cube.Moves) []Action {
	a := newAction(name, moves)
	a.cost = 10
	return []Action{a}
}

// FromAnySide returns an algorithm four times: the cube is turned to bring each
// side to the front, and turned back afterwards.
func FromAnySide(name string, moves cube.Moves) []Action {
	actions := Algorithm(name, moves)
	for i, side := range []cube.Face{cube.R, cube.B, cube.L} {
		y := cube.Moves{Parse("y")[0].Times(i + 1)}
		held := fmt.Sprintf("%s with the %s face in front", name, faceWords[side])
		actions = append(actions, Algorithm(held, conjugate(y, moves))...)
	}
	return actions
}

func conjugate(setup, moves cube.Moves) cube.Moves {
	return slices.Concat(setup, moves, setup.Inverse())
}

func sameLayers(a, b cube.Move) bool {
	axis, lo, hi := a.Layers()
	axis2, lo2, hi2 := b.Layers()
	return axis == axis2 && lo == lo2 && hi == hi2
}

// merged joins neighbouring turns of the same layers.
func merged(moves cube.Moves) (out cube.Moves) {
	for _, m := range moves {
		last := len(out) - 1
		if last < 0 || !sameLayers(out[last], m) {
			out = append(out, m)
			continue
		}
		axis, lo, hi := m.Layers()
		quarters := (out[last].Quarters() + m.Quarters() + 4) % 4
		if out = out[:last]; quarters != 0 {
			out = append(out, cube.LayerTurn(axis, lo, hi, 1).Times(quarters))
		}
	}
	return out
}
