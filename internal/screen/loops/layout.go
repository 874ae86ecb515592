package loops

import (
	"cmp"
	"slices"

	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const (
	modeID    widget.ID = "mode"
	exampleID widget.ID = "example"
)

// A mode is one thing to do with a permutation.
type mode struct {
	id         document.LoopsMode
	label, tip text.Phrase
	fields     int
	examples   []example
	draw       func(*loopsScreen, scene.Rect)
	sketch     func(sketcher, scene.Rect) func(*scene.Rect)
}

type example struct {
	label text.Phrase
	texts [2]string
}

var singleExamples = []example{
	{"(1 2)(3 4 5)", [2]string{"(1 2)(3 4 5)"}},
	{"R U", [2]string{"R U"}},
	{"[R, U]", [2]string{"[R, U]"}},
	{"One twisted corner", [2]string{"UFR+"}},
}

var modes = []mode{
	{document.Untangle, "mode::Loops", "Its cycles, turning in step", 1, singleExamples,
		(*loopsScreen).drawUntangled, sketcher.untangled},
	{document.Multiply, "Multiply", "A and then B, strand by strand", 2, []example{
		{"(1 2), then (2 3)", [2]string{"(1 2)", "(2 3)"}},
		{"(2 3), then (1 2)", [2]string{"(2 3)", "(1 2)"}},
		{"R, then U", [2]string{"R", "U"}},
	}, (*loopsScreen).drawProduct, sketcher.product},
	{document.Swaps, "Swaps", "A cycle, made by swapping two at a time", 1, singleExamples,
		(*loopsScreen).drawSwaps, sketcher.swaps},
}

func modeOf(id document.LoopsMode) *mode {
	return &modes[max(slices.IndexFunc(modes, func(m mode) bool { return m.id == id }), 0)]
}

func (s *loopsScreen) choose(m *mode) {
	s.mode = m
	s.descent = panel.Glide{Goal: 1}
}

func (s *loopsScreen) Draw(page scene.Rect) {
	u := s.env.UI
	row := u.Panel(page.CutTop(widget.PanelHeight(widget.ButtonRow), widget.Gap), "")
	for i := range modes {
		m := &modes[i]
		if u.ButtonLeft(&row, widget.Labelled(modeID, m.label, m.tip).At(i).As(widget.Switch(m == s.mode))) {
			s.choose(m)
		}
	}
	for i, e := range slices.Backward(s.mode.examples) {
		if u.ButtonRight(&row, widget.Labelled(exampleID, e.label, "").At(i).As(widget.Muted)) {
			for field := range s.mode.fields {
				s.fields[field].Set(e.texts[field])
			}
		}
	}
	u.LabelRight(&row, text.Say("Examples"), widget.Small, u.Theme.Soft)
	s.Illustrate(page)
}

// Illustrate draws the picture, under any fault in what has been typed.
func (s *loopsScreen) Illustrate(page scene.Rect) {
	const staleFade = 0.75
	u := s.env.UI
	s.ask()
	fault := cmp.Or(s.faults[:s.mode.fields]...)
	if s.ready && (s.mode.fields == 1 || s.shown.faults[1] == nil) {
		s.mode.draw(s, page)
	}
	if fault != nil {
		u.Box(page, 0, u.Theme.Page.Fade(staleFade)).Target = widget.CardID.Target()
		words := text.Sentence(fault.Error())
		height := widget.Lead.Height(words, page.W-2*widget.Pad)
		u.Paragraph(words, u.Panel(page.CutTop(widget.PanelHeight(height), 0), ""), scene.Left, widget.Lead,
			u.Theme.Bad)
	}
}

// writeLine cuts a line off the top of r, and writes in it at whatever size fits.
func writeLine(u *widget.UI, r *scene.Rect, words string, font scene.Font, ink scene.Colour) {
	const smallest = 0.7 // of the font's size; then the line is cut short
	row := r.CutTop(font.Leading(), widget.Hair)
	font.Size = max(widget.Shrunken(font, words, row.W).Size, smallest*font.Size)
	u.Caption(words, row, scene.Left, font, ink)
}
