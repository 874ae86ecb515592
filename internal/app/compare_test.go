package app

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/widget"
)

func (u *user) compareTexts(a, b string) {
	for key, text := range map[string]string{"a": a, "b": b} {
		u.write(key)
		u.enterText(text)
	}
}

func TestCompareOpensOnRUAgainstUR(t *testing.T) {
	u := newUser(t, Config{})
	u.openTab(compareTab)
	u.sees("Different elements")
	u.sees("cycle type 15, 7, 7, 3;  order 105")
	u.atEverySize()
	u.click("Repeat")
	u.comparePlayer().Seek(2 * 21)
	u.atEverySize()
	u.sees("Played 21×: 3 of 4 cycles home")
	u.write(" ")
	u.wait(1000)
	u.sees("Played 105×: 4 of 4 cycles home")
}

func TestCompareGoesByPermutationsNotColours(t *testing.T) {
	u := newUser(t, Config{})
	u.openTab(compareTab)
	u.compareTexts("[R, L] R2", "L R' L' R'")
	u.sees("The same element")
	u.compareTexts("x2", "y4") // both look solved
	u.sees("Different elements: 52 of")
	u.atEverySize()
	u.compareTexts("R", "U Q")
	u.sees("column 3")
}

func TestCommutatorsAndConjugates(t *testing.T) {
	u := newUser(t, Config{})
	u.openTab(compareTab)
	u.compareTexts("R", "U")
	u.click("[A, B]")
	u.sees("both move 8 stickers, and the commutator moves 18")
	u.sees("A R B U A' R' B' U'")
	u.atEverySize()
	u.click("[A: B]")
	u.atEverySize()
	conjugate := u.compare.halves[1]
	for _, cycle := range conjugate.facts.Cycles {
		if conjugate.effect.Where(cycle[0]) != cycle[1] {
			t.Errorf("%v is not a cycle of R U R'", cycle)
		}
	}
	u.wait(0.7 * 1.5) // B alone is played while the conjugate plays B
	if left, right := u.compare.halves[0].player.Frame(), conjugate.player.Frame(); left.Move != cube.U.Turn(1) || left.Move != right.Move {
		t.Errorf("the halves are at %v and %v", left.Move, right.Move)
	}
	u.point(widget.Named("dial of B"))
	u.looksRight()
}
