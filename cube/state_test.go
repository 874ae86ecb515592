package cube_test

import (
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

func order(s cube.State) int {
	n := 1
	for power := s; power != (cube.State{}); power = power.Then(s) {
		n++
	}
	return n
}

// pieceName spells the piece at a place as cubers do: U or D, then F or B, then R or L.
func pieceName(place cube.Sticker) (name string) {
	for _, f := range []cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L} {
		if slices.ContainsFunc(place.Piece(), func(s cube.Sticker) bool { return s.Face() == f }) {
			name += f.String()
		}
	}
	return name
}

// effect lists each disturbed piece as "from>to", in alphabetical order.
func effect(s cube.State) []string {
	var moved []string
	for home := range cube.NumStickers {
		if s.Where(home) != home {
			moved = append(moved, pieceName(home)+">"+pieceName(s.Where(home)))
		}
	}
	slices.Sort(moved)
	return slices.Compact(moved)
}

func TestSequences(t *testing.T) {
	for _, c := range []struct {
		moves, equals, effect string
		order                 int
		cycleType             []int
		topOnly               bool
	}{
		{moves: "R U", order: 105, cycleType: []int{3, 7, 7, 15}},
		{moves: "[R, L]", order: 1},
		{moves: "[R, U]", order: 6, cycleType: []int{3, 3, 6, 6}},
		{moves: "F [R, U] F'", order: 6, cycleType: []int{3, 3, 6, 6}, topOnly: true},
		{moves: "R U R' U R U2 R'", order: 6, topOnly: true},
		{moves: "[R2: [R' B' R, F2]]", order: 3, equals: "R B' R F2 R' B R F2 R2", effect: "UBR>UFL UFL>UFR UFR>UBR"},
		{moves: "[R2 U: [S', U2]]", order: 3, equals: "R2 U F B' R2 B F' U R2", effect: "UB>UR UF>UB UR>UF"},
		{moves: "[U2, R F' D2 F R']", order: 3, effect: "UBR>UBR UFL>UFL"},
		{moves: "(S U)4 (S U')4", order: 2, effect: "UB>UB UF>UF"},
		{moves: "(S U)4", order: 2, equals: "F' B L F' B D F' B R F' B U", effect: "DL>DL DR>DR UB>UB UR>UR"},
		{moves: "R' U' R U R U R U' R' U'", order: 3, effect: "DR>UL UF>DR UL>UF"},
		{moves: "[R, U] [F', U']", order: 15},
		{moves: "R U2 D' B D'", order: 1260},
	} {
		s := after(t, c.moves)
		if got := order(s); got != c.order {
			t.Errorf("%s has order %d, want %d", c.moves, got, c.order)
		}
		var lengths []int
		for _, cycle := range s.Cycles() {
			lengths = append(lengths, len(cycle))
		}
		slices.Sort(lengths)
		if c.cycleType != nil && !slices.Equal(lengths, c.cycleType) {
			t.Errorf("%s has cycle type %v, want %v", c.moves, lengths, c.cycleType)
		}
		if c.equals != "" && s != after(t, c.equals) {
			t.Errorf("%s differs from %s", c.moves, c.equals)
		}
		if got := strings.Join(effect(s), " "); c.effect != "" && got != c.effect {
			t.Errorf("%s does %s, want %s", c.moves, got, c.effect)
		}
		if c.topOnly && slices.ContainsFunc(effect(s), func(e string) bool { return e[0] != 'U' }) {
			t.Errorf("%s leaves the top layer: %v", c.moves, effect(s))
		}
	}
	if after(t, "R U") == after(t, "U R") {
		t.Error("R and U commute")
	}
}

func TestFiveEdgeCycle(t *testing.T) {
	s := after(t, "[R, U] [F', U']")
	var visited []string
	for place := cube.F.Sticker(6); !slices.Contains(visited, pieceName(place)); place = s.Where(place) {
		visited = append(visited, pieceName(place))
	}
	slices.Sort(visited)
	if strings.Join(visited, " ") != "FR UB UF UL UR" {
		t.Errorf("FR visits %v", visited)
	}
}

func TestGroupLaws(t *testing.T) {
	rng, all := seeded(), allMoves(t)
	for range 300 {
		a := pick(rng, all, rng.IntN(30))
		b := pick(rng, all, rng.IntN(30))
		sa := cube.State{}.Apply(a...)
		sb := cube.State{}.Apply(b...)
		if sa.Then(sb) != sa.Apply(b...) {
			t.Fatalf("Then differs from Apply for %v, then %v", a, b)
		}
		if sa.Inverse() != (cube.State{}).Apply(a.Inverse()...) || sa.Then(sa.Inverse()) != (cube.State{}) {
			t.Fatalf("the inverse of %v is wrong", a)
		}
		if err := sa.Check(); err != nil {
			t.Fatalf("%v: %v", a, err)
		}
	}
}

func TestRecentredInEveryGrip(t *testing.T) {
	grips := []cube.State{{}}
	for i := 0; i < len(grips); i++ {
		for _, m := range parse(t, "x y") {
			if next := grips[i].Apply(m); !slices.Contains(grips, next) {
				grips = append(grips, next)
			}
		}
	}
	if len(grips) != 24 {
		t.Fatalf("%d grips, want 24", len(grips))
	}
	rng := seeded()
	for _, grip := range grips {
		scramble := cube.Random(rng)
		held := grip.Then(scramble)
		if !grip.Solved() || held.Solved() || grip.Apply(cube.U.Turn(1)).Solved() {
			t.Errorf("Solved is wrong in grip %v", grip)
		}
		if held.Recentred() != scramble || held.Pieces() != scramble.Pieces() {
			t.Errorf("grip %v changes the scramble", grip)
		}
		if turned := scramble.Then(grip); !turned.Then(turned.Recentred().Inverse()).Solved() {
			t.Errorf("what solves the recentred cube does not solve it in grip %v", grip)
		}
	}
}
