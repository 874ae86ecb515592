package cube_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

func ExamplePainting() {
	var p cube.Painting
	for place := range cube.NumStickers {
		p[place] = place.Face()
	}
	p[cube.F.Sticker(2)] = cube.D // yellow, by mistake

	_, err := p.Read()
	if impossible, ok := errors.AsType[*cube.ImpossibleError](err); ok {
		for _, cause := range impossible.Causes {
			fmt.Println(strings.ReplaceAll(cause, ", ", ",\n"))
		}
		fmt.Printf("%v %s\n", impossible.Places, impossible.Repairs[0].Description)
		r, err := impossible.Repairs[0].Painting.Read()
		fmt.Println(r.Start.Solved(), err)
	}
	// Output:
	// the colour green is on 8 stickers instead of 9
	// the colour yellow is on 10 stickers instead of 9
	// the up-front edge (U8 F2) shows white-yellow,
	// colours that no piece has together,
	// as they belong on opposite faces
	// [U8 F2] change F2 from yellow to green
	// true <nil>
}

// inScheme paints a position with the six colours dealt at random.
func inScheme(rng *rand.Rand, s cube.State) (p cube.Painting) {
	scheme := rng.Perm(6)
	for place := range cube.NumStickers {
		p[place] = cube.Face(scheme[s.At(place).Face()])
	}
	return p
}

func placeNamed(name string) cube.Sticker {
	return cube.Face(strings.IndexByte("URFDLB", name[0])).Sticker(int(name[1] - '0'))
}

// repainted changes a solved cube: "U8F" puts the colour F at U8.
func repainted(edits string) (p cube.Painting) {
	for place := range cube.NumStickers {
		p[place] = place.Face()
	}
	for edit := range strings.FieldsSeq(edits) {
		p[placeNamed(edit)] = cube.Face(strings.IndexByte("URFDLB", edit[2]))
	}
	return p
}

// faultsOf returns the diagnosis, or nil for a real cube, having checked what every diagnosis promises.
func faultsOf(t *testing.T, p cube.Painting) *cube.ImpossibleError {
	t.Helper()
	_, err := p.Read()
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*cube.ImpossibleError](err)
	if !ok || len(e.Causes) == 0 || e.Painting != p || !slices.IsSorted(e.Places) {
		t.Fatalf("%v: %#v", p, err)
	}
	for _, r := range e.Repairs {
		if reading, err := r.Painting.Read(); err != nil || reading.Start.Check() != nil {
			t.Fatalf("%v: %s gives %v", p, r.Description, err)
		}
	}
	count := fmt.Sprint(len(e.Repairs), " repairs")
	admits := slices.ContainsFunc(e.Advice, func(a string) bool { return strings.Contains(a, count) })
	if admits != (len(e.Repairs) > 1) {
		t.Fatalf("%v: %d repairs, with the advice %q", p, len(e.Repairs), e.Advice)
	}
	return e
}

func TestPaintingsInAnyScheme(t *testing.T) {
	rng := seeded()
	for range 200 {
		s := cube.Random(rng)
		p := inScheme(rng, s)
		r, err := p.Read()
		if err != nil || r.Start != s || !r.HasStart {
			t.Fatalf("%v is read as %v, %v", s, r.Start, err)
		}
		for place := range cube.NumStickers {
			if r.Colours[s.At(place).Face()] != p[place] {
				t.Fatalf("%v has the colours %v", p, r.Colours)
			}
		}
	}
}

