// Package chain tells how far down Thistlethwaite's chain of subgroups a
// position lies. It reads the pieces and needs no search, so it can be asked
// on every frame.
package chain

import (
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Chain is the five nested groups G0 ⊃ G1 ⊃ G2 ⊃ G3 ⊃ G4. G0 holds every
// position; each of the next three restricts one more pair of opposite faces to
// half turns; G4 holds only the solved cube. A level is a number from 0 to 4.
type Chain uint8

// The first two chains differ only in the order in which they restrict the axes.
const (
	Modern   Chain = iota // F and B first, then L and R
	Original              // as in 1981: U and D first, then F and B
	// Kloosterman is Modern but for G3, which keeps every piece in its own layer: top, middle or bottom.
	// No turns generate that group, so the way home from it is with the moves of G2.
	Kloosterman
)

// Layered reports whether a group is Kloosterman's G3.
func (c Chain) Layered(level int) bool { return c == Kloosterman && level == Solved-1 }

// Solved is the level of the last group.
const Solved = 4

var chains = [...]struct {
	faces [6]cube.Face // restricted from the end, two at a time
	grip  cube.State   // the rotation that carries Modern's axes to this chain's
}{
	Modern:      {faces: [6]cube.Face{cube.U, cube.D, cube.L, cube.R, cube.F, cube.B}},
	Kloosterman: {faces: [6]cube.Face{cube.U, cube.D, cube.L, cube.R, cube.F, cube.B}},
	Original: {
		faces: [6]cube.Face{cube.L, cube.R, cube.F, cube.B, cube.U, cube.D},
		grip:  algebra.Effect(algebra.Rotation(cube.X), algebra.Rotation(cube.Y)),
	},
}

// Name returns the name of a group, such as "G1".
func (c Chain) Name(level int) string { return "G" + strconv.Itoa(level) }

// Generators returns a group as it is written, such as "⟨U, D, L, R, F2, B2⟩".
// The last group has no generators and is written "{1}".
func (c Chain) Generators(level int) string {
	if level >= Solved {
		return "{1}"
	}
	if c.Layered(level) {
		return "Stab(U, E, D)" // not prose: the stabiliser of the layers
	}
	var names [6]string
	for i := range names {
		names[i] = c.generator(level, i).String()
	}
	return "⟨" + strings.Join(names[:], ", ") + "⟩"
}

func (c Chain) generator(level, i int) cube.Move {
	face := chains[c].faces[i]
	firstRestricted := len(chains[c].faces) - 2*level
	switch {
	case level >= Solved:
		return cube.Move{}
	case i >= firstRestricted:
		return face.Turn(2)
	}
	return face.Turn(1)
}

// Allows reports whether the move keeps every position of a group inside it.
// Among face turns, those are the powers of its generators. A move that carries
// centres must also leave the group's axes fitting: G1 allows M2 but not M.
func (c Chain) Allows(level int, m cube.Move) bool {
	if c.Layered(level) {
		level--
	}
	for i := range chains[c].faces {
		if c.Level(algebra.Effect(c.generator(level, i), m)) < level {
			return false
		}
	}
	return c.Level(algebra.Effect(m)) >= level
}

// ToModern returns the position that stands to the Modern chain as s stands to c.
func (c Chain) ToModern(s cube.State) cube.State {
	grip := chains[c].grip
	return grip.Then(s).Then(grip.Inverse())
}

// FromModern returns the face turn that does in c what m does in the Modern chain.
func (c Chain) FromModern(m cube.Move) cube.Move {
	return chains[c].grip.Where(algebra.CentreOf(m.Face())).Face().Turn(m.Turns())
}
