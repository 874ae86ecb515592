package explain_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/explain"
)

func after(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func pick(rng *rand.Rand, from cube.Moves, n int) (moves cube.Moves) {
	for range n {
		moves = append(moves, from[rng.IntN(len(from))].Times(1+rng.IntN(3)))
	}
	return moves
}

func byLabel(rows []explain.Row) map[string]string {
	texts := map[string]string{}
	for _, row := range rows {
		texts[row.Label] = row.Text
	}
	return texts
}

const everyLetter = "R L M r l x U D E u d y F B S f b z"

func TestRows(t *testing.T) {
	type rows = map[string]string
	for text, want := range map[string]rows{
		"R U":                {"Cycle type": "15, 7, 7, 3", "Order": "105", "Inverse": "U' R'", "Centres": ""},
		"[R, L]":             {"Order": "1", "Stickers": "none", "Simplified": "none", "Subgroup": "G4 = {1}"},
		"[R, U]":             {"Cycle type": "6, 6, 3, 3", "Order": "6", "Parity": "corners even, edges even"},
		"F [R, U] F'":        {"Cycle type": "6, 6, 3, 3"},
		"R U R' U R U2 R'":   {"Order": "6", "Length": "7 HTM, 8 QTM"},
		"[U2, R F' D2 F R']": {"Corners": "UBR twisted clockwise; UFL twisted anticlockwise", "Edges": "none"},
		"[R2: [R' B' R, F2]]": {"Corners": "UBR → UFL → UFR", "Edges": "none",
			"Simplified": "R B' R F2 R' B R F2 R2"},
		"[R2 U: [S', U2]]":         {"Corners": "none", "Edges": "UB → UR → UF", "Centres": ""},
		"(S U)4 (S U')4":           {"Corners": "none", "Edges": "UB flipped; UF flipped", "Length": "24 HTM, 24 QTM"},
		"(S U)4":                   {"Corners": "none", "Edges": "UB flipped; UR flipped; DL flipped; DR flipped"},
		"R' U' R U R U R U' R' U'": {"Corners": "none", "Edges": "UL → UF → DR"},
		"[R, U] [F', U']":          {"Order": "15"},
		"R U2 D' B D'":             {"Order": "1260"},
		"U": {"Stickers": "(U1 U3 U9 U7) (U2 U6 U8 U4) (R1 F1 L1 B1) (R2 F2 L2 B2) (R3 F3 L3 B3)",
			"Parity": "corners odd, edges odd", "Subgroup": "G2 = ⟨U, D, L2, R2, F2, B2⟩"},
		"M": {"Corners": "none", "Edges": "UB → UF → DF → DB", "Centres": "U → F → D → B",
			"Parity": "corners even, edges even, relative to the centres"},
		"x":          {"Centres": "U → B → D → F (the whole cube is rotated)", "Order": "4", "Length": "0 HTM, 0 QTM"},
		"M2 y2 r2 U": {"Length": "4 HTM, 7 QTM"},
		"R L R":      {"Simplified": "R2 L", "Length": "3 HTM, 3 QTM (simplified: 2 HTM, 3 QTM)"},
		"U R M' D":   {"Simplified": "U r D"},
	} {
		moves := algebra.MustParse(text)
		got := byLabel(slices.Concat(explain.MoveRows(moves, 0), explain.Of(after(text)).Rows()))
		for label, want := range want {
			if got[label] != want {
				t.Errorf("%s: %s is %q, want %q", text, label, got[label], want)
			}
		}
	}
}

func TestEqualAndUnequalEffects(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		equal bool
	}{
		{"R U", "U R", false},
		{"[R2 U: [S', U2]]", "R2 U F B' R2 B F' U R2", true},
		{"(S U)4", "F' B L F' B D F' B R F' B U", true},
	} {
		a := explain.Of(after(c.a))
		b := explain.Of(after(c.b))
		if reflect.DeepEqual(a.Rows(), b.Rows()) != c.equal {
			t.Errorf("%s and %s: want equal = %t", c.a, c.b, c.equal)
		}
	}
}

func TestWhichPiecesMove(t *testing.T) {
	for _, text := range []string{"F [R, U] F'", "R U R' U R U2 R'"} {
		e := explain.Of(after(text))
		for _, c := range slices.Concat(e.Corners.Cycles, e.Edges.Cycles) {
			if slices.ContainsFunc(c.Slots, func(slot string) bool { return slot[0] != 'U' }) {
				t.Errorf("%s leaves the top layer: %v", text, c)
			}
		}
	}
	edges := explain.Of(after("[R, U] [F', U']")).Edges.Cycles
	if len(edges) != 1 || strings.Join(slices.Sorted(slices.Values(edges[0].Slots)), " ") != "FR UB UF UL UR" {
		t.Errorf("edges %v", edges)
	}
}

func TestTwistsAndFlipsAgreeWithPieces(t *testing.T) {
	corners := strings.Fields("UFR UFL UBL UBR DFR DFL DBL DBR")
	edges := strings.Fields("UR UF UL UB DR DF DL DB FR FL BL BR")
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		s := cube.Random(rng)
		p, e := s.Pieces(), explain.Of(s)
		var got cube.Pieces
		for _, turn := range e.Corners.Turned {
			got.Twists[slices.Index(corners, turn.Slot)] = uint8(turn.Amount)
		}
		for _, turn := range e.Edges.Turned {
			got.Flips[slices.Index(edges, turn.Slot)] = uint8(turn.Amount)
		}
		if got.Twists != p.Twists || got.Flips != p.Flips {
			t.Fatalf("%v: got %v, want %v", s, got, p)
		}
	}
}

func TestUnreachablePosition(t *testing.T) {
	p := cube.State{}.Pieces()
	p.Edges[0], p.Edges[1] = 1, 0
	p.Flips[0] = 1
	s, err := p.State()
	got := byLabel(explain.Of(s).Rows())
	if err != nil || got["Edges"] != "UR → UF (flipped each time round)" ||
		!strings.HasPrefix(got["Subgroup"], "none") ||
		got["Invariants"] != "twists sum to 0 mod 3, flips to 1 mod 2, parities are unequal" {
		t.Errorf("%v, %v", got, err)
	}
}

func TestOrderByRepeating(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	all := algebra.MustParse(everyLetter)
	for i := range 300 {
		s := algebra.Effect(pick(rng, all, i%20)...)
		order := 1
		for power := s; power != (cube.State{}); power = power.Then(s) {
			order++
		}
		if got := explain.Of(s).Order; got != order {
			t.Fatalf("%v: order %d, want %d", s, got, order)
		}
	}
}

func TestLongSequencesAreCut(t *testing.T) {
	got := byLabel(explain.MoveRows(algebra.MustParse("R R U F"), 3))
	if got["Moves"] != "R R U …" || got["Simplified"] != "R2 U F" || got["Inverse"] != "F' U' R' …" {
		t.Errorf("%v", got)
	}
}

func TestEachCycleOfPiecesHasALine(t *testing.T) {
	for _, row := range explain.Of(after("(S U)4 (S U')4")).Rows() {
		want := []string{row.Text}
		if row.Label == "Edges" {
			want = []string{"UB flipped", "UF flipped"}
		}
		if !slices.Equal(row.Lines, want) {
			t.Errorf("%s has the lines %q, want %q", row.Label, row.Lines, want)
		}
	}
}
