package scan

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/scan/scantest"
)

type trial struct {
	name       string
	model      scantest.Model
	conditions scantest.Conditions
}

func trials() []trial {
	logo := scantest.Usual
	stickerless := scantest.Usual
	logo.Logo = true
	stickerless.Stickerless = true
	stickerless.Logo = true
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
	wrongInDoubt  = "wrong-with-doubts" // about every sticker that is wrong
	silentlyWrong = "silently-wrong"
)

func (tr trial) outcome(tb testing.TB, seed uint64) string {
	rng := rand.New(rand.NewPCG(seed, 0))
	want := cube.Random(rng)
	return outcomeOf(tb, tr.model.Varied(rng).Six(rng, scantest.Painting(want), tr.conditions), want)
}

func outcomeOf(tb testing.TB, pictures []image.Image, want cube.State) string {
	var e Evidence
	for _, picture := range pictures {
		seen := Look(newPhoto(picture))
		if !seen.Found {
			return gridMissed
		}
		e.Faces = append(e.Faces, seen.Face)
	}
	r, _ := Read(tb.Context(), e)
	if r.Cubes == nil {
		return refused
	}
	isRight := slices.ContainsFunc(r.Cubes, func(c Cube) bool { return misread(c, want) == nil })
	unflagged := slices.DeleteFunc(misread(r.Cubes[0], want), func(place cube.Sticker) bool {
		return slices.ContainsFunc(r.Doubts, func(d Doubt) bool { return d.Place == place })
	})
	switch {
	case isRight && (len(r.Cubes) > 1 || r.Doubts != nil):
		return rightInDoubt
	case isRight:
		return right
	case len(unflagged) == 0:
		return wrongInDoubt
	}
	return silentlyWrong
}

// misread returns the places where a cube differs from a position, held in the way that is most like it.
func misread(c Cube, want cube.State) (fewest []cube.Sticker) {
	got := scantest.Painting(c.Position())
	for i, grip := range algebra.Grips {
		var wrong []cube.Sticker
		for place, colour := range scantest.Painting(want.Apply(grip.Moves...).Recentred()) {
			if got[place] != colour {
				wrong = append(wrong, cube.Sticker(place))
			}
		}
		if i == 0 || len(wrong) < len(fewest) {
			fewest = wrong
		}
	}
	return fewest
}

func TestRenderedCubes(t *testing.T) {
	for seed, tr := range trials() {
		got := tr.outcome(t, uint64(seed))
		if got == silentlyWrong || tr.conditions != scantest.Harsh && got != right && got != rightInDoubt {
			t.Errorf("%s is %s", tr.name, got)
		}
	}
}

// BenchmarkRendered counts the outcomes of docs/performance.md, on other seeds than the tests have.
func BenchmarkRendered(b *testing.B) {
	for _, tr := range trials() {
		seed := uint64(5000)
		b.Run(tr.name, func(b *testing.B) {
			tally(b, func() string {
				seed++
				return tr.outcome(b, seed)
			})
		})
	}
}

func tally(b *testing.B, outcome func() string) {
	outcomes := map[string]float64{silentlyWrong: 0}
	for b.Loop() {
		outcomes[outcome()]++
	}
	for name, cubes := range outcomes {
		b.ReportMetric(cubes, name)
	}
	b.ReportMetric(0, "ns/op")
}
