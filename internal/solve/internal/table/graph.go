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
	const batch = 16 // rows
	frontier := make([][]uint16, g.Rows)
	frontier[0] = []uint16{0}
	for d := 1; d <= depth; d++ {
		if report != nil && d < depth-1 {
			report(0) // these levels can take seconds, and the user should know why
		}
		next := make([][]uint16, g.Rows)
		var taken atomic.Int64
		var wg sync.WaitGroup
		for worker := range runtime.GOMAXPROCS(0) {
			wg.Go(func() {
				var found []uint16
				var link Link
				for first := 0; first < g.Rows && ctx.Err() == nil; {
					first = int(taken.Add(batch)) - batch
					for row := first; row < min(first+batch, g.Rows); row++ {
						found = found[:0]
						for _, m := range g.Moves {
							if from, sym := g.Next(row, m); len(frontier[from]) > 0 {
								link = Link{from, m, sym, g.Unreflect[sym], g.Unmove[m]}
								found = relax(row, &link, frontier[from], uint8(Nearest-d), found)
							}
						}
						if d < depth && len(found) > 0 {
							next[row] = slices.Clone(found)
						}
					}
					if worker == 0 && report != nil && d >= depth-1 {
						// The last level is most of the work, and the one before it most of the rest.
						part := min(float64(first)/float64(g.Rows), 1)
						report([2]float64{0.25 * part, 0.25 + 0.75*part}[d-depth+1])
					}
				}
			})
		}
		wg.Wait()
		frontier = next
	}
	return ctx.Err()
}

// Nibbles is a table of nearness over a Graph, two entries to a byte.
type Nibbles struct {
	Data  []byte
	Depth int // all farther entries are 0
}

// Fill computes the table into Data, which must be zero.
func (t Nibbles) Fill(ctx context.Context, g *Graph, report func(float64)) error {
	t.Data[0] = Nearest
	return g.Spread(ctx, t.Depth, func(row int, link *Link, columns []uint16, nearness uint8, found []uint16) []uint16 {
		entries, unreflect, unmove := t.Data[row*g.Width/2:][:g.Width/2], link.Unreflect, link.Unmove
		n := len(found)
		found = slices.Grow(found, len(columns))[:n+len(columns)]
		for _, c := range columns {
			// Whether an entry is new cannot be predicted, so there is no branch on it.
			column := unmove[unreflect[c]]
			shift := column & 1 * 4
			isNew := (entries[column/2]>>shift&15 - 1) >> 7
			entries[column/2] |= isNew * nearness << shift
			found[n] = column
			n += int(isNew)
		}
		return found[:n]
	}, report)
}

// At returns the nearness of an entry.
func (t Nibbles) At(index uint32) uint8 { return t.Data[index/2] >> (index & 1 * 4) & 15 }

// Gather reads many entries. Since no read depends on another, the processor
// has a dozen under way at once, and each costs a fraction of a trip to memory.
func (t Nibbles) Gather(indices []uint32, nearness []uint8) {
	data := t.Data
	nearness = nearness[:len(indices)]
	for i, index := range indices {
		nearness[i] = data[index/2]
	}
	for i, index := range indices {
		nearness[i] = nearness[i] >> (index & 1 * 4) & 15
	}
}

// Within returns the least nearness of an entry that may be within some moves of solved.
func (t Nibbles) Within(moves int) uint8 {
	if moves > t.Depth {
		return 0
	}
	return uint8(Nearest - moves)
}

// Distance returns a lower bound on the distance of an entry with the nearness.
func (t Nibbles) Distance(nearness uint8) int { return min(Nearest-int(nearness), t.Depth+1) }

// Sift lists the places of the values from least to least+span. It does not
// branch on them, since which will pass cannot be predicted.
func Sift[T uint8 | uint16](values []T, least, span T, places []uint16) []uint16 {
	n := 0
	for i, v := range values {
		places[n] = uint16(i)
		if v-least <= span {
			n++
		}
	}
	return places[:n]
}
