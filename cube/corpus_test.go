package cube_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

// sharedData holds the files whose licences keep them out of the repository.
const sharedData = "../../shared/data/"

func rows(t testing.TB, name string) (all [][]string) {
	t.Helper()
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(name, sharedData) {
		t.Skipf("%s is not distributed with the repository, and is absent", name)
	} else if err != nil {
		t.Fatal(err)
	}
	unescape := strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\t`, "\t")
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i := range cells {
			cells[i] = unescape.Replace(cells[i])
		}
		all = append(all, cells)
	}
	return all[1:]
}

// causes gives words that the message must have, for the start of each cause in the tables.
var causes = map[string]string{
	"no fourth layer": "no fourth layer", "a number on its own": "a number on its own",
	"twice, or the rotation": "write (R U)2 to repeat, or R U x2", "comment not closed": "comment is not closed",
	"slash": "alternative algorithms", "a prime on its own": "a prime on its own", "R (inverse twice)": "inverse twice",
	"double quote":           "double quote",
	"parenthesis not closed": "( is never closed",
	"brackets do not match":  "brackets do not match",
	"unknown move Q":         `"Q" is not a move`,
	"FMC":                    "insertion mark",
	"Cyrillic":               "(U+0412) is a Cyrillic letter that looks like B",
	"numbered layers":        "numbered layers are for bigger cubes", "the count": "count is too large",
	"legal as net rows": `ULFRBD or --order URFLBD or --order net, or put "ULFRBD:"`, "nine of each": "back-left edge",
	"one flipped edge": "edge is flipped", "two pieces swapped": "swapped", "53 stickers": "53 stickers",
}

// checkTable compares each row's reading with the row's result or cause.
func checkTable(t *testing.T, name string, facelets func(result string) string) {
	for _, row := range rows(t, name) {
		r, err := cube.Read(row[0])
		cause, refused := strings.CutPrefix(row[1], "refuse: ")
		if !refused {
			if want := facelets(row[1]); err != nil || r.State().String() != want {
				t.Errorf("%q: got %v, %v; want %s", row[0], r.State(), err, want)
			}
			continue
		}
		named := false
		for start, words := range causes {
			named = named || err != nil && strings.HasPrefix(cause, start) && strings.Contains(err.Error(), words)
		}
		if !named {
			t.Errorf("%q: got %v; want %s", row[0], err, cause)
		}
	}
}

func TestNotationTable(t *testing.T) {
	checkTable(t, "testdata/notation.tsv", func(moves string) string { return after(t, moves).String() })
}

func TestPositionsTable(t *testing.T) {
	checkTable(t, "testdata/positions.tsv", func(facelets string) string { return facelets })
}

func TestBlindfoldCommutators(t *testing.T) {
	for _, row := range rows(t, sharedData+"commutators.tsv") {
		if got := parse(t, row[0]); got.String() != parse(t, row[1]).String() {
			t.Errorf("%s = %v, want %s", row[0], got, row[1])
		}
	}
}

func TestReconstructions(t *testing.T) {
	for _, row := range rows(t, sharedData+"reconstructions.tsv") {
		var got, want []string
		for line := range strings.Lines(row[1]) {
			if moves, name, _ := strings.Cut(line, "//"); strings.TrimSpace(moves) != "" {
				want = append(want, strings.TrimSpace(name))
			}
		}
		r := read(t, row[1])
		for _, stage := range r.Stages {
			got = append(got, stage.Name)
		}
		if !after(t, row[0]).Apply(r.Moves...).Solved() || !slices.Equal(got, want) {
			t.Errorf("%q is left unsolved, or has the stages %q, not %q", row[0], got, want)
		}
	}
}
