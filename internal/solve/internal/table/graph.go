package table

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A Graph is a space too large for [Distances]. Its rows are the values of one
// coordinate up to symmetry, and its columns those of another. The solved cube
// is at row 0, column 0.
type Graph struct {
	Rows, Width int
	Moves       []int
	// Next returns the row that a move leads to, and the symmetry that takes the result into it.
	Next func(row, move int) (next, symmetry int)
	// Unmove and Unreflect give, for each move and symmetry, the column that it takes to each column.
	Unmove, Unreflect [][]uint16
}

// A Link is where a move takes a whole row: the entry at column
// Unmove[Unreflect[c]] goes to column c of Row.
type Link struct {
	Row, Move, Symmetry int
	Unreflect, Unmove   []uint16
}

// Nearest is the nearness of the solved cube. An entry holds Nearest minus its
// distance, so that memory fresh from the system reads as "far".
const Nearest = 15

// A Relax marks with nearness those entries of row that are one link away from
// the given columns of the link's row, and appends any that are new to found.
type Relax func(row int, link *Link, columns []uint16, nearness uint8, found []uint16) []uint16

// Spread searches breadth first to a depth, on all cores, and reports the part done.
//
// Each row gathers from its neighbours instead of scattering to them. So no two
// threads write to one row, and a row that is its own reflection gets all its
// equivalent entries with no special care.
func (g *Graph) Spread(ctx context.Context, depth int, relax Relax, report func(float64)) error {
	frontier := make([][]uint16, g.Rows)
	frontier[0] = []uint16{0}
	if report == nil {
		report = func(float64) {}
	}
	for distance := 1; distance <= depth; distance++ {
		l := &level{Graph: g, relax: relax, distance: distance, left: depth - distance, frontier: frontier}
		frontier = l.run(ctx, report)
	}
	return ctx.Err()
}

const (
	// rowsAtOnce is how many rows a thread takes on at a time.
	rowsAtOnce = 16
	// The last level is most of the work, and the one before it most of the rest: about this much of the whole.
	lastButOneShare = 0.25
)

// A level finds the entries at one distance.
type level struct {
	*Graph
	relax          Relax
	distance, left int          // left is the number of levels after this
	frontier, next [][]uint16   // for each row, its columns at the distance before, and at this one
	taken          atomic.Int64 // rows
}

// run returns the new frontier.
func (l *level) run(ctx context.Context, report func(float64)) [][]uint16 {
	reportPart := func(float64) {}
	switch l.left {
	case 0:
		reportPart = func(part float64) { report(lastButOneShare + (1-lastButOneShare)*part) }
	case 1:
		reportPart = func(part float64) { report(lastButOneShare * part) }
	default:
		report(0) // these levels can take seconds, and the user should know why
	}
	l.next = make([][]uint16, l.Rows)
	var wg sync.WaitGroup
	wg.Go(func() { l.work(ctx, reportPart) })
	for range runtime.GOMAXPROCS(0) - 1 {
		wg.Go(func() { l.work(ctx, func(float64) {}) })
	}
	wg.Wait()
	return l.next
}

// work is one thread's part of the level.
func (l *level) work(ctx context.Context, reportPart func(float64)) {
	var found []uint16
	var link Link
	for first := 0; first < l.Rows && ctx.Err() == nil; {
		first = int(l.taken.Add(rowsAtOnce)) - rowsAtOnce
		for row := first; row < min(first+rowsAtOnce, l.Rows); row++ {
			found = l.gather(row, &link, found[:0])
			if l.left > 0 && len(found) > 0 {
				l.next[row] = slices.Clone(found)
			}
		}
		reportPart(min(float64(first)/float64(l.Rows), 1))
	}
}

// gather marks a row's new entries and appends them to found. The link is only room to work in.
func (l *level) gather(row int, link *Link, found []uint16) []uint16 {
	for _, m := range l.Moves {
		from, symmetry := l.Next(row, m)
		if columns := l.frontier[from]; len(columns) > 0 {
			*link = Link{from, m, symmetry, l.Unreflect[symmetry], l.Unmove[m]}
			found = l.relax(row, link, columns, uint8(Nearest-l.distance), found)
		}
	}
	return found
}
