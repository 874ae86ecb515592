package solve

import (
	"context"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

// AnyColour names the best of the six colours to start from.
const AnyColour = "any"

// FirstFaces returns Options.First for the name of a standard colour, its initial, or AnyColour.
// Colours says whose standard colour each face of the cube has.
func FirstFaces(name string, colours [6]cube.Face) ([]cube.Face, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	if name == AnyColour {
		return algebra.Faces[:], nil
	}
	for home, standard := range colours {
		if colour := string(text.Colours[standard]); name == colour || name == colour[:1] ||
			text.NamesColour(text.Colours[standard], name) {
			return []cube.Face{cube.Face(home)}, nil
		}
	}
	return nil, text.Errorf("%.20q is not one of white, yellow, green, blue, red, orange and any", name)
}

// toBottom has the rotation that takes each face to the bottom. Where it can, it keeps the front.
var toBottom = [6]cube.Moves{
	cube.U: algebra.MustParse("z2"),
	cube.R: algebra.MustParse("z"),
	cube.L: algebra.MustParse("z'"),
	cube.F: algebra.MustParse("x'"),
	cube.B: algebra.MustParse("x"),
}

// fromBestOf returns a runner that tries each of some faces at the bottom, and keeps the shortest answer.
// Of two as short, it prefers the one that does not turn the cube over.
func (run runner) fromBestOf(faces []cube.Face) runner {
	return func(ctx context.Context, s cube.State, o Options) (best Solution, _ error) {
		for i, face := range faces {
			solution, err := run.asHeld(ctx, s.Apply(toBottom[face]...), o)
			if err != nil {
				return Solution{}, err
			}
			saved := algebra.STM.Length(best.Moves) - algebra.STM.Length(solution.Moves)
			if i == 0 || saved > 0 || saved == 0 && face == cube.D {
				best = solution.turnedOver(face)
			}
		}
		return best, nil
	}
}

// turnedOver returns the solution with the rotation that takes a face to the bottom as its first step.
func (s Solution) turnedOver(face cube.Face) Solution {
	rotation := toBottom[face]
	if rotation == nil {
		return s
	}
	s.Stages[0].Moves = slices.Concat(rotation, s.Stages[0].Moves)
	step := Step{
		Moves:   slices.Clone(rotation),
		Text:    text.New("Start from this colour: turn the whole cube until its centre is at the bottom."),
		Placing: algebra.SetOf(algebra.CentreOf(face)),
		Matter:  pattern.Centres,
	}
	return steppedSolution(s.Method, s.Stages, slices.Insert(s.Steps, 0, step))
}
