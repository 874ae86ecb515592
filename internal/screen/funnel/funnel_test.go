package funnel

import (
	"math/big"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/screen/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

func TestTheFactorsMultiplyToTheNumbersOfCosets(t *testing.T) {
	for stage := range chain.Solved {
		if want := new(big.Int).Div(chain.Modern.Order(stage),
			chain.Modern.Order(stage+1)); cosetsAt(stage) != want.Int64() {
			t.Errorf("stage %d has %v cosets, not %d", stage+1, want, cosetsAt(stage))
		}
	}
}

func TestTheCubeFromPlayFallsAndIsAlwaysInTheGroupThatItHasPassed(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	start := algebra.Effect(algebra.MustParse("U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2")...)
	u.Others[document.PlayScreen] = &document.Play{Timeline: document.Timeline{Line: player.OfMoves(start, nil)}}
	u.Send()
	u.Click(solveID)
	u.Press("Home")
	s := u.Screen.(*funnelScreen)
	for last := -1.0; s.height() < chain.Solved; {
		if s.height() <= last || chain.Modern.Level(s.player.Position()) < int(s.height()) {
			t.Fatalf("it is at %v, after %v", s.height(), last)
		}
		last = s.height()
		u.Press("→")
		u.Wait(1)
		u.LooksRight()
	}
	u.Press("←")
	u.Wait(1)
	u.AtEverySize()
	u.Restart()
	if s.player.Timeline().At(0) != start || s.player.Timeline().End() != (cube.State{}) || len(u.Opened) > 0 {
		t.Error("it is not Play's cube that has been solved, or Play has been touched")
	}
}

func TestRandomInput(t *testing.T) { screentest.Open(t, Tab, 1).Monkey(1, 400) }
