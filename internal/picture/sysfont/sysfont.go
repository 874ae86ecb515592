// Package sysfont lends a scene the fonts that are installed on the computer.
package sysfont

import (
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// Lender returns a lender that prefers the fonts of one language, and then those of the others. One
// character may have different shapes in Chinese and in Japanese, and by script alone the second is chosen.
func Lender(l text.Language) scene.Lender {
	var families []string
	for _, each := range slices.Insert(text.Languages(), 0, l) {
		families = append(families, each.FontFamilies()...)
	}
	families = append(families, fontscan.SansSerif)
	return func(r rune, w scene.Weight) scene.Typeface {
		aspect := font.Aspect{Weight: font.Weight(w.CSS())}
		found := installed().find(r, fontscan.Query{Families: families, Aspect: aspect})
		if found == nil {
			return nil
		}
		face := font.NewFace(found)
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(w.CSS())}})
		t := &typeface{face: face}
		if _, has := t.Advance(r); !has {
			return nil
		}
		return t
	}
}

// An index knows the installed fonts, and keeps those that it has read.
type index struct {
	mu    sync.Mutex
	fonts *fontscan.FontMap
}

var installed = sync.OnceValue(func() *index {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts(cacheFolder()) // after a failure there are no fonts, which is told when one is missed
	return &index{fonts: fonts}
})

// cacheFolder is where the index is kept from one run to the next, beside the solvers' tables.
func cacheFolder() string {
	if folder := os.Getenv("RINGCUBE_CACHE"); folder != "" {
		return folder
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		folder = os.TempDir()
	}
	return filepath.Join(folder, "ringcube")
}

// find returns the best font for a character, which may not have it.
func (i *index) find(r rune, query fontscan.Query) *font.Font {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.fonts.SetQuery(query)
	i.fonts.SetScript(language.LookupScript(r))
	if face := i.fonts.ResolveFace(r); face != nil {
		return face.Font
	}
	return nil
}

type typeface struct {
	mu   sync.Mutex // a face has caches
	face *font.Face
}

func (t *typeface) Advance(r rune) (ems float64, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	id, ok := t.face.NominalGlyph(r)
	if !ok {
		return 0, false
	}
	_, ok = t.face.GlyphDataOutline(id) // coloured pictures have none
	return float64(t.face.HorizontalAdvance(id)) / float64(t.face.Upem()), ok
}

var operations = [...]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo,
	opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo,
	opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

func (t *typeface) Mask(r rune, em float64, pen scene.Point) *image.Alpha {
	t.mu.Lock()
	defer t.mu.Unlock()
	id, _ := t.face.NominalGlyph(r) // Advance has vouched for both
	glyph, _ := t.face.GlyphDataOutline(id)
	scale := float32(scene.OutlineEm) / float32(t.face.Upem())
	outline := make(sfnt.Segments, len(glyph.Segments))
	for i, segment := range glyph.Segments {
		outline[i].Op = operations[segment.Op]
		for j, p := range segment.ArgsSlice() {
			outline[i].Args[j] = fixed.Point26_6{X: fixed.Int26_6(p.X * scale), Y: fixed.Int26_6(-p.Y * scale)}
		}
	}
	return scene.Trace(outline, em, pen)
}
