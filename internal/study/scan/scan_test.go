package scan

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/scan/scantest"
)

var photoNames = []string{"U.jpg", "R.jpg", "F.jpg", "D.jpg", "L.jpg", "B.jpg"}

func colourOf(f cube.Face) (c Colour) {
	for channel, level := range scantest.Usual.Colours[f] {
		c[channel] = level / 255
	}
	return c
}

// evidenceOf has the exact colours, face by face as in a net.
func evidenceOf(p cube.Painting) Evidence {
	e := Evidence{Faces: make([]Face, Faces)}
	for place, colour := range p {
		e.Faces[place/PerFace][place%PerFace] = colourOf(colour)
	}
	return e
}

func (e Evidence) shuffled(rng *rand.Rand) Evidence {
	faces := make([]Face, len(e.Faces))
	for i, from := range rng.Perm(len(faces)) {
		for sticker, was := range turned[rng.IntN(turns)] {
			faces[i][sticker] = e.Faces[from][was]
		}
	}
	return Evidence{Faces: faces}
}

func read(t *testing.T, e Evidence) *Result {
	r, err := Read(t.Context(), e)
	if err != nil {
		t.Fatal(err)
	}
	return &r
}

func after(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func scrambled(seed uint64) cube.State { return cube.Random(rand.New(rand.NewPCG(seed, 0))) }

func (r *Result) mustFail(t *testing.T, words string) {
	t.Helper()
	if err := r.Fault(photoNames); err == nil || !strings.Contains(err.Error(), words) || r.Cubes != nil {
		t.Errorf("%d cubes, and %v; want %q", len(r.Cubes), err, words)
	}
}

func TestOrderAndWayUpDoNotMatter(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, want := range []cube.State{{}, scrambled(1), scrambled(2)} {
		r := read(t, evidenceOf(scantest.Painting(want)).shuffled(rng))
		if len(r.Cubes) != 1 || r.Cubes[0].Painting != scantest.Painting(want) || r.Doubts != nil {
			t.Errorf("%v is read as %v, with the doubts %v", want, r.Cubes, r.Doubts)
		}
	}
}

func TestAnotherSchemeKeepsItsColours(t *testing.T) {
	japanese := [Faces]cube.Face{cube.U, cube.R, cube.F, cube.B, cube.L, cube.D}
	want := scantest.Painting(scrambled(5))
	for place := range want {
		want[place] = japanese[want[place]]
	}
	r := read(t, evidenceOf(want).shuffled(rand.New(rand.NewPCG(1, 0))))
	if len(r.Cubes) != 1 || r.Cubes[0].Painting != want {
		t.Errorf("%v is read as %v", want, r.Cubes)
	}
}

// The faces of a cube that is nearly solved can often be put together in another way.
func TestTheRightCubeIsAmongThoseThatFit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	asked := 0
	for _, moves := range []string{
		"R", "R U", "M2 E2 S2", "M2 U M U2 M' U M2", "M2 U M2 U2 M2 U M2", "R U R' U R U2 R'", "M' E M E'",
	} {
		want := scantest.Painting(after(moves))
		r := read(t, evidenceOf(want).shuffled(rng))
		reading, _ := want.Read()
		if !slices.ContainsFunc(r.Cubes, func(c Cube) bool { return misread(c, reading.Start) == nil }) {
			t.Errorf("%s is not among the %d cubes", moves, len(r.Cubes))
		}
		asked += oneIf(len(r.Cubes) > 1)
	}
	if asked == 0 {
		t.Error("none of them has a rival")
	}
}

func TestARedThatLooksOrangeIsPutRightAndNamed(t *testing.T) {
	want := scantest.Painting(scrambled(6))
	e := evidenceOf(want)
	place := slices.Index(want[:], cube.R)
	cell := Cell{place / PerFace, place % PerFace}
	e.Faces[cell.Photo][cell.Sticker] = colourOf(cube.L)
	r := read(t, e)
	doubt := Doubt{cell, cube.Sticker(place), cube.R, cube.L}
	if len(r.Cubes) != 1 || r.Cubes[0].Painting != want || !slices.Contains(r.Doubts, doubt) {
		t.Fatalf("it is read as %v, with the doubts %v", r.Cubes, r.Doubts)
	}
	e.Settled = []Ruling{{cell, int(cube.R)}}
	if r := read(t, e); len(r.Cubes) != 1 || r.Cubes[0].Painting != want || r.Doubts != nil {
		t.Errorf("once settled, it is read as %v, with the doubts %v", r.Cubes, r.Doubts)
	}
	e.Settled = []Ruling{{cell, int(cube.L)}}
	read(t, e).mustFail(t, "no real cube fits") // the user is not overruled
}

