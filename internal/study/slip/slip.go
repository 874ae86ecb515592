// Package slip works out what went wrong when someone lost their way in following some moves.
//
// It lists the cubes that each likely slip in the last moves would have left, and then asks to see
// the face that best tells them apart, until only one is left. It never guesses between two.
package slip

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Reach is how many moves back a slip is looked for. The longest case of the beginner's method has 22.
const Reach = 24

// A Slip is one move that was made otherwise than it was meant.
type Slip struct {
	Kind     Kind
	At       int        // the index of the move
	Done     int        // how many the user believes that they have made
	Meant    cube.Move  // that move
	Made     cube.Move  // what was made in its place; zero if nothing was
	Position cube.State // of the real cube now
}

// A Kind is a way to slip. Where two leave the same cube, the earlier is the one that is named.
type Kind uint8

// The kinds.
const (
	None Kind = iota // the cube is as it should be
	WrongWay
	Skipped
	Doubled
	Halved
	WrongFace
	OutOfStep // the cube is right, but for an earlier or a later move: At is how many have been made
)

// made returns the moves that may have been made for one that was meant.
func (k Kind) made(meant cube.Move) (made cube.Moves) {
	isHalf := meant.Turns()%2 == 0
	switch {
	case k == Skipped:
		return cube.Moves{{}}
	case k == WrongWay && !isHalf:
		return cube.Moves{meant.Inverse()}
	case k == Doubled && !isHalf:
		return cube.Moves{meant.Times(2)}
	case k == Halved && isHalf:
		axis, lo, hi := meant.Layers()
		return cube.Moves{cube.LayerTurn(axis, lo, hi, 1), cube.LayerTurn(axis, lo, hi, -1)}
	case k == WrongFace && !algebra.IsRotation(meant):
		for _, face := range algebra.Faces {
			if other := face.Turn(meant.Turns()); !algebra.SameLayers(other, meant) {
				made = append(made, other, other.Inverse())
			}
		}
	}
	return made
}

// Words says what happened. Number is that of the move, as the user was shown it.
func (s Slip) Words(number int) text.Message {
	meant := s.Meant.String()
	switch {
	case s.Kind == None:
		return text.New("Your cube is just as it should be.")
	case s.Kind == OutOfStep:
		return text.New("You have made no mistake, but the screen was out of step: your next is move %d.", number)
	case algebra.IsRotation(s.Meant):
		return text.New("Before move %d, you did not turn the whole cube as %s says.", number, meant)
	case s.Kind == WrongWay:
		return text.New("You turned %s the wrong way at move %d.", meant, number)
	case s.Kind == Skipped:
		return text.New("You left out %s at move %d.", meant, number)
	case s.Kind == Doubled:
		return text.New("You turned %s twice at move %d.", meant, number)
	case s.Kind == Halved:
		return text.New("You made only a quarter turn for %s at move %d.", meant, number)
	}
	return text.New("You turned the wrong face at move %d: %s instead of %s.", number, s.Made.String(), meant)
}

// WayBack returns moves that take the real cube back to the sequence, and how many of its moves are then made.
func (s Slip) WayBack(moves cube.Moves) (way cube.Moves, rejoin int) {
	if s.Kind == None || s.Kind == OutOfStep {
		return nil, s.At
	}
	end := max(s.Done, s.At+1)
	undone := slices.Concat(cube.Moves{s.Made}, moves[s.At+1:end]).Inverse()
	for at := s.At; at <= end; at++ {
		if joined := algebra.Join(slices.Concat(undone, moves[s.At:at])); at == s.At || len(joined) <= len(way) {
			way, rejoin = joined, at
		}
	}
	return way, rejoin
}
