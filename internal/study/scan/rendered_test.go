package scan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/study/scan/scantest"
)

func paintingOf(s cube.State) (p cube.Painting) {
	for place := range cube.NumStickers {
		p[place] = s.At(place).Face()
	}
	return p
}

type trial struct {
	name       string
	model      scantest.Model
	conditions scantest.Conditions
}

func trials() []trial {
	logo, stickerless := scantest.Usual, scantest.Usual
	logo.Logo = true
	stickerless.Stickerless, stickerless.Logo = true, true
	return []trial{
		{"hand-held", logo, scantest.HandHeld},
		{"stickerless", stickerless, scantest.HandHeld},
		{"other-colours", scantest.Unusual, scantest.HandHeld},
		{"harsh", logo, scantest.Harsh},
		{"harsh-stickerless", stickerless, scantest.Harsh},
	}
}

// What can come of scanning a cube, from the best to the worst.
const (
	right         = "right"
	rightInDoubt  = "right-with-doubts"
	gridMissed    = "grid-missed"
	refused       = "refused"
	wrongInDoubt  = "wrong-with-doubts"
	silentlyWrong = "silently-wrong"
)

func (tr trial) outcome(tb testing.TB, seed uint64) string {
	rng := rand.New(rand.NewPCG(seed, 0))
	want := cube.Random(rng)
	var e Evidence
	for i, picture := range tr.model.Varied(rng).Six(rng, paintingOf(want), tr.conditions) {
		photo := NewPhoto(picture)
		grid, found := Find(photo)
		if !found {
			return gridMissed
		}
		e.Faces[i] = photo.Measure(grid)
	}
	r, _ := Read(tb.Context(), e)
	isRight := slices.ContainsFunc(r.Cubes, func(c Cube) bool { return sameCube(c.Position(), want) })
	inDoubt := len(r.Cubes) > 1 || r.Doubts != nil
	switch {
	case r.Cubes == nil:
		return refused
	case isRight && inDoubt:
		return rightInDoubt
	case isRight:
		return right
	case inDoubt:
		return wrongInDoubt
	}
	return silentlyWrong
}

func TestRenderedCubes(t *testing.T) {
	const cubes = 3
	for i, tr := range trials() {
		t.Run(tr.name, func(t *testing.T) {
			t.Parallel()
			for n := range cubes {
				got := tr.outcome(t, uint64(i*cubes+n))
				if got == silentlyWrong || tr.conditions != scantest.Harsh && got != right && got != rightInDoubt {
					t.Errorf("cube %d is %s", n, got)
				}
			}
		})
	}
}

// BenchmarkRendered counts the outcomes of docs/performance.md, on other seeds than the tests have.
func BenchmarkRendered(b *testing.B) {
	const firstSeed = 1000
	for _, tr := range trials() {
		b.Run(tr.name, func(b *testing.B) {
			outcomes := map[string]float64{silentlyWrong: 0}
			seed := uint64(firstSeed)
			for b.Loop() {
				got := tr.outcome(b, seed)
				if got != right && got != rightInDoubt && testing.Verbose() {
					fmt.Println(seed, got)
				}
				outcomes[got]++
				seed++
			}
			for outcome, cubes := range outcomes {
				b.ReportMetric(cubes, outcome)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
