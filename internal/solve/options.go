package solve

import (
	"cmp"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Options say how to solve. The zero value is a good choice, and a method
// ignores the fields that mean nothing to it.
type Options struct {
	Method *Method // nil means the default
	// To is the position to reach; the zero State is the solved cube. See [Relative].
	To cube.State
	// Only names the steps or pieces that matter, as for [pattern.ParseOnly]; "" is all of them.
	Only string
	// Moves lists the faces that may turn, as in "U, R, F2"; "" is all of them.
	Moves string
	// Count is how many different answers to give, if there are so many; 0 means 1.
	Count int
	// First lists the faces, by the homes of their centres, that a method ByHand may start from. The answer opens with
	// the rotation that takes the best of them to the bottom. With none, it starts from the bottom as it is held.
	First []cube.Face
	// Endless lets a search for Only go on until it has a proof, and not settle after half a minute or so.
	Endless bool
	// Metric is what a method with Quarters minimises: QTM, or else HTM.
	Metric algebra.Metric
	// MaxLength, if positive, is the longest answer wanted. A method that Shortens
	// stops at the first that is no longer, and one that Proves gives up beyond it.
	MaxLength int
	// Threads is how many cores a search for a proof may use; 0 means all.
	Threads int
	// Time, if positive, is how long to shorten or to prove. Time spent on tables is not counted.
	Time time.Duration
	// Textbook makes the two-phase answer first reach ⟨U, D, L2, R2, F2, B2⟩ and then stay in it.
	Textbook bool
	// NoBuild keeps a long search from stopping to build its large table. It
	// goes on more slowly, and takes the table up if [Prepare] is called meanwhile.
	NoBuild bool
	// Progress, if not nil, is called now and then during a search or a build,
	// from any goroutine but never from two at once. It must return quickly.
	Progress func(Progress)
}

func (o Options) method() *Method { return cmp.Or(o.Method, methods[0]) }

// MostAnswers is the greatest Options.Count.
const MostAnswers = 1000

// Check says what is wrong with the goal, or why it has no meaning for the method.
func (o Options) Check() error {
	_, errOnly := o.Goal()
	_, errMoves := ParseTurns(o.Moves)
	switch method := o.method(); {
	case errOnly != nil, errMoves != nil:
		return cmp.Or(errOnly, errMoves)
	case o.Count < 0 || o.Count > MostAnswers:
		return text.Errorf("the number of answers must be from 1 to %d", MostAnswers)
	case method.Searches():
		return nil
	case o.restricted():
		return text.Errorf("%s solves the whole cube with its own moves; for only some pieces or turns, use %v",
			method.Name, searchers())
	case o.Count > 1:
		return text.Errorf("%s has just one answer; for several, use %v", method.Name, searchers())
	}
	return nil
}

func searchers() text.Message { return NamesOf((*Method).Searches, "%v or %v") }

func (o Options) report(p Progress) {
	if o.Progress != nil {
		o.Progress(p)
	}
}

// Progress is how far a search or a build has got.
type Progress struct {
	Best Solution // the shortest so far; its Method is nil until there is one
	// Best has the length AtMost in the metric, and no solution is shorter than AtLeast.
	AtLeast, AtMost int
	Building        bool    // a table is being built
	Done            float64 // from 0 to 1: of the table, or else of the search of length AtLeast
	Unsaved         error   // why a table that was built is not on disk
}

// ErrNoSolution is wrapped by the error for a position that has no answer
// within MaxLength, or none found or proven within Time.
var ErrNoSolution = text.Errorf("no answer within the limits")

func errLongerThan(maxLength int) error {
	return text.Errorf("%w: every solution is longer than %d", ErrNoSolution, maxLength)
}
