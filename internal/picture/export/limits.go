package export

import (
	"fmt"
	"math"
	"time"

	"ringcube/internal/text"
)

const (
	minWidth, maxWidth = 100, 4000
	maxMinutes         = 20 // of a GIF
	maxSheetMoves      = 500
	maxMegapixels      = 64 // a canvas takes four bytes for each pixel
)

// Check says why the job cannot be written in a format, naming any limit that it passes.
func (j Job) Check(format Format) error {
	j = j.withDefaults()
	moves := len(j.Line.Moves)
	_, knownView := layoutNamed(j.View)
	switch {
	case format != PNG && format != SVG && format != GIF && format != HTML:
		return text.Errorf("the file's name must end in .png, .svg, .gif or .html")
	case !knownView:
		return unknownLayout(j.View)
	case j.Width < minWidth || j.Width > maxWidth:
		return text.Errorf("the width must be from %v to %v pixels, not %v",
			text.Digits(minWidth), text.Digits(maxWidth), text.Digits(j.Width))
	case j.At > float64(moves) || math.IsNaN(j.At):
		return text.Errorf("there is no frame at %v: the moves end at %v", fmt.Sprint(j.At), text.Digits(moves))
	case j.Sheet || format == HTML:
		return j.checkSheet(format)
	case format == GIF:
		return j.checkAnimation()
	}
	return nil
}

func (j Job) checkSheet(format Format) error {
	switch moves := len(j.Line.Moves); {
	case format == GIF:
		return text.Errorf("a sheet is a .png, an .svg or an .html, not a .gif")
	case moves > maxSheetMoves:
		return text.Errorf("a sheet holds at most %d moves, not %v", maxSheetMoves, text.Digits(moves))
	case format == PNG && j.sheetPixels() > maxMegapixels*1e6:
		return text.Errorf(
			"the sheet would pass the limit of %d million pixels: make it narrower, or an .svg", maxMegapixels)
	}
	return nil
}

func (j Job) checkAnimation() error {
	if j.TurnTime < frameTime {
		return text.Errorf("a turn must take at least %v, which is one frame, not %v", frameTime, j.TurnTime)
	}
	maxMoves := int(maxMinutes * time.Minute / j.TurnTime)
	if moves := len(j.Line.Moves); moves > maxMoves {
		return text.Errorf("a GIF lasts at most %d minutes, which is %v moves at %v each, not %v",
			maxMinutes, text.Digits(maxMoves), j.TurnTime, text.Digits(moves))
	}
	return nil
}
