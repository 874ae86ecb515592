// Package domino has the coordinates for searching into and within the subgroup
//
//	H = ⟨U, D, R2, L2, F2, B2⟩,
//
// so called because its moves are those of a 3×3×2 "domino". A position is in H
// when no corner is twisted, no edge is flipped, and the four edges of the E
// slice are in that slice. Sixteen symmetries of the cube keep the U–D axis, and
// so keep H; a table need hold only one of each sixteen positions.
package domino

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/coord"
)

// NumMoves is the number of face turns. A turn is numbered 3 × face + quarter turns − 1.
const NumMoves = 18

// MoveSlots is the length of a table by move: a power of two with room for NoMove.
// An index is cut down by MoveMask, which changes nothing but spares a bounds check.
const (
	MoveSlots = 32
	MoveMask  = MoveSlots - 1
)

// NoMove stands for the move before the first.
const NoMove = NumMoves

// A MoveSet has a bit for each face turn.
type MoveSet uint32

// The sets of moves that searches use.
const (
	AllMoves     MoveSet = 1<<NumMoves - 1
	QuarterTurns MoveSet = 0b101_101_101_101_101_101
	Clockwise    MoveSet = 0b001_001_001_001_001_001
	Inside       MoveSet = 0b010_010_111_010_010_111 // the moves of H
)

// Has reports whether a move is in the set.
func (set MoveSet) Has(m uint8) bool { return set>>(m&MoveMask)&1 == 1 }

// List returns the moves of the set, in order.
func (set MoveSet) List() (moves []uint8) {
	for m := range uint8(NumMoves) {
		if set.Has(m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// Moves lists the face turns by number, and Effects what they do.
var (
	Moves = func() (moves cube.Moves) {
		for m := range NumMoves {
			moves = append(moves, cube.Face(m/3).Turn(m%3+1))
		}
		return moves
	}()
	Effects = coord.Effects(Moves)
)

// Inverse returns the move that undoes m.
func Inverse(m uint8) uint8 { return m + 2 - 2*(m%3) }

// After gives the moves worth making after each. Two turns of one face are one
// turn, and opposite faces commute, so only one order of them is tried.
var After = func() (after [MoveSlots]MoveSet) {
	for last := range NumMoves + 1 {
		for m := range NumMoves {
			face, lastFace := m/3, last/3
			if last == NoMove || face != lastFace && face != lastFace-3 {
				after[last] |= 1 << m
			}
		}
	}
	return after
}()

// An Axis is one of the three ways to hold the cube so that a pair of its faces
// is U and D. Each gives a different search for the same solutions.
type Axis int

// NumAxes is the number of axes; the first is the cube as it is.
const NumAxes Axis = 3

// grips turn the cube by thirds about a long diagonal.
var grips = func() (g [NumAxes]cube.State) {
	third := algebra.Effect(algebra.Rotation(cube.X), algebra.Rotation(cube.Y))
	return [NumAxes]cube.State{{}, third, third.Then(third)}
}()

// View returns the position as it is seen along the axis.
func (a Axis) View(s cube.State) cube.State { return grips[a].Inverse().Then(s).Then(grips[a]) }

// Seen gives, for each axis and move, that move as it is seen along the axis;
// Real is the other way round.
var Seen, Real = func() (seen, actual [NumAxes][MoveSlots]uint8) {
	for a := range NumAxes {
		for m := range uint8(NumMoves) {
			face := grips[a].Where(algebra.CentreOf(cube.Face(m / 3))).Face()
			seen[a][m] = uint8(face)*3 + m%3
			actual[a][seen[a][m]] = m
		}
	}
	return seen, actual
}()
