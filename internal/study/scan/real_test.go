package scan

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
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

// sameCube reports whether two positions are one cube, held in two ways.
func sameCube(a, b cube.State) bool {
	for _, grip := range algebra.Grips {
		if a.Apply(grip.Moves...).Recentred() == b {
			return true
		}
	}
	return false
}

func TestRealCubesShuffledAndTurned(t *testing.T) {
	const shuffles = 2
	rng := rand.New(rand.NewPCG(1, 0))
	for _, row := range labels(t, "cubes.tsv") {
		want, _ := cube.Read(row[1])
		for range shuffles {
			var e Evidence
			for i, face := range rng.Perm(Faces) {
				name := row[0] + "/" + cube.Face(face).String() + ".jpg"
				photo := NewPhoto(imaging.Rotate(realPhoto(t, name), 90*float64(rng.IntN(turns)), nil))
				grid, found := Find(photo)
				if !found {
					t.Errorf("no face is found in %s", name)
				}
				e.Faces[i] = photo.Measure(grid)
			}
			r, _ := Read(t.Context(), e)
			if len(r.Cubes) != 1 || !sameCube(r.Cubes[0].Position(), want.Start) {
				t.Errorf("%s: %d cubes, with the doubts %v", row[0], len(r.Cubes), r.Doubts)
			}
			t.Logf("%s: %d doubts", row[0], len(r.Doubts))
		}
	}
}

func TestRealFaces(t *testing.T) {
	const wanted = 29
	right, flagged := 0, 0
	for _, row := range labels(t, "faces.tsv") {
		photo := realPhoto(t, row[0])
		grid, found := Find(photo)
		naming := photo.Measure(grid).Name()
		flagged += count(naming.Doubts != nil)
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
