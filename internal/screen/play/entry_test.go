package play

import (
	"strings"
	"testing"

	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/ui/panel"
)

const realCube = "BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL"

func TestTheWorkedExamplesPlayToSolved(t *testing.T) {
	for scramble, stages := range map[string][]string{
		"R' B2 D2 B2 D2 U B' L' F L2 B2 F R F' D U R2 F' L F2": {
			"1. DBFUR'L'D",
			"2. L2F2D2F | L2R2F'R'BR2B'R'B'",
			"3. L2B2 | U2LU2F2L2F2L'B2LB2L'",
			"4. R2U2 | R2D2F2U2B2D2F2B2L2B2L2B2",
		},
		"U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2": {
			"1. R D U' B2 L2 F",
			"2. R2 B2 D U' R U2 R L2 U L' U2 L U L",
			"3. D' F2 U' F2 B2 U2 B2 D' R2 D B2 D'",
			"4. D2 U2 L2 U2 R2 U2 B2 F2 L2 F2 U2 F2 U2 F2",
		},
	} {
		u := open(t)
		u.Enter(scramble)
		u.Enter(strings.Join(stages, "\n"))
		u.Sees("Stage 1")
		u.Shows("")
		u.Sees("Stage 4")
	}
}

func TestALinkPlaysWithItsStages(t *testing.T) {
	u := open(t)
	u.Enter("https://alg.cubing.net/?setup=F_R_U-&alg=U_R-_%2F%2F_cross%0AF-_%2F%2F_last_layer")
	u.Sees("cross")
	u.Sees("last layer")
	u.Shows("")
	u.Sees("Solved in 3 moves")
}

func TestLettersTypedInTheFieldTurnNothingUntilEnter(t *testing.T) {
	u := open(t)
	u.Write("/r u")
	u.Sees("2 moves. Press Enter to play.")
	u.Shows("")
	u.Press("Enter")
	u.Shows("r u")
	u.Write("f")
	u.Shows("r u F")
}

func TestSolveTakesWhatIsTypedAndABadTextChangesNothing(t *testing.T) {
	u := open(t)
	u.Click(panel.EntryID)
	u.Write("R Q")
	u.Click(SolveID)
	u.Sees("column 3")
	u.Shows("")
	u.Press("Backspace")
	u.Write("U")
	u.Click(SolveID)
	if line := u.player.Timeline(); line.Kind != player.Solution || line.At(0) != position("R U") {
		t.Errorf("the timeline has %v", line.Moves)
	}
}

func TestARealCubeIsShownAndAnImpossibleOneIsHandedOver(t *testing.T) {
	u := open(t)
	u.Enter(realCube)
	u.Enter("U" + realCube[1:])
	if got := u.player.Position().String(); got != realCube {
		t.Errorf("the cube is %s", got)
	}
	if len(u.Opened) != 1 || u.Opened[0].Screen() != document.MyCubeScreen {
		t.Errorf("it has handed over %v", u.Opened)
	}
}

func TestAnEmptyClipboardSaysSo(t *testing.T) {
	u := open(t)
	u.Press("Ctrl+V")
	u.Sees("There is no text on the clipboard.")
}
