package algebra

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
)

const everyLetter = "R L M r l x U D E u d y F B S f b z"

func pick(rng *rand.Rand, from cube.Moves, n int) (moves cube.Moves) {
	for range n {
		moves = append(moves, from[rng.IntN(len(from))].Times(1+rng.IntN(3)))
	}
	return moves
}

// mergeSlowly joins two turns of a face with only its opposite between, until none are left.
func mergeSlowly(moves cube.Moves) cube.Moves {
	for i, a := range moves {
		for j := i + 1; j < len(moves) && moves[j].Face()%3 == a.Face()%3; j++ {
			if moves[j].Face() == a.Face() {
				merged := slices.Clone(moves)
				merged[i] = a.Face().Turn(a.Turns() + moves[j].Turns())
				merged[j] = cube.Move{}
				return mergeSlowly(slices.DeleteFunc(merged, func(m cube.Move) bool { return m.Turns() == 0 }))
			}
		}
	}
	return moves
}

func TestSimplifyFaceTurns(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	faces := MustParse("R L U D F B")
	for i := range 1000 {
		moves := pick(rng, faces[:2+i%5], i%30)
		got, want := Simplify(moves), mergeSlowly(moves)
		if Effect(got...) != Effect(want...) || len(got) != len(want) || QTM.Length(got) != QTM.Length(want) {
			t.Fatalf("%v: got %v, want %v", moves, got, want)
		}
	}
}

func TestSimplifyAnyMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	all := MustParse(everyLetter)
	fewest := map[cube.State]int{{}: 0} // moves on the first axis, by breadth-first search
	for queue := []cube.State{{}}; len(queue) > 0; queue = queue[1:] {
		for i := range 6 * 3 {
			next := queue[0].Apply(all[i/3].Times(1 + i%3))
			if _, met := fewest[next]; !met {
				fewest[next] = fewest[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	for i := range 1500 {
		letters := 6 * (1 + i%3)
		moves := pick(rng, all[:letters], rng.IntN(20))
		given := slices.Clone(moves)
		got := Simplify(moves)
		if Effect(got...) != Effect(given...) || !slices.Equal(moves, given) ||
			HTM.Length(got) > HTM.Length(given) || QTM.Length(got) > QTM.Length(given) {
			t.Fatalf("%v becomes %v", given, got)
		}
		// A third move may stay where two would be longer in HTM.
		if least := fewest[Effect(given...)]; letters == 6 && len(got) != least && (least != 2 || len(got) != 3) {
			t.Fatalf("%v becomes %v, but %d moves would do", given, got, least)
		}
		if left := Simplify(slices.Concat(moves, got.Inverse())); len(left) > 0 {
			t.Fatalf("%v and its inverse leave %v", moves, left)
		}
	}
}
