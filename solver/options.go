package solver

import (
	"time"

	"ringcube/cube"
	"ringcube/internal/solve"
)

// Options say how to solve. The zero value is a good choice. A method ignores
// the limits that do not name it, and refuses such a goal or count.
type Options struct {
	// Method is the way to solve. Empty means the default, the first of
	// [Methods], which may change to a better method in a later version.
	Method Method

	// To is the position to reach; the zero State is the solved cube. If it is held
	// another way than the cube to solve, the answer reaches it as that cube is held.
	To cube.State
	// Only names what matters, and asks TwoPhase or Optimal for a shortest way to bring
	// just that home, or to where To has it. It is any of the pieces, as in "DF DR DFR", and the steps
	// cross, xcross, first-block, corners, edges, eo, dr and htr. If a proof would take more
	// than half a minute or so, TwoPhase settles for the best answer found. Empty means everything.
	Only string
	// Moves lists the faces that TwoPhase or Optimal may turn, some perhaps only by
	// halves, as in "U, R, F2". Empty means all.
	Moves string
	// Count, up to 1,000, is how many different answers TwoPhase or Optimal is to give,
	// if there are so many within the limits; see [Solution.Others]. 0 means 1.
	Count int

	// MaxLength, if positive, is the longest answer wanted. TwoPhase stops at the
	// first that is no longer; without it, it aims for 20 moves and on a rare
	// stubborn position settles for more after a fixed amount of work. Optimal
	// gives up beyond it.
	MaxLength int
	// Time, if positive, is how long TwoPhase keeps shortening its answer, and how
	// long Optimal may search. Loading and building tables is not counted.
	Time time.Duration
	// Metric is what Optimal minimises.
	Metric Metric
	// Threads is how many cores a search for a proof may use; 0 means all.
	Threads int

	// Textbook makes TwoPhase keep to the plain algorithm, whose answer first
	// reaches ⟨U, D, L2, R2, F2, B2⟩ and then stays in it. It is some twenty times slower.
	Textbook bool
	// NoBuild keeps a long search from stopping to build its large table. It
	// goes on more slowly, and takes the table up if [Prepare] is called meanwhile.
	// Which of several shortest answers it gives may depend on that.
	NoBuild bool

	// Progress, if not nil, is called now and then during a search or a build,
	// from any goroutine but never from two at once. It must return quickly.
	Progress func(Progress)
}

// A Metric is a way to count moves.
type Metric string

// The metrics. The empty Metric means HTM.
const (
	HTM Metric = "htm" // any turn of a face is one move
	QTM Metric = "qtm" // a half turn is two
)

// Progress is how far a search or a build has got.
type Progress struct {
	Best Solution // the shortest so far; it has no Method until there is one
	// Best has the length AtMost in the metric, and no solution is shorter than AtLeast.
	AtLeast, AtMost int
	Building        bool    // a table is being built
	Done            float64 // from 0 to 1: of the table, or else of the search of length AtLeast
	Note            string  // something that the user should know, such as that a table could not be saved
}

// ErrNoSolution is wrapped by the error for a position that has no answer
// within MaxLength, or none found or proven within Time.
var ErrNoSolution = solve.ErrNoSolution

// ErrOutOfReach is wrapped by the error for a position that Moves cannot take to the goal, which says why.
var ErrOutOfReach = solve.ErrOutOfReach
