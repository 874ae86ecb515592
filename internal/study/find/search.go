// Package find lists the shortest sequences that have a given effect. It reads the
// effect, and spells each sequence of its generators once; package seek does the searching.
package find

import (
	"cmp"
	"context"
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/seek"
	"ringcube/internal/text"
)

// MaxLength is the longest length that can be asked for.
const MaxLength = 40

// ErrWorkLimit ends a search that has used up Options.Work.
var ErrWorkLimit = text.Errorf("the search reached its limit of work")

// A Result is a sequence that has the effect.
type Result struct {
	Moves  cube.Moves
	Length int // each power of a generator counts 1
}

// Options say how far to search, and whom to tell.
type Options struct {
	MaxLength int
	Limit     int   // of results; 0 for no limit
	Work      int64 // about the most steps to try; 0 for no limit
	// Found gets each result, shortest first. An error from it ends the search.
	Found func(Result) error
	// Progress, if set, hears every few milliseconds how much of which length is done, from 0 to 1.
	Progress func(length int, done float64)
}

// A Search is an effect that some sequence of its generators is known to have.
type Search struct {
	*alphabet
	space  *seek.Space
	target *seek.Target
}

// Turns returns the moves to allow when none are given: the six faces, and the
// three slices too if the effect moves a centre.
func Turns(effect pattern.Pattern) []subgroup.Generator {
	for _, f := range algebra.Faces {
		if centre := algebra.CentreOf(f); effect.To(centre) != centre {
			return seek.FaceAndSliceTurns()
		}
	}
	return seek.FaceTurns()
}

// New prepares a search, or says why no sequence of any length can succeed.
// Each piece of the effect must be fixed or free, as in those that [Parse] gives.
func New(effect pattern.Pattern, gens []subgroup.Generator) (*Search, error) {
	a, err := newAlphabet(gens)
	if err != nil {
		return nil, err
	}
	if err := seek.Refusal(effect, gens); err != nil {
		return nil, err
	}
	steps := make([]seek.Step, len(a.steps))
	for i, s := range a.steps {
		steps[i] = seek.Step{Effect: s.effect, Cost: 1, Family: s.generator}
	}
	space := seek.NewSpace(steps, a.follows)
	return &Search{a, space, space.Target(pattern.Goal{Pattern: effect})}, nil
}

// UsualLength returns the longest length, up to 20, that takes only seconds to exhaust.
func (s *Search) UsualLength() int {
	const (
		longest = 20
		// The search costs about as much as there are sequences of half the length.
		mostHalves = 1 << 23
	)
	half := 0
	for 2*half < longest && s.space.Sequences(half+1) <= mostHalves {
		half++
	}
	return 2 * half
}

// Run searches each length in turn, and returns nil when it has tried them all or
// found as many results as were asked for.
func (s *Search) Run(ctx context.Context, o Options) error {
	if o.MaxLength < 0 || o.MaxLength > MaxLength {
		return text.Errorf("the longest length must be from 0 to %d", MaxLength)
	}
	search := s.target.NewSearch()
	search.From(cube.State{}) // New has seen that it can succeed
	wanted := cmp.Or(o.Limit, math.MaxInt)
	var failure error
	announce := func(word []int) bool {
		if s.isCanonical(word) {
			wanted--
			failure = o.Found(Result{s.spell(word), len(word)})
		}
		return wanted > 0 && failure == nil
	}
	for length := 0; length <= o.MaxLength && wanted > 0 && s.space.Sequences(length) > 0; length++ {
		search.Poll = func(done float64) error {
			if o.Work > 0 && search.Work >= o.Work {
				return ErrWorkLimit
			}
			if o.Progress != nil {
				o.Progress(length, done)
			}
			return ctx.Err()
		}
		if err := search.Poll(0); err != nil {
			return err
		}
		if err := search.Each(ctx, length, announce); err != nil || failure != nil {
			return cmp.Or(err, failure)
		}
	}
	return nil
}
