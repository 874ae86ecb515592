package scene

import (
	"strings"
)

// rounding is allowed for, so that text fits its own Width.
const rounding = 1e-6

// fittingBytes returns the length in bytes of the longest start of text that fits the width.
func (f Font) fittingBytes(text string, width float64) int {
	for i, r := range text {
		width -= f.Advance(r)
		if width < -rounding {
			return i
		}
	}
	return len(text)
}

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (f Font) Fit(text string, width float64) string {
	if f.fittingBytes(text, width) == len(text) {
		return text
	}
	kept := text[:f.fittingBytes(text, width-f.Advance('…'))]
	return strings.TrimRight(kept, " ") + "…"
}

// Break splits off the first line of text, at a line end or the last place that fits and may be broken.
func (f Font) Break(text string, width float64) (line, rest string) {
	end, next := lineFrom(text, 0, func(from int) int { return from + f.fittingBytes(text[from:], width) })
	return text[:end], text[next:]
}

// Leading returns the distance between the lines of a paragraph.
func (f Font) Leading() float64 { return 1.4 * f.Size }

// Height returns the height of text as a paragraph of the given width.
func (f Font) Height(text string, width float64) (height float64) {
	for text != "" {
		_, text = f.Break(text, width)
		height += f.Leading()
	}
	return height
}

// Paragraph draws text wrapped to the width of r, from its top, and returns the height used.
func (s *Scene) Paragraph(text string, r Rect, align Align, f Font, c Colour) (height float64) {
	x := r.X + r.W*float64(align)
	for text != "" {
		line, rest := f.Break(text, r.W)
		s.Text(line, Point{x, r.Y + height + f.Leading()/2}, align, f, c)
		text = rest
		height += f.Leading()
	}
	return height
}
