package stages

import (
	"errors"
	"strings"
	"testing"

	"ringcube/cube"
)

func solveBy(t *testing.T, scramble string, tasks ...*Task) error {
	_, _, err := New(Method{Stages: []Stage{{Name: "Only", Tasks: tasks}}}).Solve(t.Context(), cube.State{}.Apply(Parse(scramble)...))
	return err
}

func TestAGoalOutOfReachIsAnError(t *testing.T) {
	if err := solveBy(t, "F", &Task{Goals: Each("UF"), Using: Turns("U")}); !errors.Is(err, errStuck) {
		t.Errorf("got %v", err)
	}
}

func TestAStageThatLosesAGoalIsAnError(t *testing.T) {
	// Sparing protects only placed pieces, so F flips an edge that was oriented.
	orient := &Task{Goals: []*Goal{{Name: "good edges", Alike: []string{"UF UR UB UL FR FL BL BR DF DR DB DL"}}}, Using: Turns("F")}
	spoil := &Task{Goals: Each("UFR"), Using: Turns("F U"), Sparing: true}
	if err := solveBy(t, "R'", orient, spoil); err == nil || !strings.Contains(err.Error(), "without good edges") {
		t.Errorf("got %v", err)
	}
}

func TestCommutatorsMakeEveryThreeCycle(t *testing.T) {
	for _, c := range []struct {
		stickers int
		swaps    string
		want     int
	}{{3, "U R F D L B", 24 * 21 * 18 / 9}, {2, "M E S", 24 * 22 * 20 / 6}} {
		// Cycles of three stickers, less the choice of the first and of the sticker on it.
		if got := len(SetUp(Commutators(c.stickers, Turns(c.swaps)))); got != c.want {
			t.Errorf("%d stickers: got %d cycles, want %d", c.stickers, got, c.want)
		}
	}
}
