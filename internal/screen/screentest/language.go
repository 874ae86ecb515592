package screentest

import (
	"image"
	"testing"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// LendSquares stands in for a Chinese font, whose characters are all one em wide, on any computer.
func LendSquares(r rune, _ scene.Weight) scene.Typeface {
	if !text.IsWide(r) {
		return nil
	}
	return squares{}
}

type squares struct{}

func (squares) Advance(r rune) (float64, bool)               { return 1, text.IsWide(r) }
func (squares) Mask(rune, float64, scene.Point) *image.Alpha { return nil }

// Speak uses a language until the test ends. The test must not be a parallel one.
func Speak(tb testing.TB, l text.Language) {
	before := text.Current()
	tb.Cleanup(func() { text.Use(before) })
	text.Use(l)
	scene.Borrow(LendSquares, func() {})
}
