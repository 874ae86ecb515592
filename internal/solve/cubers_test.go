package solve

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/algorithms"
)

func solveFrom(t *testing.T, s cube.State, m *Method, first ...cube.Face) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), s, Options{Method: m, First: first})
	if err != nil {
		t.Fatalf("%v: %v", m, err)
	}
	return solution
}

func randomlyHeld(rng *rand.Rand) cube.State {
	return cube.Random(rng).Apply(algebra.Grips[rng.IntN(len(algebra.Grips))].Moves...)
}

func bottomOf(s cube.State) cube.Face { return s.At(algebra.CentreOf(cube.D)).Face() }

func TestAnAnswerTakesTheFirstColourDownAndLeavesItThere(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, m := range slices.DeleteFunc(Methods(), func(m *Method) bool { return !m.ByHand }) {
		s := randomlyHeld(rng)
		var lengths []int
		for _, first := range algebra.Faces {
			got := solveFrom(t, s, m, first)
			lengths = append(lengths, algebra.STM.Length(got.Moves))
			opened := s
			if bottomOf(s) != first {
				opened = s.Apply(got.Moves[0])
			}
			if bottomOf(opened) != first || opened.Recentred().Solved() || bottomOf(s.Apply(got.Moves...)) != first {
				t.Errorf("%v from %v: %v", m, first, got.Moves)
			}
			if placed := got.Steps[0].Placing.List(); !slices.Contains(algebra.FacesOf(placed[0]), first) &&
				m == Beginner {
				t.Errorf("%v from %v begins with %v", m, first, placed)
			}
		}
		if best := solveFrom(t, s, m, algebra.Faces[:]...); algebra.STM.Length(best.Moves) != slices.Min(lengths) {
			t.Errorf("%v: the best of %v is %v", m, lengths, best.Moves)
		}
		if moves := solveFrom(t, cube.State{}, m, cube.U).Moves; len(moves) > 0 {
			t.Errorf("%v solves a solved cube by %v", m, moves)
		}
	}
}

func TestPairsGoInAtTheFrontWithNoTurnOfB(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		s := randomlyHeld(rng)
		for _, step := range solveFrom(t, s, cfop).Steps {
			s = s.Apply(step.Moves...)
			if step.Stage < 1 || step.Stage > 4 {
				continue
			}
			side := map[bool]cube.Face{true: cube.R, false: cube.L}[strings.Contains(step.Text.String(), "front right")]
			for _, sticker := range step.Placing.List() {
				faces := algebra.FacesOf(s.Where(sticker))
				if !slices.Contains(faces, cube.F) || !slices.Contains(faces, side) {
					t.Fatalf("%q, by %v, leaves the pair at %v", step.Text, step.Moves, faces)
				}
			}
			if strings.Trim(step.Moves.String(), "URLFy2' ") != "" {
				t.Fatalf("a pair takes %v", step.Moves)
			}
		}
	}
}

func TestNothingThatMergesIsLeftInsideAStage(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		s := randomlyHeld(rng)
		for _, m := range []*Method{cfop, roux} {
			for _, stage := range solveFrom(t, s, m, cube.U).Stages {
				moves := stage.Moves
				for i, move := range moves {
					sameLayers := func(other cube.Move) bool { return algebra.SameLayers(move, other) }
					if slices.ContainsFunc(moves[algebra.RunStart(moves[:i], move):i], sameLayers) {
						t.Fatalf("%v, %v: %v", m, stage.Name, moves)
					}
				}
			}
		}
	}
}

func TestRouxNamesEveryCMLLFromEverySide(t *testing.T) {
	const stage = 2
	for _, entry := range algorithms.CMLL.Entries() {
		for turns := range 16 {
			s := algebra.Effect(cube.U.Turn(turns / 4)).Then(entry.Case()).Apply(cube.U.Turn(turns % 4))
			got := solveFrom(t, s, roux).Stages[stage]
			if got.Name.String() != entry.Title() || len(got.Moves) > len(entry.Moves)+1 {
				t.Errorf("%s is solved by %v", entry.Name, got)
			}
		}
	}
}

// A part of a solve is the stages of ours, and the labels of theirs, that do the same.
type part struct {
	name     string
	from, to int
	labels   string
}

var partsOf = map[*Method][]part{
	cfop: {
		{"cross", 0, 1, `cross`}, {"four pairs", 1, 5, `pair`},
		{"OLL", 5, 6, `^(OLL|OCLL|COLL|CLLEO)`}, {"PLL", 6, 7, `PLL|^EP$|AUF`},
	},
	roux: {
		{"left block", 0, 1, `^L[FB] `}, {"right block", 1, 2, `^R[FB] `}, {"CMLL", 2, 3, `CMLL`},
		{"EO", 3, 4, `^EO`}, {"UL/UR", 4, 5, `UL/UR`}, {"EP", 5, 6, `^EP|AUF`},
	},
}

// Run with -v, this prints the table in docs/methods.md.
func TestStagesAreAboutAsShortAsThoseOfRealSolves(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/reconstructions.tsv")
	if err != nil {
		t.Skip("reconstructions.tsv may not be copied into the project, and is not beside it: ", err)
	}
	solves := map[*Method]int{}
	ours, theirs := map[part]int{}, map[part]int{}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		scramble, written, _ := strings.Cut(row, "\t")
		method := cfop
		if strings.Contains(written, "block") {
			method = roux
		}
		s, lengths := realSolve(t, scramble, written, partsOf[method])
		if lengths == nil {
			t.Logf("left out, as its stages are not labelled: %.60s", written)
			continue
		}
		solves[method]++
		got := solveFrom(t, s, method)
		for i, p := range partsOf[method] {
			ours[p] += algebra.STM.Length(algebra.MovesOf(got.Stages[p.from:p.to]))
			theirs[p] += lengths[i]
		}
	}
	for _, method := range []*Method{cfop, roux} {
		for _, p := range partsOf[method] {
			const slack = 3 // moves: people often skip an algorithm by steering the stage before it
			n := float64(solves[method])
			t.Logf("%v, %.0f solves, %s: ours %.1f, theirs %.1f", method, n, p.name, float64(ours[p])/n,
				float64(theirs[p])/n)
			if n == 0 || ours[p] > theirs[p]+slack*solves[method] {
				t.Errorf("%v: %s is too long", method, p.name)
			}
		}
	}
}

// realSolve returns the cube as its solver held it after inspection, and the length of each part.
// There are none if some moves are in no part.
func realSolve(t *testing.T, scramble, written string, parts []part) (held cube.State, lengths []int) {
	held = algebra.Effect(algebra.MustParse(scramble)...)
	if !held.Apply(algebra.MustParse(strings.ReplaceAll(written, `\n`, "\n"))...).Solved() {
		t.Errorf("%s does not solve %s", written, scramble)
	}
	lengths = make([]int, len(parts))
	for line := range strings.SplitSeq(written, `\n`) {
		notation, label, _ := strings.Cut(line, "//")
		moves := algebra.MustParse(notation)
		label = strings.TrimSpace(label)
		i := slices.IndexFunc(parts, func(p part) bool { return regexp.MustCompile(p.labels).MatchString(label) })
		switch {
		case label == "inspection":
			held = held.Apply(moves...)
		case i >= 0:
			lengths[i] += algebra.STM.Length(moves)
		case len(moves) > 0:
			return held, nil
		}
	}
	return held, lengths
}
