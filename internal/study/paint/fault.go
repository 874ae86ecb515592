package paint

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Problem is a kind of mistake that shows before the cube is complete.
type Problem uint8

// The problems.
const (
	SameCentres Problem = iota
	NoSuchPiece
	Twice   // two slots can only hold the same piece
	TooMany // more than nine stickers of one colour
	NoRoom  // each piece exists, but there are not enough to go round
)

// A Fault is a problem and the painted stickers that show it.
type Fault struct {
	Problem Problem
	Places  []cube.Sticker
}

// Words returns a sentence about a fault of a [Study], given that study's sheet
// and what the user calls the colour of each face of a standard cube.
func (f Fault) Words(sheet Sheet, colourNames [6]string) string {
	if f.Problem == NoRoom {
		return text.Say("One colour is on more than four edges or corners, or some piece is there twice. " +
			"Check the last stickers you painted.")
	}
	var names []string
	for _, place := range f.Places {
		name := colourNames[sheet[place].Face()]
		if f.Problem == NoSuchPiece || !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	colours := text.Join("%v-%v", names...)
	places := text.Join("%v, %v", f.Places...)
	onEdge := algebra.KindOf(f.Places[0]) == algebra.Edge
	switch {
	case f.Problem == SameCentres:
		return text.Say("Two centres are %v (%v). Each face has its own.", colours, places)
	case f.Problem == TooMany:
		return text.Say("%d stickers are %v, but a cube has 9.", len(f.Places), colours)
	case f.Problem == Twice && onEdge:
		return text.Say("The %v edge is there twice (%v).", colours, places)
	case f.Problem == Twice:
		return text.Say("The %v corner is there twice (%v).", colours, places)
	case onEdge:
		return text.Say("No edge is %v (%v).", colours, places)
	case len(names) == int(algebra.Corner):
		return text.Say("No corner is %v going clockwise (%v).", colours, places)
	}
	return text.Say("No corner is %v (%v).", colours, places)
}
