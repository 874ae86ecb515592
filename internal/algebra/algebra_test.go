package algebra

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
)

func TestPermsMultiplyAsStatesDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		s, u := cube.Random(rng), cube.Random(rng)
		p, q := PermOf(s), PermOf(u)
		if p.Then(&q) != PermOf(s.Then(u)) || p.Inverse() != PermOf(s.Inverse()) || p[7] != s.Where(7) {
			t.Fatalf("%v and %v", s, u)
		}
	}
}

func TestOrdersAndStickersMoved(t *testing.T) {
	for moves, want := range map[string][2]int{"": {1, 0}, "U": {4, 20}, "R U": {105, 32}, "[R, U]": {6, 18}} {
		s := Effect(MustParse(moves)...)
		if got := [2]int{Order(s), Moved(s).Len()}; got != want {
			t.Errorf("%q: got %v, want %v", moves, got, want)
		}
	}
}

func TestThereAre24GripsAndEachIsKnownByItsCentres(t *testing.T) {
	seen := map[cube.State]bool{}
	for _, grip := range Grips {
		seen[grip.State] = true
		if !grip.State.Solved() || GripOf(grip.State.Apply(MustParse("R U")...)).State != grip.State {
			t.Errorf("%v is not a grip", grip.Moves)
		}
	}
	if len(seen) != 24 || len(Grips[0].Moves) > 0 {
		t.Errorf("%d grips, the first %v", len(seen), Grips[0].Moves)
	}
}

func TestNamesReadBack(t *testing.T) {
	for s := range cube.NumStickers {
		byPiece, _ := PieceNamed(PieceName(s))
		byName, _ := StickerNamed(s.String())
		if byPiece != s || byName != s || Round(First(s), Side(s)) != s || !slices.Contains(Pieces, First(s)) {
			t.Errorf("%v is called %s", s, PieceName(s))
		}
	}
	if s, _ := PieceNamed("RFU"); PieceName(s) != "RUF" || PieceName(First(s)) != "UFR" {
		t.Errorf("RFU is %v", s)
	}
	if _, ok := PieceNamed("UD"); ok || len(Pieces) != 26 {
		t.Errorf("UD is a piece, or there are %d", len(Pieces))
	}
}

func TestMetricsAndJoining(t *testing.T) {
	moves := MustParse("R2 M x u' E2")
	if got := [3]int{HTM.Length(moves), QTM.Length(moves), STM.Length(moves)}; got != [3]int{6, 9, 4} {
		t.Errorf("the lengths are %v", got)
	}
	if got := Notation(Join(MustParse("R U U' R L R F2'"))); got != "R2 L R F2'" {
		t.Errorf("joined to %s", got)
	}
}
