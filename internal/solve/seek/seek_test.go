package seek

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

func spaceOf(turns string) (*Space, cube.Moves) {
	var moves cube.Moves
	var steps []Step
	for _, m := range algebra.MustParse(turns) {
		for times := 1; times < algebra.Order(algebra.Effect(m)); times++ {
			moves = append(moves, m.Times(times))
			steps = append(steps, Step{algebra.Effect(m.Times(times)), 1, TurnFamily(m)})
		}
	}
	return NewSpace(steps, TurnsFollow), moves
}

func only(t *testing.T, what string) pattern.Goal {
	t.Helper()
	goal, err := pattern.ParseOnly(what)
	if err != nil {
		t.Fatal(err)
	}
	return goal
}

func TestTablesHaveThePublishedDepths(t *testing.T) {
	for _, c := range []struct {
		what, turns string
		want        []int
	}{
		{"eo", "U R F D L B", []int{1, 2, 25, 202, 620, 900, 285, 13}},
		{"cross", "U R F D L B", []int{1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102}},
		{"corners", "R U F", []int{1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644}},
	} {
		space, _ := spaceOf(c.turns)
		classes := classesOf(only(t, c.what).Pattern)
		var halves [2]part // of the classes
		for i, class := range classes {
			if c.what == "cross" {
				halves[i/2] = halves[i/2].with(class)
			} else {
				halves[min(i, 1)] = halves[min(i, 1)].with(class)
			}
		}
		table, err := space.newTable(t.Context(),
			space.coordinateOf(halves[0].partKey, largestPart), space.coordinateOf(halves[1].partKey, largestPart))
		got := make([]int, unreachable+1)
		for _, distance := range table.distances {
			got[distance]++
		}
		if err != nil || !slices.Equal(got[:len(c.want)+1], append(c.want, 0)) {
			t.Errorf("%s: got %v, %v; want %v", c.what, got[:len(c.want)+1], err, c.want)
		}
	}
}

// distanceByBreadth is a plain breadth-first search, which gives up beyond a depth.
func distanceByBreadth(s cube.State, goal pattern.Goal, moves cube.Moves, deepest int) int {
	widened := goal.Widened()
	seen := map[cube.State]bool{s: true}
	layer := []cube.State{s}
	for depth := 0; depth <= deepest; depth++ {
		var next []cube.State
		for _, s := range layer {
			if widened.MetBy(s) && goal.MetBy(s) {
				return depth
			}
			for i := 0; i < len(moves) && depth < deepest; i++ {
				if after := s.Apply(moves[i]); !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
		}
		layer = next
	}
	return -1
}

func TestTheFirstWayIsAsShortAsAPlainSearchFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	goals := []string{"eo DF DB", "UF DFR", "cross FR FL BL BR DFR DFL DBL DBR", "corners edges"}
	for _, step := range pattern.Steps {
		goals = append(goals, step.Name)
	}
	for turns, length := range map[string]int{"U R F D L B": 4, "R U": 8, "U R2 F2": 8} {
		space, moves := spaceOf(turns)
		for _, what := range goals {
			goal := only(t, what)
			search := space.Target(goal).NewSearch()
			for range 3 {
				var s cube.State
				for range length {
					s = s.Apply(moves[rng.IntN(len(moves))])
				}
				got := -1
				for cost := 0; got < 0 && cost <= length && search.From(s); cost++ {
					err := search.Each(t.Context(), cost, func([]int) bool {
						got = cost
						return false
					})
					if err != nil {
						t.Fatal(err)
					}
				}
				if want := distanceByBreadth(s, goal, moves, length); got != want {
					t.Errorf("%s by %s from %v: got %d, want %d", what, turns, s, got, want)
				}
			}
		}
	}
}

func TestTheWaysDoNotDependOnTheTables(t *testing.T) {
	space, _ := spaceOf("U R F D L B")
	search := space.Target(only(t, "first-block")).NewSearch()
	search.From(cube.Random(rand.New(rand.NewPCG(2, 2))))
	var lists [2][][]int
	for i := range lists {
		err := search.Each(t.Context(), 8, func(path []int) bool {
			lists[i] = append(lists[i], slices.Clone(path))
			return true
		})
		if err != nil || search.improve(t.Context(), new(int64(1<<60))) != nil {
			t.Fatal(err)
		}
	}
	if len(lists[0]) == 0 || search.guide.Load().built == 0 || !slices.EqualFunc(lists[0], lists[1], slices.Equal) {
		t.Errorf("%d ways, and then %d", len(lists[0]), len(lists[1]))
	}
}
