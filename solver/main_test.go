package solver

import (
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringcube/cube"
)

const superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

// givenCache is for benchmarks alone, to spare them the builds.
var givenCache = os.Getenv("RINGCUBE_CACHE")

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "ringcube-cache")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.Setenv("RINGCUBE_CACHE", dir); err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(dir) // it is only temporary
}

func read(t testing.TB, text string) cube.State {
	t.Helper()
	reading, err := cube.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return reading.State()
}

func random1000(t testing.TB) (states []cube.State) {
	t.Helper()
	data, err := os.ReadFile("testdata/random1000.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.FieldsSeq(string(data)) {
		states = append(states, read(t, line))
	}
	if len(states) != 1000 {
		t.Fatalf("read %d positions", len(states))
	}
	return states
}

// merges reports whether a face is turned twice with nothing but its opposite between.
func merges(moves cube.Moves) bool {
	for i, m := range moves {
		for _, later := range moves[i+1:] {
			if later.Face() == m.Face() {
				return true
			}
			if later.Face()%3 != m.Face()%3 {
				break
			}
		}
	}
	return false
}

// A known is a position and its shortest length in HTM.
type known struct {
	cube.State
	length int
}

const shortFile = "testdata/optimal-short.tsv"

// knowns returns the positions of a file whose lengths are from least to most.
func knowns(t testing.TB, path string, least, most int) (all []known) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		position, number, _ := strings.Cut(line, "\t")
		length, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil {
			t.Fatal(err)
		}
		if least <= length && length <= most {
			all = append(all, known{read(t, position), length})
		}
	}
	if len(all) == 0 {
		t.Fatalf("%s has no lengths from %d to %d", path, least, most)
	}
	return all
}

// mustSolve checks what must be true of any answer.
func mustSolve(t testing.TB, s cube.State, options Options) Solution {
	t.Helper()
	got, err := Solve(t.Context(), s, options)
	if err != nil {
		t.Fatalf("%v: %v", s, err)
	}
	var staged cube.Moves
	for _, stage := range got.Stages {
		staged = append(staged, stage.Moves...)
	}
	if !s.Apply(got.Moves...).Solved() || !slices.Equal(staged, got.Moves) || merges(got.Moves) {
		t.Fatalf("%v: got %v", s, got)
	}
	return got
}

func wantShortest(t testing.TB, k known, options Options) {
	t.Helper()
	if got := mustSolve(t, k.State, options); len(got.Moves) != k.length || !got.Optimal {
		t.Errorf("%v: got %v, want a proven %d moves", k.State, got, k.length)
	}
}