func TestCausesPlacesAndFirstRepair(t *testing.T) {
	for _, c := range []struct {
		edits, places, repair string
		causes                []string
	}{
		{"U8F F2U", "[U8 F2]", "swap U8 (green) and F2 (white)", []string{"flipping the up-front edge (U8 F2)"}},
		{"U9F R1U F3R", "[U9 R1 F3]", "", []string{"twisting the up-right-front corner (U9 R1 F3) anticlockwise"}},
		{"R2F F2R", "[U6 U8 R2 F2]", "swap R2 (green) and F2 (red)", []string{
			"swapping the up-right edge (U6 R2) with the up-front edge (U8 F2)",
		}},
		{"R1F F3R", "[U9 R1 F3]", "swap R1 (green) and F3 (red)", []string{
			"(U9 R1 F3) shows white-green-red, the mirror image",
		}},
		{"F2U", "[U8 F2]", "change F2 from white to green", []string{
			"white is on 10", "green is on 8", "same colour twice",
		}},
		{"F2R", "[U6 U8 R2 F2]", "change F2 from red to green", []string{
			"red is on 10", "green is on 8", "(U8 F2) shows white-red, the same piece as the up-right edge (U6 R2)",
		}},
		{"U5F", "[U5 F5]", "change U5 from green to white", []string{
			"white is on 8", "green is on 10", "up and front centres (U5 F5) both show green",
		}},
		{"R5L L5R", "[U5 R5 F5 D5 L5 B5]", "swap R5 (orange) and L5 (red)", []string{"mirror image of the centres"}},
		{"U9R R1F F3U D8B B8D", "[U9 R1 F3 D8 B8]", "", []string{
			"(U9 R1 F3) clockwise", "flipping the down-back edge",
		}},
		{"U1? B9?", "[U1 B9]", "", []string{"no colour at U1 B9"}},
	} {
		e := faultsOf(t, repainted(c.edits))
		if e == nil || !slices.EqualFunc(e.Causes, c.causes, strings.Contains) {
			t.Errorf("%s: got %v, want %q", c.edits, e, c.causes)
			continue
		}
		repair := ""
		if e.Repairs != nil {
			repair = e.Repairs[0].Description
		}
		if marks := fmt.Sprintf("%v", e.Places); marks != c.places || repair != c.repair {
			t.Errorf("%s: marks %s and offers %q", c.edits, marks, repair)
		}
	}
}

// clockwise turns the drawing of one face.
func clockwise(p cube.Painting, f cube.Face, quarters int) cube.Painting {
	for range quarters {
		before := p
		for i := range 9 {
			p[f.Sticker(1+i)] = before[f.Sticker(1+3*(2-i%3)+i/3)]
		}
	}
	return p
}

func TestSingleSlipsAreRepaired(t *testing.T) {
	rng := seeded()
	swap := func(p cube.Painting, a, b cube.Sticker) cube.Painting {
		p[a], p[b] = p[b], p[a]
		return p
	}
	face := func() cube.Face { return cube.Face(rng.IntN(6)) }
	place := func() cube.Sticker { return face().Sticker(1 + rng.IntN(9)) }
	for _, kind := range []struct {
		name  string
		first float64 // the least share in which the true cube must come first
		slip  func(cube.Painting) cube.Painting
	}{
		{"sticker changed", 0.99, func(p cube.Painting) cube.Painting { p[place()] = face(); return p }},
		{"centre changed", 0.99, func(p cube.Painting) cube.Painting { p[face().Sticker(5)] = face(); return p }},
		{"any two swapped", 0.8, func(p cube.Painting) cube.Painting { return swap(p, place(), place()) }},
		{"neighbours swapped", 0.9, func(p cube.Painting) cube.Painting {
			left := face().Sticker(1 + 3*rng.IntN(3) + rng.IntN(2))
			return swap(p, left, left+1)
		}},
		{"face turned", 0.97, func(p cube.Painting) cube.Painting { return clockwise(p, face(), 1+rng.IntN(3)) }},
		{"U and D turned", 0.97, func(p cube.Painting) cube.Painting {
			return clockwise(clockwise(p, cube.U, 1+rng.IntN(3)), cube.D, 1+rng.IntN(3))
		}},
	} {
		const trials = 500
		first := 0
		for done := 0; done < trials; {
			truth := inScheme(rng, cube.Random(rng))
			e := faultsOf(t, kind.slip(truth))
			if e == nil { // the slip changed nothing, or made another real cube
				continue
			}
			done++
			switch slices.IndexFunc(e.Repairs, func(r cube.Repair) bool { return r.Painting == truth }) {
			case -1:
				t.Fatalf("%s: %v is not among the repairs of %v", kind.name, truth, e.Painting)
			case 0:
				first++
			}
		}
		t.Logf("%s: first in %d of %d", kind.name, first, trials)
		if float64(first) < kind.first*trials {
			t.Errorf("%s: first too seldom", kind.name)
		}
	}
}

