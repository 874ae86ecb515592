package stages

import (
	"errors"
	"strings"
	"testing"

	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

func solveBy(t *testing.T, scramble string, tasks ...*Task) error {
	engine := New(Method{Stages: []Stage{{Name: text.New("Only"), Tasks: tasks}}})
	_, _, err := engine.Solve(t.Context(), algebra.Effect(algebra.MustParse(scramble)...))
	return err
}

func TestAGoalOutOfReachIsAnError(t *testing.T) {
	if err := solveBy(t, "F", &Task{Goals: Each("UF"), Using: Turns("U")}); !errors.Is(err, errStuck) {
		t.Errorf("got %v", err)
	}
}

func TestAStageThatLosesAGoalIsAnError(t *testing.T) {
	// Sparing protects only placed pieces, so F flips an edge that was oriented.
	edges := pattern.MustPieces("UF UR UB UL FR FL BL BR DF DR DB DL")
	good := Goal{text.New("good edges"), pattern.Goal{Pattern: pattern.Alike(edges)}}
	orient := &Task{Goals: []Goal{good}, Using: Turns("F")}
	spoil := &Task{Goals: Each("UFR"), Using: Turns("F U"), Sparing: true}
	if err := solveBy(t, "R'", orient, spoil); err == nil || !strings.Contains(err.Error(), "without good edges") {
		t.Errorf("got %v", err)
	}
}

func TestCommutatorsMakeEveryThreeCycle(t *testing.T) {
	for _, c := range []struct {
		kind  algebra.Kind
		swaps string
		want  int
	}{{algebra.Corner, "U R F D L B", 24 * 21 * 18 / 9}, {algebra.Edge, "M E S", 24 * 22 * 20 / 6}} {
		// Cycles of three stickers, less the choice of the first and of the sticker on it.
		if got := len(SetUp(Commutators(c.kind, Turns(c.swaps)))); got != c.want {
			t.Errorf("%d stickers: got %d cycles, want %d", c.kind, got, c.want)
		}
	}
}
