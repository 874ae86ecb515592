package scene

import (
	"iter"
	"sort"
	"strings"
)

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

// A passage is some spans as one text, so that a line breaks by the same rules wherever a span ends.
type passage struct {
	spans  []Span
	text   string
	starts []int // of each span in the text
}

func newPassage(spans []Span) *passage {
	p := &passage{spans: spans}
	var all strings.Builder
	for _, span := range spans {
		p.starts = append(p.starts, all.Len())
		all.WriteString(span.Text)
	}
	p.text = all.String()
	return p
}

// parts yields the index of each span that lies between two offsets, and that much of its text.
func (p *passage) parts(from, to int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := sort.SearchInts(p.starts, from+1) - 1; from < to; i++ {
			end := min(p.starts[i]+len(p.spans[i].Text), to)
			if end > from && !yield(i, p.text[from:end]) {
				return
			}
			from = end
		}
	}
}

// fitting returns the offset up to which the text from another fits the width.
func (p *passage) fitting(from int, width float64) int {
	for i, part := range p.parts(from, len(p.text)) {
		font := p.spans[i].Font
		n := font.fittingBytes(part, width)
		from += n
		if n < len(part) {
			break
		}
		width -= font.Width(part)
	}
	return from
}

func layOut(spans []Span, width float64) (fragments []fragment, height float64) {
	const paragraphGap = 0.45 // of a line
	p := newPassage(spans)
	top := 0.0
	for from := 0; from < len(p.text); {
		leading := spans[0].Font.Leading()
		end, next := lineFrom(p.text, from, func(from int) int { return p.fitting(from, width) })
		pen := Pt(0, top)
		for i, part := range p.parts(from, end) {
			fragments = append(fragments, fragment{i, part, pen})
			pen.X += spans[i].Font.Width(part)
		}
		top += leading
		height = top
		if p.text[next-1] == '\n' {
			top += paragraphGap * leading
		}
		from = next
	}
	return fragments, height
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
