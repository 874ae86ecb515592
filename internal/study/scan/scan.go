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
// place and turn the faces (placing.go), and for each over the ways to fill the slots with real pieces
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
	"ringcube/internal/text"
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

// Evidence is what a cube is read from.
type Evidence struct {
	Faces   [Faces]Face
	Settled []Ruling
}

// A Ruling is the user's word that a sticker has the colour of the centre in some photograph.
type Ruling struct {
	Cell
	Like int
}

// A Result is what six photographs show.
type Result struct {
	// Cubes are those that fit. With more than one, the photographs cannot tell which it is. With none,
	// Nearest has the colours as they look, on faces that are placed as well as they can be.
	Cubes   []Cube
	Nearest Cube
	// Names gives each photograph's centre a standard colour, as the face that has that by default.
	Names  [Faces]cube.Face
	Doubts []Doubt // about the first of the cubes
	// Twice, if the two differ, are photographs of one face.
	Twice [2]int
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
	clearMargin    = 6.0 // by which it plainly is another
	mostUnlike     = 7   // stickers of a cube that fits
	mostCubes      = 4
)

// Read finds the cube. It fails only if ctx ends.
func Read(ctx context.Context, e Evidence) (Result, error) {
	const rounds = 2 // the cube that is found teaches the palette more
	p := learnPalette(e)
	var fits []fit
	var c costs
	for round := range rounds {
		if round > 0 {
			p.learnFrom(e.Faces, fits[0].shares())
		}
		c = p.costs(e)
		fits = bestFits(ctx, &c)
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
	}
	r := Result{Names: p.names()}
	best := fits[0]
	r.Nearest = best.asItLooks(&c).held(r.Names)
	plausible := best.isPlausible(&c)
	if a, b, unlikeness := mostAlike(e.Faces[:]); unlikeness < twinUnlikeness || !plausible && unlikeness < sameUnlikeness {
		r.Twice = [2]int{a, b}
		return r, nil
	}
	if plausible {
		r.Cubes = rivals(fits, r.Names)
		r.Doubts = doubts(best, &c, r.Names, e.Settled)
	}
	return r, nil
}

// isPlausible refuses a cube that had to be forced on the colours. One sticker may be hidden by glare or a finger,
// but two that are plainly otherwise are more likely a piece that has been put in wrongly.
func (f *fit) isPlausible(c *costs) bool {
	unlike, plainly := 0, 0
	for place, cell := range f.from {
		excess := c.excess(cell, f.colours[place])
		unlike += count(excess > unlikeMargin)
		plainly += count(excess > clearMargin)
	}
	return unlike <= mostUnlike && plainly <= 1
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
	slices.SortStableFunc(all, func(a, b Cube) int { return count(b.hasUsualScheme()) - count(a.hasUsualScheme()) })
	for _, c := range all {
		isNew := !slices.ContainsFunc(cubes, func(other Cube) bool { return other.Position() == c.Position() })
		if isNew && len(cubes) < mostCubes {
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
		other, doubtful := c.likeliest(cell), c.excess(cell, given) > unlikeMargin
		if !doubtful {
			without := *c
			without[cell.Photo][cell.Sticker][given] = math.Inf(1)
			next := best.placing.fill(&without)
			other, doubtful = next.colours[place], next.cost < best.cost+doubtfulMargin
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

// Missing names the standard colours that none of some faces has at its centre.
func Missing(faces []Face) text.Message {
	var names []text.Phrase
	seen := CentreNames(faces)
	for colour, name := range text.Colours {
		if !slices.Contains(seen, cube.Face(colour)) {
			names = append(names, name)
		}
	}
	return text.Join("%v, %v", names...)
}
