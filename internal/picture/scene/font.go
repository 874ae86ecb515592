package scene

import (
	"sync"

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
		face, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		faces[i] = face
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

// fixedOne is 1 as a fixed.Int26_6.
const fixedOne = 64

// latinRunes is the size of Latin-1.
const latinRunes = 256

// latin spares nearly all text the lookup in the font.
var latin = sync.OnceValue(func() *[symbols][latinRunes]glyph {
	var table [symbols][latinRunes]glyph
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
	if r == ' ' || r == '\u00a0' {
		advance += advance / 6 // or R U F runs together
	}
	return glyph{w, index, float32(advance) / fixedOne / unitEm}
}

func (f Font) glyph(r rune) glyph {
	if r < latinRunes {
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
