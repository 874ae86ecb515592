package compare

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/screen/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type user struct{ *screentest.Alone }

func open(t *testing.T) user { return user{screentest.Open(t, Tab, 1)} }

func (u user) restart() user { return user{u.Restart()} }

func (u user) halves() *[2]half { return &u.Screen.(*compareScreen).answer.halves }

func (u user) compare(a, b string) {
	u.Write("a")
	u.Enter(a)
	u.Write("b")
	u.Enter(b)
}

func (u user) pair(id document.Pairing) {
	u.Helper()
	u.ClickOn(pairingID.At(slices.IndexFunc(pairings, func(p pairing) bool { return p.id == id })))
}

func TestItOpensOnRUAgainstUR(t *testing.T) {
	u := open(t)
	u.Sees("Different elements")
	u.Sees("4 loops; order 105")
	u.Sees("Follow the sticker")
	u.AtEverySize()
}

func TestRepeatingBringsEveryCycleHome(t *testing.T) {
	u := open(t)
	u.Click(repeatID)
	u.Screen.Player().Seek(2 * 21)
	u.AtEverySize()
	u.Sees("Played 21× of 105: 3 of 4 loops home")
	u.Write(" ")
	u.Wait(1000)
	u.Sees("Played 105× of 105: 4 of 4 loops home")
}

func TestTooLongARepeatIsRefused(t *testing.T) {
	u := open(t)
	u.compare("(R U)5003", "U")
	u.Click(repeatID)
	u.Sees("10,006 moves 105 times over is more than the limit")
}

func TestItGoesByPermutationsNotColours(t *testing.T) {
	u := open(t)
	u.compare("[R, L] R2", "L R' L' R'")
	u.Sees("The same element")
	u.compare("x2", "y4") // both look solved
	u.Sees("Different elements: 52 of")
	u.AtEverySize()
}

func TestAFaultIsPlaced(t *testing.T) {
	u := open(t)
	u.compare("R", "U Q")
	u.Sees("column 3")
	u.AtEverySize()
}

func TestCommutator(t *testing.T) {
	u := open(t)
	u.compare("R", "U")
	u.pair(document.Commutator)
	u.Sees("share 8 places, and the commutator moves 18")
	u.Sees("A R B U A' R' B' U'")
	u.AtEverySize()
	u.Shows("R U R' U'")
	u.compare("R", "L")
	u.Sees("A and B commute")
}

func TestAConjugateHasTheCyclesOfBAndKeepsStepWithIt(t *testing.T) {
	u := open(t)
	u.compare("R", "U")
	u.pair(document.Conjugate)
	u.AtEverySize()
	plain, conjugate := u.halves()[0], u.halves()[1]
	if got := len(conjugate.loops); got != 5 {
		t.Errorf("R U R' has %d cycles", got)
	}
	for _, loop := range conjugate.loops {
		if cycle := loop.Places; conjugate.perm.To(cycle[0]) != cycle[1] {
			t.Errorf("%v is not a cycle of R U R'", cycle)
		}
	}
	u.Wait(1.5 * pace)
	left := plain.player.Frame().Move
	right := conjugate.player.Frame().Move
	if left != cube.U.Turn(1) || right != left {
		t.Errorf("the halves are at %v and %v", left, right)
	}
}

func TestAClickOnTheFollowersStripMovesBoth(t *testing.T) {
	u := open(t)
	u.compare("R F", "U")
	u.pair(document.Conjugate)
	u.Press("Home")
	u.ClickOn(chipIDs[0].At(0))
	u.Shows("R F U")
}

func TestPointingAtALoopLightsItAlone(t *testing.T) {
	u := open(t)
	s := u.Screen.(*compareScreen)
	u.Point(loopIDs[1].At(3))
	u.LooksRight()
	left := s.look(0).Pointed
	right := s.look(1).Pointed
	if left != 0 || right.Len() != 3 {
		t.Errorf("the halves light %d and %d places", left.Len(), right.Len())
	}
}

func TestTheWitnessTellsTheHalvesApartAndAnotherCanBePicked(t *testing.T) {
	u := open(t)
	witness, _ := u.Screen.(*compareScreen).witness()
	if u.halves()[0].effect.Where(witness) == u.halves()[1].effect.Where(witness) {
		t.Errorf("%v ends in the same place", witness)
	}
	u.ClickOn(screentest.Sticker("net", cube.D, 1))
	u.restart().Sees("Both take the sticker D1 to the place D1")
}

func TestRestart(t *testing.T) {
	u := open(t)
	u.compare("R F", "U2")
	u.pair(document.BThenA)
	u.Click(differencesID)
	u.Press("End", "←")
	u.Shows("U2 R")
	u = u.restart()
	u.Shows("U2 R")
	if s := u.Screen.(*compareScreen); !s.showDifferences {
		t.Error("the differences have gone off")
	}

	u.Click(repeatID)
	u.Press("Home")
	u.restart().Sees("loops home")
}

func TestRestartKeepsAFaultyText(t *testing.T) {
	u := open(t)
	u.compare("R", "U Q")
	u.Press("Home")
	u = u.restart()
	u.Sees("U Q")
	u.Sees("column 3")
}

func TestRandomInput(t *testing.T) { open(t).Monkey(1, 600) }
