package algorithms

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/pattern"
)

func cornersOf(s cube.State) cube.Pieces {
	p := s.Pieces()
	return cube.Pieces{Corners: p.Corners, Twists: p.Twists}
}

func TestCMLLKeepsTheBlocksAndCoversEveryCaseOnce(t *testing.T) {
	const positions = 24 * 27 // of four corners
	blocks := pattern.Placed(pattern.MustPieces("DL FL BL DFL DBL DR FR BR DFR DBR"))
	owners := map[cube.Pieces]string{}
	for _, e := range append(CMLL.Entries(), Entry{Name: "the skip"}) {
		if !blocks.MetBy(e.Case()) {
			t.Errorf("%s breaks a block", e.Name)
		}
		for _, s := range withTopTurns(e.Case()) {
			if other, ok := owners[cornersOf(s)]; ok && other != e.Name {
				t.Errorf("%s and %s solve the same case", other, e.Name)
			}
			owners[cornersOf(s)] = e.Name
		}
	}
	if len(owners) != positions {
		t.Errorf("it covers %d positions, want %d", len(owners), positions)
	}
}

func TestEachCMLLIsTwistedAsItsFamilyIs(t *testing.T) {
	families := map[string]string{
		"H": "OLL 21", "Pi": "OLL 22", "U": "OLL 23", "T": "OLL 24", "L": "OLL 25",
		"Anti-Sune": "OLL 26", "Sune": "OLL 27",
	}
	swaps := map[string]string{"swaps two adjacent corners": "PLL T", "swaps two diagonal corners": "PLL Y"}
	for _, e := range CMLL.Entries() {
		alike := func(s cube.State) bool { return cornersOf(s) == cornersOf(Find(swaps[e.Effect]).Case()) }
		if e.family() != "O" {
			oll := Find(families[e.family()])
			alike = func(s cube.State) bool {
				return s.Pieces().Twists == oll.Case().Pieces().Twists && e.Effect == oll.Effect
			}
		}
		if !slices.ContainsFunc(withTopTurns(e.Case()), alike) {
			t.Errorf("%s is not of its family, or wrongly says that it %s", e.Name, e.Effect)
		}
	}
}
