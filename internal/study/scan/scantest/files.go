package scantest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/disintegration/imaging"

	"ringcube/cube"
)

// Files photographs the faces of a cube with the usual colours, in the order U, R, F, D, L, B, and returns the paths.
func Files(tb testing.TB, p cube.Painting) (paths []string) {
	rng := rand.New(rand.NewPCG(1, 0))
	for face := range cube.Face(len(Usual.Colours)) {
		paths = append(paths, File(tb, fmt.Sprint(face, ".jpg"), Usual.Face(rng, p, face, Studio)))
	}
	return paths
}

// File saves a picture until the test ends, and returns the path.
func File(tb testing.TB, name string, picture image.Image) string {
	path := filepath.Join(tb.TempDir(), name)
	if err := imaging.Save(picture, path); err != nil {
		tb.Fatal(err)
	}
	return path
}
