package solve

import (
	"cmp"
	"time"

	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Options say how to solve. The zero value is a good choice, and a method
// ignores the fields that mean nothing to it.
type Options struct {
	Method *Method // nil means the default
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
