package chain

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Role is what a sticker means to the stage that ends in some group.
type Role uint8

// The roles.
const (
	Idle     Role = iota // the stage does not care where it is
	GoodEdge             // on the way to G1
	BadEdge
	Main  // on the way to G2: it belongs on a face that may still turn by quarters,
	Slice // or is the sticker of an edge of the slice between them that tells its flip
	Axial // on the way to G3: only the axis of its face matters
	Layer // on the way to Kloosterman's G3: only the layer of its piece matters
	Exact // on the way home
)

func axisOf(f cube.Face) cube.Axis {
	axis, _ := f.Layer()
	return axis
}

// Role returns the role of the sticker from home that lies at place, in a
// position whose centres are at home, for the stage that ends at a level.
func (c Chain) Role(level int, home, place cube.Sticker) Role {
	free := axisOf(chains[c].faces[0])
	firstLocked := axisOf(chains[c].faces[4])
	// An edge's first side is on the free axis or, in the slice, on the one locked first.
	first := func(s cube.Sticker) bool {
		return axisOf(s.Face()) == free || s.Layers()[free] == 0 && axisOf(s.Face()) == firstLocked
	}
	isEdge := algebra.KindOf(home) == algebra.Edge
	switch {
	case level == 1 && isEdge && first(home) == first(place):
		return GoodEdge
	case level == 1 && isEdge:
		return BadEdge
	case level == 2 && axisOf(home.Face()) == free:
		return Main
	case level == 2 && first(home):
		return Slice
	case c.Layered(level):
		return Layer
	case level == 3:
		return Axial
	case level == Solved:
		return Exact
	}
	return Idle
}
