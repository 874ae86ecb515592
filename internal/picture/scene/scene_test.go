package scene

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// scatter draws seeded shapes of every kind; about one in ten depends on the frame.
func scatter(s *Scene, seed, frame uint64) {
	still := rand.New(rand.NewPCG(seed, 0))
	moving := rand.New(rand.NewPCG(seed, frame+1))
	s.Reset(200, 150, 1.5, RGB(0x101010))
	for range 40 {
		rng := still
		if still.IntN(10) == 0 {
			rng = moving
		}
		point := func() Point { return Pt(rng.Float64()*240-20, rng.Float64()*190-20) }
		p, q := point(), point()
		c := RGB(rng.Uint32()).Fade(0.3 + 1.4*rng.Float64()) // opaque half the time
		outer := s.Clip(Around(point(), 330, 280))
		switch rng.IntN(6) {
		case 0:
			s.Box(Around(p, math.Abs(q.X), math.Abs(q.Y)), 12, c)
		case 1:
			s.Disc(p, math.Abs(q.X), c).Outline(3)
		case 2:
			s.Line(p, q, 9, c)
		case 3:
			s.Triangle(p, q, point(), c)
		case 4:
			s.Quad([4]Point{p, p.Add(Pt(90, 20)), p.Add(Pt(150, 110)), p.Add(Pt(50, 70))}, 10, c)
		case 5:
			s.Label("⟨R, U⟩ g", p, Font{18, Medium}, c)
		}
		s.Unclip(outer)
	}
}

// paintPlainly paints every pixel of every patch, with no tiles and no memory.
func paintPlainly(s *Scene) *image.RGBA {
	p := Painter{bounds: image.Rectangle{Max: s.Size()}}
	p.atlas.clear()
	p.flatten(s)
	work := Work{Atlas: p.atlas.sheet}
	for i := range p.patches {
		work.Blends = append(work.Blends, Dab{p.patches[i].Box, &p.patches[i]})
	}
	canvas := image.NewRGBA(p.bounds)
	work.Paint(canvas)
	return canvas
}

func TestPaintingOnlyChangesEqualsPaintingEverything(t *testing.T) {
	var s Scene
	var painter Painter
	canvas := image.NewRGBA(image.Rect(0, 0, 300, 225))
	for seed := range uint64(12) {
		for frame := range uint64(3) {
			scatter(&s, seed, frame)
			painter.Plan(&s).Paint(canvas)
			if !bytes.Equal(canvas.Pix, paintPlainly(&s).Pix) {
				t.Fatalf("seed %d, frame %d: the pictures differ", seed, frame)
			}
		}
		if work := painter.Plan(&s); len(work.Fills)+len(work.Blends) > 0 {
			t.Fatalf("seed %d: an unchanged scene is painted again", seed)
		}
	}
}

func TestAFullAtlasStartsAgain(t *testing.T) {
	var s Scene
	var painter Painter
	canvas := image.NewRGBA(image.Rect(0, 0, 300, 300))
	for size := 300.0; size < 400; size++ {
		s.Reset(300, 300, 1, RGB(0))
		s.Text("W", Pt(150, 150), Centre, Font{Size: size}, RGB(0xffffff))
		painter.Plan(&s).Paint(canvas)
	}
	if !bytes.Equal(canvas.Pix, s.Image().Pix) {
		t.Error("type is wrong after the atlas has filled")
	}
}

func TestADiscHasItsArea(t *testing.T) {
	var s Scene
	s.Reset(100, 100, 2, RGB(0))
	s.Disc(Pt(50.3, 49.1), 30, RGB(0xffffff))
	area, pix := 0.0, s.Image().Pix
	for i := 0; i < len(pix); i += 4 {
		area += float64(pix[i]) / 255
	}
	if want := math.Pi * 60 * 60; math.Abs(area-want) > 3 {
		t.Errorf("area %.1f, want %.1f", area, want)
	}
}

func TestHitFindsTheFrontmostShapeWithinItsClip(t *testing.T) {
	var s Scene
	s.Reset(100, 100, 1, RGB(0))
	box := Target{Name: "box"}
	disc := Target{Name: "disc"}
	s.Box(Rect{0, 0, 60, 60}, 0, Colour{}).Target = box
	s.Clip(Rect{0, 0, 100, 50})
	s.Disc(Pt(50, 50), 20, RGB(1)).Target = disc
	for p, want := range map[Point]Target{{50, 45}: disc, {50, 55}: box, {32, 32}: box, {90, 90}: {}} {
		if got := s.Hit(p); got != want {
			t.Errorf("Hit(%v) = %v, want %v", p, got, want)
		}
	}
}

func TestWrappingKeepsEveryWordAndFits(t *testing.T) {
	const text = "A turn is five 4-cycles.\nPneumonoultramicroscopic ⟨R, U⟩ words break too."
	f := Font{Size: 14}
	for width := 15.0; width < 400; width += 7 {
		var kept string
		for rest := text; rest != ""; {
			var line string
			line, rest = f.Break(rest, width)
			if f.Width(line) > width {
				t.Fatalf("%q is wider than %v", line, width)
			}
			kept += line
		}
		if squeeze := strings.NewReplacer(" ", "", "\n", ""); squeeze.Replace(kept) != squeeze.Replace(text) {
			t.Fatalf("width %v keeps %q", width, kept)
		}
		if cut := f.Fit(text, width); f.Width(cut) > width || !strings.HasSuffix(cut, "…") {
			t.Fatalf("Fit(%v) = %q", width, cut)
		}
	}
}
