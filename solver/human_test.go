package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

// follow solves by a human method, and checks what must be true of its stages and steps.
func follow(t *testing.T, s cube.State, method Method) Solution {
	t.Helper()
	got, err := Solve(t.Context(), s, Options{Method: method})
	if err != nil {
		t.Fatalf("%s, %v: %v", method, s, err)
	}
	var all cube.Moves
	var matter []cube.Sticker
	staged := make([]cube.Moves, len(got.Stages))
	for _, step := range got.Steps {
		all = append(all, step.Moves...)
		staged[step.Stage] = append(staged[step.Stage], step.Moves...)
		isSentence := strings.HasSuffix(step.Text, ".") && !strings.Contains(step.Text, "%")
		mustMatter := algebra.SetOf(slices.Concat(step.Placing, matter)...) | algebra.SetOf(algebra.CentreOf(cube.B))
		missing := mustMatter &^ algebra.SetOf(step.Matter...)
		if len(step.Moves) == 0 || len(step.Placing) == 0 || !isSentence || missing != 0 {
			t.Fatalf("%s, %v: bad step %+v", method, s, step)
		}
		matter = step.Matter
	}
	same := func(moves cube.Moves, stage cube.Stage) bool { return slices.Equal(moves, stage.Moves) }
	if !s.Apply(got.Moves...).Solved() || !slices.Equal(all, got.Moves) || !slices.EqualFunc(staged, got.Stages, same) {
		t.Fatalf("%s, %v: got %+v", method, s, got)
	}
	return got
}

func randomlyHeld(rng *rand.Rand) cube.State {
	s := cube.Random(rng)
	rotations := algebra.MustParse("x y z")
	for range 8 + rng.IntN(2) {
		s = s.Apply(rotations[rng.IntN(3)])
	}
	return s
}

func followRandom(t *testing.T, cubes int) {
	for _, m := range meanLimits {
		t.Run(string(m.method), func(t *testing.T) {
			t.Parallel()
			rng, total := rand.New(rand.NewPCG(5, 6)), 0
			for range cubes {
				total += algebra.STM.Length(follow(t, randomlyHeld(rng), m.method).Moves)
			}
			if mean := float64(total) / float64(cubes); mean > m.length {
				t.Errorf("the mean length is %.1f, want at most %v", mean, m.length)
			}
		})
	}
}

func TestHumanMethodsSolveAnyGripWithinTheirLengths(t *testing.T) { followRandom(t, 100) }

func TestStagesAlreadyDoneAreListedEmpty(t *testing.T) {
	for method, want := range map[Method]string{
		Beginner: "Bottom cross;Bottom corners;Middle edges;Top cross;Top colour;Top corners;Top edges;",
		CFOP:     "Cross;First pair;Second pair;Third pair;Fourth pair;OLL;PLL;",
		Roux: "Left block;Right block;CMLL;" +
			"Edge orientation (EO);Left and right edges (UL/UR);Middle slice (EP);",
		EdgesFirst:   "Bottom edges;The other edges;Corners;",
		CornersFirst: "Bottom corners;Top corners;Edges;",
		Heise: "Edge orientation;Stage 2 corners;Stage 2 edges;" +
			"Stage 3 corners;Stage 3 edges;Stage 4 corners;Stage 4 edges;",
	} {
		got := ""
		for _, stage := range follow(t, read(t, "x y"), method).Stages {
			got += stage.Name + stage.Moves.String() + ";"
		}
		if got != want {
			t.Errorf("%s: got %s", method, got)
		}
	}
}

// Each pattern is the facelets after a stage, with a dot for any colour.
func TestStagesEndAtTheirGoals(t *testing.T) {
	const (
		cross     = ".{9} .{7}R. .{7}F. .D.DDD.D. .{7}L. .{7}B."
		twoLayers = " ...R{6} ...F{6} D{9} ...L{6} ...B{6}"
	)
	rng := rand.New(rand.NewPCG(7, 8))
	for method, patterns := range map[Method]map[int]string{
		Beginner: {0: cross, 1: ".{9} .{6}RRR .{6}FFF D{9} .{6}LLL .{6}BBB", 2: ".{9}" + twoLayers,
			3: ".U.UUU.U." + twoLayers, 4: "U{9}" + twoLayers, 5: "U{9} R.R{7} F.F{7} D{9} L.L{7} B.B{7}"},
		CFOP: {0: cross, 4: ".{9}" + twoLayers, 5: "U{9}" + twoLayers},
		Roux: {0: ".{18} ...F..F.. D..D..D.. ...L{6} .....B..B", 1: ".{9} ...R{6} ...F.FF.F (D.D){3} ...L{6} ...B.BB.B",
			2: "U.U...U.U .{45}", 3: "[UD]{9} .{18} [UD]{9} .{18}"},
		EdgesFirst: {0: cross, 1: ".U.UUU.U. .R.RRR.R. .F.FFF.F. .D.DDD.D. .L.LLL.L. .B.BBB.B."},
		CornersFirst: {0: ".{15}R.R .{6}F.F D.D.D.D.D .{6}L.L .{6}B.B",
			1: "U.U.U.U.U R.R.R.R.R F.F.F.F.F D.D.D.D.D L.L.L.L.L B.B.B.B.B"},
		Heise: {2: "[UD]{9} .{18} [UD]{9} .{18}", 4: "([UD]{9} [RL]{9} [FB]{9}){2}",
			5: "U.U.U.U.U R.R.R.R.R .{36}"},
	} {
		for range 10 {
			s := cube.Random(rng)
			for i, stage := range follow(t, s, method).Stages {
				s = s.Apply(stage.Moves...)
				pattern, ok := patterns[i]
				shown := s
				if method == Beginner || method == CFOP { // they turn the whole cube
					shown = s.Recentred()
				}
				if ok && !regexp.MustCompile("^"+strings.ReplaceAll(pattern, " ", "")+"$").MatchString(shown.String()) {
					t.Fatalf("%s: %s ends at %v", method, stage.Name, s)
				}
			}
		}
	}
}

