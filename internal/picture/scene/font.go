package scene

import (
	"image"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"

	"ringcube/internal/text"
)

// A Weight is how heavy the strokes of a font are.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
	numWeights
)

// CSS returns the weight on the usual scale, where 400 is regular.
func (w Weight) CSS() int { return [...]int{Regular: 400, Medium: 500, Bold: 700}[w] }

// A Font is a size, in the scene's units, and a weight.
type Font struct {
	Size   float64
	Weight Weight
}

func (f Font) capHeight() float64 { return 0.711 * f.Size } // Roboto's: 1456/2048 em

// A Typeface draws characters, in one weight. It may be used from several threads at once.
type Typeface interface {
	// Advance returns the width of a character in ems, and whether the typeface has it.
	Advance(r rune) (ems float64, ok bool)
	// Mask draws a character with an em of so many pixels, on a baseline that starts at the pen. It may be nil.
	Mask(r rune, em float64, pen Point) *image.Alpha
}

// A face is a Typeface that is quick to compare.
type face struct {
	Typeface
	borrowed bool
}

// The typefaces that are compiled in: one for each weight, and one for what they lack, such as ⟨ ⟩ and →.
var (
	roboto = sync.OnceValue(func() [numWeights]*face {
		return [...]*face{builtin(robotoregular.TTF), builtin(robotomedium.TTF), builtin(robotobold.TTF)}
	})
	symbols = sync.OnceValue(func() *face { return builtin(dejavusans.TTF) })
)

// A glyph is one character of one typeface.
type glyph struct {
	face    *face // nil while one is being looked for
	char    rune
	advance float32 // in ems
}

// noCharacter is in no font, and so is drawn as a box.
const noCharacter = '\uffff'

// latinRunes is the size of Latin-1.
const latinRunes = 256

// latin spares nearly all English text the lookup in a font.
var latin = sync.OnceValue(func() *[numWeights][latinRunes]glyph {
	var table [numWeights][latinRunes]glyph
	for w := range numWeights {
		for r := range table[w] {
			table[w][r], _ = builtinGlyph(w, max(rune(r), ' '))
		}
	}
	return &table
})

// builtinGlyph returns a box, and false, for a character that is not compiled in.
func builtinGlyph(w Weight, r rune) (glyph, bool) {
	g, ok := glyphAmong(r, roboto()[w], symbols())
	if !ok {
		return boxFor(r), false
	}
	if r == ' ' || r == '\u00a0' {
		g.advance += g.advance / 6 // or R U F runs together
	}
	return g, true
}

func glyphAmong(r rune, faces ...*face) (glyph, bool) {
	for _, f := range faces {
		if advance, ok := f.Advance(r); ok {
			return glyph{f, r, float32(advance)}, true
		}
	}
	return glyph{}, false
}

// boxFor returns the box that stands for a character. It takes the room that a Chinese one would.
func boxFor(r rune) glyph {
	advance, _ := symbols().Advance(noCharacter)
	if text.IsWide(r) {
		advance = 1
	}
	return glyph{symbols(), noCharacter, float32(advance)}
}

func (f Font) glyph(r rune) glyph {
	if r < latinRunes {
		return latin()[f.Weight][r]
	}
	return fonts.Load().glyph(letter{r, f.Weight})
}

// Has reports whether the font can draw r, as far as is known yet.
func (f Font) Has(r rune) bool { return f.glyph(r).char != noCharacter }

// Advance returns the width of one character.
func (f Font) Advance(r rune) float64 { return float64(f.glyph(r).advance) * f.Size }

// Width returns the width of a line of text.
func (f Font) Width(text string) (width float64) {
	for _, r := range text {
		width += f.Advance(r)
	}
	return width
}
