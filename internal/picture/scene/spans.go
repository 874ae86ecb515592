package scene

import "strings"

// A Span is some words of a text that are all set alike.
type Span struct {
	Text   string
	Font   Font
	Colour Colour
	// Target, if not zero, underlines the words and lets them be pointed at. Each further line has the next index.
	Target Target
}

// A fragment is the part of a span that lies on one line.
type fragment struct {
	span int
	text string
	at   Point // of its top left corner
}

// words cuts spans at their spaces and line ends. A word may run on from one span into the next, as a comma
// does after a formula, and keeps the space or the line end that follows it.
func words(spans []Span) (all [][]fragment) {
	var word []fragment
	for i, span := range spans {
		for rest := span.Text; rest != ""; {
			end := strings.IndexAny(rest, " \n") + 1
			if end == 0 {
				word = append(word, fragment{span: i, text: rest})
				break
			}
			all = append(all, append(word, fragment{span: i, text: rest[:end]}))
			word, rest = nil, rest[end:]
		}
	}
	if word != nil {
		all = append(all, word)
	}
	return all
}

func layOut(spans []Span, width float64) (fragments []fragment, height float64) {
	const paragraphGap = 0.45 // of a line
	if len(spans) == 0 {
		return nil, 0
	}
	leading := spans[0].Font.Leading()
	var pen Point
	for _, word := range words(spans) {
		needed := 0.0
		for _, f := range word {
			needed += spans[f.span].Font.Width(strings.TrimRight(f.text, " \n"))
		}
		if pen.X > 0 && pen.X+needed > width {
			pen = Pt(0, pen.Y+leading)
		}
		for _, f := range word {
			fragments, pen = place(fragments, f, spans[f.span].Font, pen, width)
		}
		height = pen.Y + leading
		if strings.HasSuffix(word[len(word)-1].text, "\n") {
			pen = Pt(0, pen.Y+(1+paragraphGap)*leading)
		}
	}
	return fragments, height
}

// place adds a fragment at the pen, and returns the pen after it. Only one that is wider than a line is broken.
func place(placed []fragment, f fragment, font Font, pen Point, width float64) ([]fragment, Point) {
	for f.text != "" {
		part, rest := f.text, ""
		if font.Width(strings.TrimRight(part, " \n")) > width {
			part, rest = font.Break(part, width-pen.X)
		}
		if last := len(placed) - 1; last >= 0 && placed[last].span == f.span && placed[last].at.Y == pen.Y {
			placed[last].text += part
		} else {
			placed = append(placed, fragment{f.span, part, pen})
		}
		pen.X += font.Width(part)
		f.text = rest
		if rest != "" {
			pen = Pt(0, pen.Y+font.Leading())
		}
	}
	return placed, pen
}

// SpansHeight returns the height of some spans as paragraphs of the given width.
func SpansHeight(spans []Span, width float64) float64 {
	_, height := layOut(spans, width)
	return height
}

// Spans draws paragraphs wrapped to the width of r, from its top, and returns the height used.
func (s *Scene) Spans(spans []Span, r Rect) float64 {
	const underline, underlineFade = 0.84, 0.6 // the first is of a line's height
	fragments, height := layOut(spans, r.W)
	first := 0 // the first fragment of the span
	for i, f := range fragments {
		span := spans[f.span]
		if f.span != fragments[first].span {
			first = i
		}
		line := Rect{X: r.X + f.at.X, Y: r.Y + f.at.Y, H: spans[0].Font.Leading()}
		shown := strings.TrimLeft(f.text, " ")
		line.X += span.Font.Width(f.text[:len(f.text)-len(shown)])
		line.W = s.Text(strings.TrimRight(shown, " \n"), Pt(line.X, line.Centre().Y), Left, span.Font, span.Colour)
		if span.Target != (Target{}) {
			span.Target.Index += i - first
			s.Box(line, 0, Colour{}).Target = span.Target
			s.Box(Rect{line.X, line.Y + underline*line.H, line.W, 1}, 0, span.Colour.Fade(underlineFade))
		}
	}
	return height
}
