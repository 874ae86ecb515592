package scan

import (
	"errors"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// realPhotos may not be kept in the repository.
const realPhotos = "../../../../shared/data/photos/"

func labels(t testing.TB, name string) (rows [][]string) {
	data, err := os.ReadFile(realPhotos + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the real photographs are not beside the repository")
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func realPhoto(t testing.TB, name string) Photo {
	data, _ := os.ReadFile(realPhotos + name)
	photo, err := Decode(data)
	if err != nil {
		t.Fatal(name, err)
	}
	return photo
}

func TestRealCubesShuffledAndTurned(t *testing.T) {
	const overexposed = "cube-1"
	rng := rand.New(rand.NewPCG(1, 0))
	for _, row := range labels(t, "cubes.tsv") {
		got := realOutcome(t, rng, row)
		if flagged := got == rightInDoubt || got == wrongInDoubt; got != right && (row[0] != overexposed || !flagged) {
			t.Errorf("%s is %s", row[0], got)
		}
	}
}

func realOutcome(tb testing.TB, rng *rand.Rand, label []string) string {
	var pictures []image.Image
	for _, face := range rng.Perm(Faces) {
		photo := realPhoto(tb, label[0]+"/"+cube.Face(face).String()+".jpg")
		pictures = append(pictures, imaging.Rotate(photo, 90*float64(rng.IntN(turns)), nil))
	}
	want, _ := cube.Read(label[1])
	return outcomeOf(tb, pictures, want.Start)
}

// BenchmarkReal counts the outcomes of docs/performance.md.
func BenchmarkReal(b *testing.B) {
	for _, row := range labels(b, "cubes.tsv") {
		rng := rand.New(rand.NewPCG(2, 0))
		b.Run(row[0], func(b *testing.B) { tally(b, func() string { return realOutcome(b, rng, row) }) })
	}
}

func TestRealFaces(t *testing.T) {
	const wanted = 29
	right, flagged := 0, 0
	for _, row := range labels(t, "faces.tsv") {
		photo := realPhoto(t, row[0])
		grid, found := findGrid(photo)
		naming := photo.measure(grid).Name()
		flagged += oneIf(naming.Doubts != nil)
		if found && naming.String() == row[1] {
			right++
		} else {
			t.Logf("%s: found %v, %v and not %s, with the doubts %v", row[0], found, naming, row[1], naming.Doubts)
		}
	}
	t.Logf("%d right, and %d with some doubt", right, flagged)
	if right < wanted {
		t.Errorf("only %d are right", right)
	}
}

func TestTrueAnswersSettleTheOverexposedCube(t *testing.T) {
	label := labels(t, "cubes.tsv")[0]
	want, _ := cube.Read(label[1])
	var e Evidence
	for _, face := range algebra.Faces {
		e.Faces = append(e.Faces, Look(realPhoto(t, label[0]+"/"+face.String()+".jpg")).Face)
	}
	r := read(t, e)
	for r.Doubts != nil {
		d, colour := r.Doubts[0], r.Doubts[0].Given
		if slices.Contains(misread(r.Cubes[0], want.Start), d.Place) {
			colour = d.Or
		}
		e.Settled = append(e.Settled, Ruling{d.Cell, slices.Index(r.Names, colour)})
		r = read(t, e)
	}
	if len(r.Cubes) != 1 || misread(r.Cubes[0], want.Start) != nil {
		t.Errorf("after %d answers it is %v", len(e.Settled), r.Cubes)
	}
}
