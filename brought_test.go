package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/cli"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/explain"
)

func command(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = cli.Run(t.Context(), args, cli.Env{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs})
	return status, out.String(), errs.String()
}

// solvedPositions returns the positions that the solve command has read.
func solvedPositions(t *testing.T, output string) (positions []cube.State) {
	for line := range strings.Lines(output) {
		var answer struct{ Facelets string }
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			t.Fatal(err)
		}
		positions = append(positions, position(t, answer.Facelets))
	}
	return positions
}

func position(t *testing.T, source string) cube.State {
	t.Helper()
	r, err := cube.Read(source)
	if err != nil {
		t.Fatalf("%q: %v", source, err)
	}
	return r.State().Recentred()
}

func TestWhatPeopleBring(t *testing.T) {
	t.Setenv("RINGCUBE_CACHE", filepath.Join(t.TempDir(), "cache"))
	cases, err := os.ReadFile("testdata/brought/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimRight(string(cases), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		t.Run(cells[0], func(t *testing.T) { checkBrought(t, cells[1], cells[2], cells[3] == "message") })
	}
}

func checkBrought(t *testing.T, input, means string, messageWillDo bool) {
	args := []string{"solve", "--json", strings.ReplaceAll(input, `\n`, "\n")}
	if name, isFile := strings.CutPrefix(input, "file:"); isFile {
		args = []string{"solve", "--json", "--file", "testdata/brought/" + name}
	}
	status, stdout, stderr := command(t, "", args...)
	if means == "refuse" || messageWillDo {
		if !strings.Contains(stderr, "write") && !strings.Contains(stderr, "puzzle") || status == 0 && !messageWillDo {
			t.Errorf("status %d: %s", status, stderr)
		}
		return
	}
	var want []cube.State
	for meant := range strings.SplitSeq(means, " ; ") {
		want = append(want, position(t, meant))
	}
	if status != 0 || !slices.Equal(solvedPositions(t, stdout), want) {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func cyclesText[T any](cycles [][]T) string {
	written := strings.ReplaceAll(fmt.Sprint(cycles), "] [", ")(")
	return "(" + strings.Trim(written, "[]") + ")"
}

func TestWhateverIsPrintedReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 0))
	letters := algebra.MustParse("U R F D L B U R F D L B M E S r u x y")
	for range 1000 {
		moves := make(cube.Moves, 1+rng.IntN(1+rng.IntN(25)))
		for i := range moves {
			letter := letters[rng.IntN(len(letters))].String()
			moves[i] = algebra.MustParse(letter + []string{"", "'", "2", "2'"}[rng.IntN(4)])[0]
		}
		s := algebra.Effect(moves...)
		line := player.OfMoves(cube.State{}, moves)
		exact := []string{
			moves.String(), line.MovesText(), export.Link(line, nil), export.Link(player.OfMoves(s, nil), moves),
		}
		for _, row := range explain.MoveRows(moves, len(moves))[:1] {
			exact = append(exact, row.Text)
		}
		if s != (cube.State{}) {
			exact = append(exact, cyclesText(explain.Of(s).Cycles), pattern.Exactly(s).String())
		}
		for _, printed := range exact {
			if r, err := cube.Read(printed); err != nil || r.State() != s {
				t.Fatalf("%v is printed as %q, which reads as %v, %v", moves, printed, r.State(), err)
			}
		}
		for _, printed := range []string{s.String(), player.OfMoves(s, nil).SetUpText()} {
			if position(t, printed) != s.Recentred() {
				t.Fatalf("%v is printed as %q", moves, printed)
			}
		}
	}
}

func TestAnswersAndCyclesGoBackIntoTheCommands(t *testing.T) {
	t.Setenv("RINGCUBE_CACHE", filepath.Join(t.TempDir(), "cache"))
	_, scrambles, _ := command(t, "", "scramble", "--count", "010", "--seed", "08")
	_, first, _ := command(t, scrambles, "solve", "-", "--json")
	_, again, _ := command(t, first, "solve", "-", "--json")
	if got := solvedPositions(t, again); len(got) != 10 || !slices.Equal(got, solvedPositions(t, first)) {
		t.Errorf("%s reads back as %s", first, again)
	}
	if _, stdout, _ := command(t, "", "explain", "(UF UR UB)", "--json"); !strings.Contains(stdout, `"order":3,`) {
		t.Error(stdout)
	}
	status, _, stderr := command(t, "", "apply", "(U1 U3 U9 U7)")
	if status != 1 || !strings.Contains(stderr, "apart") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
