package scene

import (
	"strings"
	"sync"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Weight is how heavy the strokes of a font are.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
	symbols // the typeface for what Roboto lacks, such as ⟨ ⟩ and →
)

// A Font is a size, in the scene's units, and a weight.
type Font struct {
	Size   float64
	Weight Weight
}

func (f Font) capHeight() float64 { return 0.711 * f.Size } // Roboto's: 1456/2048 em

var typefaces = sync.OnceValue(func() (faces [symbols + 1]*sfnt.Font) {
	for i, ttf := range [][]byte{robotoregular.TTF, robotomedium.TTF, robotobold.TTF, dejavusans.TTF} {
		var err error
		if faces[i], err = sfnt.Parse(ttf); err != nil {
			panic(err) // the fonts are compiled in
		}
	}
	return faces
})

// A glyph is one character of one typeface.
type glyph struct {
	face    Weight
	index   sfnt.GlyphIndex // 0 is the box that stands for a missing character
	advance float32         // in ems
}

// unitEm is the size at which glyphs are loaded: large enough to lose nothing to rounding.
const unitEm = 2048

// latin spares nearly all text the lookup in the font.
var latin = sync.OnceValue(func() *[symbols][256]glyph {
	var table [symbols][256]glyph
	for w := range symbols {
		for r := range table[w] {
			table[w][r] = loadGlyph(w, rune(r))
		}
	}
	return &table
})

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

func loadGlyph(w Weight, r rune) glyph {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	if r < ' ' {
		r = ' '
	}
	// An error here leaves the missing-character box, which is what to draw.
	index, _ := typefaces()[w].GlyphIndex(buf, r)
	if index == 0 {
		w = symbols
		index, _ = typefaces()[w].GlyphIndex(buf, r)
	}
	advance, _ := typefaces()[w].GlyphAdvance(buf, index, fixed.I(unitEm), font.HintingNone)
	if r == ' ' {
		advance += advance / 6 // or R U F runs together
	}
	return glyph{w, index, float32(advance) / 64 / unitEm}
}

func (f Font) glyph(r rune) glyph {
	if r < 256 {
		return latin()[f.Weight][r]
	}
	return loadGlyph(f.Weight, r)
}

// Has reports whether the font can draw r.
func (f Font) Has(r rune) bool { return f.glyph(r).index != 0 }

// Advance returns the width of one character.
func (f Font) Advance(r rune) float64 { return float64(f.glyph(r).advance) * f.Size }

// Width returns the width of a line of text.
func (f Font) Width(text string) (width float64) {
	for _, r := range text {
		width += f.Advance(r)
	}
	return width
}

// prefix returns the length in bytes of the longest start of text that fits the width.
func (f Font) prefix(text string, width float64) int {
	for i, r := range text {
		if width -= f.Advance(r); width < -1e-6 {
			return i
		}
	}
	return len(text)
}

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (f Font) Fit(text string, width float64) string {
	if f.prefix(text, width) == len(text) {
		return text
	}
	return strings.TrimRight(text[:f.prefix(text, width-f.Advance('…'))], " ") + "…"
}

// Break splits off the first line of text, at a line end or the last space that fits.
func (f Font) Break(text string, width float64) (line, rest string) {
	n := f.prefix(text, width)
	if i := strings.IndexByte(text[:min(n+1, len(text))], '\n'); i >= 0 {
		return text[:i], text[i+1:]
	}
	if n == len(text) {
		return text, ""
	}
	if i := strings.LastIndexByte(text[:n+1], ' '); i > 0 {
		return text[:i], text[i+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	return text[:max(n, first)], text[max(n, first):]
}

// Leading returns the distance between the lines of a paragraph.
func (f Font) Leading() float64 { return 1.4 * f.Size }

// Height returns the height of text as a paragraph of the given width.
func (f Font) Height(text string, width float64) (height float64) {
	for ; text != ""; height += f.Leading() {
		_, text = f.Break(text, width)
	}
	return height
}

// Paragraph draws text wrapped to the width of r, from its top, and returns the height used.
func (s *Scene) Paragraph(text string, r Rect, align Align, f Font, c Colour) (height float64) {
	for line := ""; text != ""; height += f.Leading() {
		line, text = f.Break(text, r.W)
		s.Text(line, Point{r.X + r.W*float64(align), r.Y + height + f.Leading()/2}, align, f, c)
	}
	return height
}