func TestTurnedFaceIsDescribed(t *testing.T) {
	p := inScheme(seeded(), cube.Random(seeded()))
	got := faultsOf(t, clockwise(p, cube.B, 1)).Repairs[0].Description
	if want := "turn the stickers of the back face (B1 to B9) a quarter turn anticlockwise"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnknownFlipIsNotGuessed(t *testing.T) {
	rng := seeded()
	p := cube.Random(rng).Pieces()
	p.Flips[5] ^= 1
	e := faultsOf(t, inScheme(rng, assemble(t, p)))
	if len(e.Repairs) < 12 || e.Places != nil || !strings.Contains(e.Causes[0], "cannot tell which") {
		t.Errorf("%d repairs, marks %v, causes %q", len(e.Repairs), e.Places, e.Causes)
	}
}

// Moving the pieces as the advice says must mend each of the 11 bad assemblies.
func TestAdviceMendsTheCube(t *testing.T) {
	rng := seeded()
	step := regexp.MustCompile(`sticker at (\w\d) goes to (\w\d)`)
	for i := range 12 * 20 {
		p := cube.State{}.Pieces()
		if i%24 < 12 {
			p = cube.Random(rng).Pieces()
		}
		corner, edge := rng.IntN(7), rng.IntN(11)
		p.Twists[corner] = (p.Twists[corner] + uint8(i%3)) % 3
		p.Flips[edge] ^= uint8(i / 3 % 2)
		if pieces := [][]uint8{p.Corners[corner:], p.Edges[edge:]}[rng.IntN(2)]; i/6%2 == 1 {
			pieces[0], pieces[1] = pieces[1], pieces[0]
		}
		painting := inScheme(rng, assemble(t, p))
		e := faultsOf(t, painting)
		if (e == nil) != (i%12 == 0) {
			t.Fatalf("assembly %d: %v", i%12, e)
		}
		if e == nil {
			continue
		}
		for _, advice := range e.Advice {
			before := painting
			for _, names := range step.FindAllStringSubmatch(advice, -1) {
				from := placeNamed(names[1])
				to := placeNamed(names[2])
				a, b := from.Piece(), to.Piece()
				for side := range a {
					painting[b[(slices.Index(b, to)+side)%len(b)]] = before[a[(slices.Index(a, from)+side)%len(a)]]
				}
			}
		}
		if _, err := painting.Read(); err != nil {
			t.Fatalf("after %q: %v", e.Advice, err)
		}
	}
}

func TestAnyPaintingGetsACause(t *testing.T) {
	rng := seeded()
	for i := range 300 {
		var p cube.Painting
		for place := range p {
			p[place] = cube.Face(rng.IntN(1 + i%7))
		}
		if e := faultsOf(t, p); e == nil || e.Places == nil {
			t.Fatalf("%v: %v", p, e)
		}
	}
}

// A flipped edge is the slowest case: every swap is tried and twelve fit.
func BenchmarkDiagnose(b *testing.B) {
	p := inScheme(seeded(), cube.Random(seeded()))
	up := cube.U.Sticker(8)
	front := cube.F.Sticker(2)
	p[up], p[front] = p[front], p[up]
	for b.Loop() {
		if _, err := p.Read(); err == nil {
			b.Fatal("accepted")
		}
	}
}
