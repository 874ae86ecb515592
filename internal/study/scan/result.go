package scan

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// MostCubes is how many of those that fit are worth comparing by eye.
const MostCubes = 6

// A Result is what some photographs show. While a face is missing, it has only Twice and Missing.
type Result struct {
	// Cubes are those that fit. With more than one, the photographs cannot tell which it is. With none,
	// Nearest has the colours as they look, on faces that are placed as well as they can be.
	Cubes   []Cube
	Nearest Cube
	// Unmirrored, unless nil, is the cube if the photographs are mirror images, as a selfie often is.
	// It is given when the one cube that fits has the mirror image of the usual scheme.
	Unmirrored *Cube
	// Names gives each photograph's centre a standard colour, as the face that has that by default.
	Names  []cube.Face
	Doubts []Doubt // about the first of the cubes
	// Twice, unless nil, are two photographs of one face.
	Twice []int
	// Missing are the centres that are in no photograph, going by the usual colours.
	Missing []cube.Face
	// Worst, unless nil, is the one photograph that keeps a cube from fitting.
	Worst []int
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

// Position returns the cube as turns know it, which is the solved one unless it is a real cube.
func (c *Cube) Position() cube.State {
	reading, _ := c.Painting.Read()
	return reading.Start
}

func (c *Cube) centre(f cube.Face) cube.Face { return c.Painting[algebra.CentreOf(f)] }

// HasUsualScheme reports whether its colours lie to one another as on most cubes.
func (c *Cube) HasUsualScheme() bool {
	return !slices.ContainsFunc(algebra.Faces[:], func(f cube.Face) bool { return c.centre(f) != f })
}

// Fault says why the result has no cube, if it has none. It is given the names of the photographs.
func (r *Result) Fault(photos []string) error {
	switch {
	case r.Twice != nil:
		return text.Errorf("the same face is in %s and %s, so %w", photos[r.Twice[0]], photos[r.Twice[1]], r.Lack())
	case r.Missing != nil:
		return r.Lack()
	case r.Worst != nil:
		return text.Errorf("no real cube fits these photographs, and %s fits worst; take it again", photos[r.Worst[0]])
	case r.Cubes == nil:
		return text.Errorf("no real cube fits these photographs: a layer may have been turned between two of them, " +
			"a piece put in wrongly, or a face misread; drop them on the window to see what was read")
	}
	return nil
}

// Lack names the faces that are missing.
func (r *Result) Lack() error {
	var names []text.Phrase
	for _, colour := range r.Missing {
		names = append(names, text.Colours[colour])
	}
	return text.Errorf("%d faces are missing: those whose centres are %v", len(names), text.Join("%v, %v", names...))
}

// incomplete is the result of too few faces. Twice may be nil.
func incomplete(faces []Face, twice []int) Result {
	if twice != nil {
		faces = slices.Delete(slices.Clone(faces), twice[1], twice[1]+1)
	}
	seen := centreNames(faces)
	isSeen := func(f cube.Face) bool { return slices.Contains(seen, f) }
	return Result{Twice: twice, Missing: slices.DeleteFunc(slices.Clone(algebra.Faces[:]), isSeen)}
}

// ColourOf returns what the cube has made of a sticker in a photograph.
func (c *Cube) ColourOf(cell Cell) cube.Face { return c.Painting[slices.Index(c.From[:], cell)] }

// mirrored exchanges left and right.
func (c *Cube) mirrored() (m Cube) {
	for place := range cube.NumStickers {
		face := place.Face()
		cell := Cell{Sticker: int(place % PerFace)}
		if face == cube.L || face == cube.R {
			face = cube.L + cube.R - face
		}
		other := face.Sticker(cell.Row()*PerRow + 1 - cell.Column())
		m.Painting[place] = c.Painting[other]
		m.From[place] = c.From[other]
	}
	return m
}
