package scene

import (
	"strings"
	"testing"
)

func TestSVGUsesTheSimplestElements(t *testing.T) {
	var s Scene
	red := RGB(0xff0000)
	s.Reset(100, 50, 2, RGB(0))
	s.Disc(Pt(10, 20), 5, red).Outline(2)
	s.Box(Rect{1, 2, 30, 40}, 3, red.Fade(0.5))
	s.Clip(Rect{0, 0, 9, 8})
	s.Triangle(Pt(0, 0), Pt(9, 1), Pt(2, 7), red)
	s.Line(Pt(0, 0), Pt(0, 10), 2, red)
	var b strings.Builder
	if err := s.WriteSVG(&b); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`width="200" height="100" viewBox="0 0 100 50"`,
		`<circle cx="10" cy="20" r="5" fill="none" stroke="#ff0000" stroke-width="2"/>`,
		`<rect x="1" y="2" width="30" height="40" rx="3" fill="#ff0000" opacity="0.5"/>`,
		`<rect x="0" y="0" width="9" height="8"/></clipPath>`,
		`<path d="M0 0L9 1L2 7Z"`,
		`A1 1 0 0 1 1 0L1 10A1 1 0 0 1 0 11`,
	} {
		if !strings.Contains(b.String(), want) {
			t.Errorf("no %s in\n%s", want, &b)
		}
	}
}
