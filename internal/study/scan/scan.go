// Package scan reads a cube from photographs of its six faces, taken in any order and any way up.
//
// It works in three steps.
//
// [Find] looks for the grid. Flat patches that have the shape of a sticker (blobs.go) suggest where it might lie
// (guess.go). Each guess is scored by whether its nine cells are flat and end at their borders, and the best are
// nudged, a corner at a time, until they score no better (evidence.go). Nothing there looks for black.
//
// [Photo.Measure] takes a colour from each cell. Glare only ever adds white, so it goes by the least white part.
//
// [Read] never names a sticker by itself. It learns from all 54 what this cube's six colours look like, and what
// light each photograph was taken in, knowing that there are nine of each (palette.go). That gives a cost for each
// sticker's having each colour. Then it looks for the cheapest cube that turns can solve: over the 122,880 ways to
// place and turn the faces (prospects.go), and for each over the ways to fill the slots with real pieces
// (pieces.go). So a red that looks orange is read as red if no piece could be orange there.
//
// A sticker is in doubt if the cube gives it a colour that it does not look like, or if a cube that is nearly as
// cheap gives it another. If another placing is nearly as cheap, both cubes are returned.
package scan

import (
	"context"
	"math"
	"slices"

	"ringcube/cube"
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

// A Result is what some photographs show. Fewer than six show no cube.
type Result struct {
	// Cubes are those that fit. With more than one, the photographs cannot tell which it is. With none,
	// Nearest has the colours as they look, on faces that are placed as well as they can be.
	Cubes   []Cube
	Nearest Cube
	// Names gives each photograph's centre a standard colour, as the face that has that by default.
	Names  []cube.Face
	Doubts []Doubt // about the first of the cubes
	// Twice, unless nil, are two photographs of one face.
	Twice []int
}

// A Cube is held with white on top, and green in front if it can be.
type Cube struct {
	Painting cube.Painting
	From     [cube.NumStickers]Cell // where each place was seen
}

// A Doubt is a sticker that may have another colour than it has been given.
type Doubt struct {
	Cell
	Place     cube.Sticker
	Given, Or cube.Face
}

// Costs are in nats: a cube that costs one more is e times less likely.
const (
	doubtfulMargin = 4.0 // to the next cube
	rivalMargin    = 3.0 // to the next placing
	unlikeMargin   = 1.0 // by which a sticker looks more like another colour than its own
	clearMargin    = 3.5 // by which it plainly is another
	mostUnlike     = 7   // stickers of a cube that fits
)

// Read finds the cube. It fails only if ctx ends.
func Read(ctx context.Context, e Evidence) (Result, error) {
	const rounds = 2 // the cube that is found teaches the palette more
	if len(e.Faces) < Faces {
		return Result{Names: centreNames(e.Faces), Twice: firstPair(e.Faces, Face.Resembles)}, nil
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
	r := Result{Names: names[:], Nearest: best.asItLooks(&c).held(names)}
	if !best.isPlausible(&c) {
		r.Twice = firstPair(e.Faces, Face.Resembles)
		return r, nil
	}
	r.Twice = firstPair(e.Faces, Face.isTwinOf)
	if r.Twice == nil {
		r.Cubes = rivals(fits, names)
		r.Doubts = doubts(best, &c, names, e.Settled)
	}
	return r, nil
}

// isPlausible refuses a cube that had to be forced on the colours. One sticker may be hidden by glare or a finger,
// but if others are plainly otherwise too, it is more likely that a piece has been put in wrongly.
func (f *fit) isPlausible(c *costs) bool {
	var excesses []float64
	for place, cell := range f.from {
		excesses = append(excesses, c.excess(cell, f.colours[place]))
	}
	slices.Sort(excesses)
	slices.Reverse(excesses)
	return excesses[1] < clearMargin && excesses[mostUnlike] <= unlikeMargin
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// rivals returns the different positions that are about as cheap as the best, those in the usual colours first.
func rivals(fits []fit, names [Faces]cube.Face) (cubes []Cube) {
	var all []Cube
	for _, f := range fits {
		all = append(all, f.held(names))
	}
	slices.SortStableFunc(all, func(a, b Cube) int { return count(b.HasUsualScheme()) - count(a.HasUsualScheme()) })
	for _, c := range all {
		isNew := !slices.ContainsFunc(cubes, func(other Cube) bool { return other.Position() == c.Position() })
		if isNew {
			cubes = append(cubes, c)
		}
	}
	return cubes
}

func doubts(best fit, c *costs, names [Faces]cube.Face, settled []Ruling) (all []Doubt) {
	held := best.held(names)
	for place, cell := range best.from {
		given := best.colours[place]
		if cell.Sticker == Centre || slices.ContainsFunc(settled, func(r Ruling) bool { return r.Cell == cell }) {
			continue
		}
		other := c.likeliest(cell)
		doubtful := c.excess(cell, given) > unlikeMargin
		if !doubtful {
			without := *c
			without[cell.Photo][cell.Sticker][given] = math.Inf(1)
			next := best.placing.fill(&without)
			other = next.colours[place]
			doubtful = next.cost < best.cost+doubtfulMargin
		}
		if doubtful {
			shown := cube.Sticker(slices.Index(held.From[:], cell))
			all = append(all, Doubt{cell, shown, names[given], names[other]})
		}
	}
	slices.SortFunc(all, func(a, b Doubt) int { return int(a.Place) - int(b.Place) })
	return all
}

// Position returns the cube as turns know it, which is the solved one unless it is a real cube.
func (c Cube) Position() cube.State {
	reading, _ := c.Painting.Read()
	return reading.Start
}
