package scene

import (
	"image"
	"slices"
	"testing"
)

// only is a typeface with one character, half an em wide.
type only rune

func (o only) Advance(r rune) (float64, bool)       { return 0.5, r == rune(o) }
func (only) Mask(rune, float64, Point) *image.Alpha { return nil }

func TestDrawingNeverWaitsForAFontButAnExportDoes(t *testing.T) {
	t.Cleanup(func() { Borrow(nil, nil) })
	release := make(chan bool)
	woken := make(chan bool, 2)
	Borrow(func(r rune, _ Weight) Typeface {
		<-release
		if r == '白' {
			return only(r)
		}
		return nil
	}, func() { woken <- true })
	f := Font{Size: 10}
	if width := f.Width("白红"); width != 20 || AnyMissing() {
		t.Errorf("while it waits the width is %v", width)
	}
	close(release)
	var s Scene
	var width float64
	lacking := s.Settle(func() {
		s.Reset(100, 100, 1, Colour{})
		width = s.Text("白红→", Pt(0, 0), Left, f, Colour{})
	})
	<-woken
	if !slices.Equal(lacking, []rune("红")) || !AnyMissing() || width != 15+f.Advance('→') {
		t.Errorf("%q is lacking, and the width is %v", lacking, width)
	}
}