func TestAnImpossibleCubeIsNotMadePossible(t *testing.T) {
	corner := slots[0]
	edge := slots[numCorners]
	otherEdge := slots[numCorners+5]
	for name, swaps := range map[string][][2]cube.Sticker{
		"twisted": {{corner[0], corner[1]}, {corner[1], corner[2]}},
		"flipped": {{edge[0], edge[1]}},
		"swapped": {{edge[0], otherEdge[0]}, {edge[1], otherEdge[1]}},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(2) {
				p := scantest.Painting(scrambled(seed))
				for _, s := range swaps {
					p[s[0]], p[s[1]] = p[s[1]], p[s[0]]
				}
				r := read(t, evidenceOf(p))
				r.mustFail(t, "no real cube fits")
				if r.Nearest.Painting != p {
					t.Errorf("cube %d does not look as it is", seed)
				}
			}
		})
	}
}

func TestAFaceTwiceOrMissingIsNamed(t *testing.T) {
	for seed := range uint64(2) {
		e := evidenceOf(scantest.Painting(scrambled(seed)))
		read(t, Evidence{Faces: e.Faces[:5]}).mustFail(t, "the one whose centre is blue")
		read(t, Evidence{Faces: e.Faces[2:]}).mustFail(t, "white, red")
		for sticker, from := range turned[1] {
			e.Faces[cube.L][sticker] = e.Faces[cube.R][from]
		}
		read(t, e).mustFail(t, "in R.jpg and L.jpg, so 1 face is missing: the one whose centre is orange")
	}
}

func TestAFacePhotographedAgainIsNamed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	p := scantest.Painting(cube.Random(rng))
	var e Evidence
	for _, face := range []cube.Face{cube.U, cube.R, cube.F, cube.D, cube.R, cube.B} {
		e.Faces = append(e.Faces, Look(newPhoto(scantest.Usual.Face(rng, p, face, scantest.HandHeld))).Face)
	}
	read(t, e).mustFail(t, "the same face is in R.jpg and L.jpg")
}

func TestNoFaceIsFoundInClutter(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for n := range 8 {
		if s := Look(newPhoto(scantest.Clutter(rng, scantest.HandHeld))); s.Found || !s.Grid.IsConvex() {
			t.Errorf("picture %d has %v", n, s)
		}
	}
}

func TestReadingCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Read(ctx, evidenceOf(scantest.Painting(scrambled(1)))); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAFaceIsTakenOnlyWhileItIsHeldStill(t *testing.T) {
	faces := evidenceOf(scantest.Painting(scrambled(1))).Faces
	at := func(x float64, face int) Sighting {
		return Sighting{gridAbout(Point{x, 100}, Point{30, 0}, Point{0, 30}), true, faces[face]}
	}
	for name, c := range map[string]struct {
		seen  []Sighting
		still bool
	}{
		"trembling":    {[]Sighting{at(100, 0), at(103, 0), at(98, 0), at(101, 0)}, true},
		"too soon":     {[]Sighting{at(100, 0), at(100, 0), at(100, 0)}, false},
		"drifting":     {[]Sighting{at(100, 0), at(106, 0), at(112, 0), at(118, 0)}, false},
		"another face": {[]Sighting{at(100, 0), at(100, 0), at(100, 1), at(100, 1)}, false},
		"lost":         {[]Sighting{at(100, 0), at(100, 0), {}, at(100, 0), at(100, 0)}, false},
	} {
		var h Hold
		for i, s := range c.seen {
			h.See(s, time.Time{}.Add(time.Duration(i)*250*time.Millisecond))
		}
		if (h.Stillness() == 1) != c.still {
			t.Errorf("%s: %v", name, h.Stillness())
		}
	}
}

// An answer of "white" must mean the same centre to the user as to the scanner.
func TestAYellowThatLooksWhiteIsNamedByItsPlace(t *testing.T) {
	want := scantest.Painting(scrambled(7))
	e := evidenceOf(want)
	for place, colour := range want {
		switch measured := &e.Faces[place/PerFace][place%PerFace]; colour {
		case cube.U:
			*measured = Colour{0.95, 0.95, 0.87}
		case cube.D:
			*measured = Colour{0.95, 0.95, 0.95}
		}
	}
	if r := read(t, e); r.Names[cube.U] != cube.U || r.Names[cube.D] != cube.D {
		t.Errorf("the centres are %v", r.Names)
	}
}

func TestMirrorImagesAreNoticed(t *testing.T) {
	want := scantest.Painting(scrambled(8))
	e := evidenceOf(want)
	if r := read(t, e); r.Unmirrored != nil {
		t.Error("true pictures are taken for mirror images")
	}
	for photo := range e.Faces {
		for row := range slices.Chunk(e.Faces[photo][:], PerRow) {
			slices.Reverse(row)
		}
	}
	if r := read(t, e); r.Unmirrored == nil || r.Unmirrored.Painting != want {
		t.Errorf("%v is read as %v", want, r.Unmirrored)
	}
}

func TestAMisreadPhotographIsPointedAt(t *testing.T) {
	e := evidenceOf(scantest.Painting(scrambled(9)))
	for sticker := range PerFace {
		e.Faces[cube.L][sticker] = colourOf(cube.L)
	}
	read(t, e).mustFail(t, "L.jpg fits worst")
}