func TestRouxAndHeiseKeepToTheirTurns(t *testing.T) {
	for _, s := range random1000(t)[:20] {
		for _, stage := range follow(t, s, Roux).Stages[3:] {
			if strings.Trim(stage.Moves.String(), "MU2' ") != "" {
				t.Errorf("%s: %v", stage.Name, stage.Moves)
			}
		}
		for i, stage := range follow(t, s, Heise).Stages {
			if slices.ContainsFunc(stage.Moves, func(m cube.Move) bool { return !chain.Modern.Allows((i+1)/2, m) }) {
				t.Errorf("%s: %v", stage.Name, stage.Moves)
			}
		}
	}
}

func TestTheCrossIsAShortestOne(t *testing.T) {
	var within func(s cube.State, moves int) bool
	within = func(s cube.State, moves int) bool {
		astray := func(n int) bool { return s.At(cube.D.Sticker(n)) != cube.D.Sticker(n) }
		if !slices.ContainsFunc([]int{2, 4, 6, 8}, astray) {
			return true
		}
		for m := 0; m < 18 && moves > 0; m++ {
			if within(s.Apply(cube.Face(m/3).Turn(m%3+1)), moves-1) {
				return true
			}
		}
		return false
	}
	rng := rand.New(rand.NewPCG(9, 10))
	for range 20 {
		var s cube.State
		for range 5 {
			s = s.Apply(cube.Face(rng.IntN(6)).Turn(1 + rng.IntN(3)))
		}
		if cross := follow(t, s, CFOP).Stages[0].Moves; len(cross) > 5 || len(cross) > 0 && within(s, len(cross)-1) {
			t.Errorf("%v has a shorter cross than %v", s, cross)
		}
	}
}

func TestCFOPNamesEveryCaseFromEverySide(t *testing.T) {
	data, err := os.ReadFile("../../shared/data/lastlayer.tsv")
	if err != nil {
		t.Skip("lastlayer.tsv may not be copied into the project, and is not beside it: ", err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(lines) != 57+21 {
		t.Fatalf("read %d cases", len(lines))
	}
	for _, line := range lines {
		want, facelets, _ := strings.Cut(line, "\t")
		stage := map[string]int{"OLL": 5, "PLL": 6}[want[:3]]
		for side := range 4 {
			for top := range 4 {
				turns := strings.Repeat("y ", side) + strings.Repeat("U ", top) + "U U'"
				s := read(t, facelets).Apply(algebra.MustParse(turns)...)
				got := follow(t, s, CFOP)
				name, _, _ := strings.Cut(got.Stages[stage].Name, ",")
				if name != want || got.Steps[0].Stage != stage || strings.Contains(got.Steps[0].Text, "then") {
					t.Errorf("%s from side %d: got %v", want, side, got.Stages)
				}
			}
		}
	}
}

func TestBeginnerSaysWhatToLookForAndWhatToDo(t *testing.T) {
	for position, want := range map[string]string{
		"F2":                  "An edge in the top layer has the bottom colour on top.",
		"F' U' F U R U R' U'": "Make the right insertion: (U R U' R' U' F' U F).",
		"F U R U' R' F'":      "With the centre they make a line.",
	} {
		if got := follow(t, read(t, position), Beginner).Steps[0].Text; !strings.Contains(got, want) {
			t.Errorf("%s: got %q", position, got)
		}
	}
}

func TestStepsNameStickersAsInTheGivenGrip(t *testing.T) {
	s := random1000(t)[0].Apply(algebra.MustParse("x y")...)
	for _, step := range follow(t, s, Beginner).Steps {
		s = s.Apply(step.Moves...)
		if step.Stage > 1 {
			break
		}
		if strings.HasPrefix(step.Text, "No ") { // the piece is only brought up
			continue
		}
		for _, sticker := range step.Matter {
			place := s.Where(sticker)
			if s.At(place.Face().Sticker(5)).Face() != sticker.Face() || place.Face() == cube.U &&
				sticker != s.At(place.Face().Sticker(5)) {
				t.Fatalf("after %q, %v is at %v", step.Text, sticker, place)
			}
		}
	}
}

func TestCancellingAHumanMethod(t *testing.T) {
	s := random1000(t)[0]
	follow(t, s, Beginner)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, s, Options{Method: Beginner}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
