package scan

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// MostCubes is how many of those that fit are worth comparing by eye.
const MostCubes = 6

// A Result is what some photographs show. Fewer than six show no cube.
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
}

// A Cube is held with white on top, and green in front if it can be.
type Cube struct {
	Painting cube.Painting
	from     [cube.NumStickers]Cell // where each place was seen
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
		return text.Errorf("the same face is in %s and %s, so another is missing",
			photos[r.Twice[0]], photos[r.Twice[1]])
	case len(r.Names) < Faces:
		missing := Faces - len(r.Names)
		return text.Errorf("%d faces are missing; by the usual colours of the centres: %v", missing, r.missing())
	case r.Cubes == nil:
		return text.Errorf("no real cube fits these photographs: a layer may have been turned between two of them, " +
			"a piece put in wrongly, or a face misread; drop them on the window to see what was read")
	}
	return nil
}

func (r *Result) missing() text.Message {
	var names []text.Phrase
	for colour, name := range text.Colours {
		if !slices.Contains(r.Names, cube.Face(colour)) {
			names = append(names, name)
		}
	}
	return text.Join("%v, %v", names...)
}

// mirrored exchanges left and right.
func (c *Cube) mirrored() (m Cube) {
	for place := range cube.NumStickers {
		face, cell := place.Face(), Cell{Sticker: int(place % PerFace)}
		if face == cube.L || face == cube.R {
			face = cube.L + cube.R - face
		}
		other := face.Sticker(cell.Row()*PerRow + 1 - cell.Column())
		m.Painting[place] = c.Painting[other]
		m.from[place] = c.from[other]
	}
	return m
}
