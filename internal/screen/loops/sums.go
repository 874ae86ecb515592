package loops

import (
	"strconv"
	"strings"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

var sumsHeight = widget.HeadedHeight(3 * widget.TextRow)

// drawSums adds up the twists, the flips and the swaps of the pieces as they now lie.
func (s *loopsScreen) drawSums(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, text.Say("THE SUMS, AS THE PIECES NOW LIE"))
	s.env.Part("sums", r)
	labelWidth := widget.Widest(widget.Body, "Corner twists", "Edge flips", "Swaps of each kind") + widget.Pad
	for _, line := range s.sumLines() {
		row := r.CutTop(widget.TextRow, 0)
		u.Caption(text.Say(line.label), row.CutLeft(labelWidth, 0), scene.Left, widget.Body, u.Theme.Soft)
		verdict, ink := line.verdict(u.Theme)
		u.LabelRight(&row, verdict, widget.Strong, ink)
		sum := sumOf(line.tally)
		u.Caption(sum, row, scene.Left, widget.Shrunken(widget.Body, sum, row.W), u.Theme.Text)
	}
}

// A sumLine is a sum that turns keep a multiple of something.
type sumLine struct {
	label   text.Phrase
	tally   loops.Tally
	divisor int
}

func (s *loopsScreen) sumLines() []sumLine {
	now := s.shown.a.Times(int(s.times.At))
	corners := now.Tally(algebra.Corner)
	edges := now.Tally(algebra.Edge)
	centres := now.Tally(algebra.Centre)
	swaps := []int{corners.Swaps, edges.Swaps}
	if centres.Swaps > 0 {
		swaps = append(swaps, centres.Swaps)
	}
	return []sumLine{
		{"Corner twists", corners, int(algebra.Corner)},
		{"Edge flips", edges, int(algebra.Edge)},
		{"Swaps of each kind", loops.Tally{Turns: swaps, Sum: corners.Swaps + edges.Swaps + centres.Swaps}, 2},
	}
}

func (l sumLine) verdict(theme *style.Theme) (string, scene.Colour) {
	if l.tally.Sum%l.divisor != 0 {
		return text.Say("not a multiple of %d", l.divisor), theme.Bad
	}
	return text.Say("a multiple of %d", l.divisor), theme.Good
}

func sumOf(t loops.Tally) string {
	if len(t.Turns) < 2 {
		return strconv.Itoa(t.Sum)
	}
	terms := make([]string, len(t.Turns))
	for i, turn := range t.Turns {
		terms[i] = strconv.Itoa(turn)
	}
	return strings.Join(terms, " + ") + " = " + strconv.Itoa(t.Sum)
}
