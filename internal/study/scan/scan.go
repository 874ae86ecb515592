// Package scan reads a cube from photographs of its six faces, taken in any order and any way up.
//
// [Look] finds the grid. Flat patches that have the shape of a sticker (blobs.go) suggest where it might lie
// (guess.go). Each guess is scored by whether its nine cells are flat and end at their borders (score.go), and the
// best are nudged, a corner at a time, until they score no better. Nothing there looks for black. It then takes a
// colour from each cell (measure.go); glare only ever adds white, so it goes by the least white part.
//
// [Read] never names a sticker by itself. It learns from all 54 what this cube's six colours look like, and what
// light each photograph was taken in, knowing that there are nine of each (palette.go). That gives a cost for each
// sticker's having each colour. Then it looks for the cheapest cube that turns can solve. Each of the 122,880 ways
// to place and turn the faces gets a lower bound, and the most promising 240 at most (prospects.go) are filled with
// real pieces in the cheapest way (pieces.go). So a red that looks orange is read as red if no piece could be
// orange there.
//
// A sticker is in doubt if the cube gives it a colour that it does not look like, or if a cube that is nearly as
// cheap gives it another. If another placing is nearly as cheap, both cubes are returned (judge.go).
//
// A colour is held in four ways. A [Colour] is as measured, and a tone or a shade is that on a scale for finding
// edges or for telling stickers apart. While a cube is read, one of its six is an int: the number of the photograph
// that has it at the centre. Only at the end does each get a standard name, which is a [cube.Face] (names.go).
package scan

import (
	"context"
)

// The parts of a face, and of a cube.
const (
	PerRow  = 3
	PerFace = PerRow * PerRow
	Centre  = PerFace / 2
	Faces   = 6
)

// A Face is the colours of nine stickers, row by row as they lie in a photograph.
type Face [PerFace]Colour

// A Cell is one of those stickers.
type Cell struct{ Photo, Sticker int }

// Row returns that of the sticker in its photograph, from 1.
func (c Cell) Row() int { return c.Sticker/PerRow + 1 }

// Column is like Row.
func (c Cell) Column() int { return c.Sticker%PerRow + 1 }

// Evidence is what a cube is read from.
type Evidence struct {
	Faces   []Face // up to six
	Settled []Ruling
}

// A Ruling is the user's word that a sticker has the colour of the centre in some photograph.
type Ruling struct {
	Cell
	Like int
}

// Read finds the cube. It fails only if ctx ends.
func Read(ctx context.Context, e Evidence) (Result, error) {
	const rounds = 2 // the cube that is found teaches the palette more
	if len(e.Faces) < Faces {
		return incomplete(e.Faces, firstPair(e.Faces, Face.Resembles)), nil
	}
	p := learnPalette(e)
	var fits []fit
	var c costs
	for round := range rounds {
		if round > 0 {
			p.learnFrom(e.Faces, fits[0].shares())
		}
		c = p.costs(e)
		fits = bestFits(ctx, &c, p.names(nil))
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
	}
	best := fits[0]
	names := p.names(&best.placing)
	plausible := best.isPlausible(&c)
	alike := Face.Resembles
	if plausible { // two faces of a real cube may well resemble one another
		alike = Face.isTwinOf
	}
	if twice := firstPair(e.Faces, alike); twice != nil {
		return incomplete(e.Faces, twice), nil
	}
	r := Result{Names: names[:], Nearest: best.asItLooks(&c).held(names)}
	if !plausible {
		r.Worst = best.worstPhoto(&c)
		return r, nil
	}
	fits = rivals(fits, names)
	for _, f := range fits {
		r.Cubes = append(r.Cubes, f.held(names))
	}
	r.Doubts = doubts(fits[0], &c, names, e.Settled)
	if mirrored := r.Cubes[0].mirrored(); len(fits) == 1 && mirrored.HasUsualScheme() {
		r.Unmirrored = &mirrored
	}
	return r, nil
}

func oneIf(is bool) int {
	if is {
		return 1
	}
	return 0
}
