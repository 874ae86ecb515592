package thistlethwaite

import (
	"context"
	"slices"
	"sort"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
)

// The greatest depth of any table, and the sum of those of all four.
const (
	longestStage = 15
	longestRoute = 7 + 10 + 13 + 15
)

// A route is the stages made so far, and the position they lead to.
type route struct {
	pieces cube.Pieces
	moves  [longestRoute]uint8   // indices into the moves of their own stage
	starts [len(plans) + 1]uint8 // where in moves each stage begins
	rank   uint8                 // the moves made, plus the length of the next stage
}

// leg returns the moves of one stage.
func (r *route) leg(level int) []uint8 { return r.moves[r.starts[level]:r.starts[level+1]] }

// A beam keeps the routes of lowest rank, in order; the earlier wins a tie.
type beam struct {
	routes []route
	width  int
}

func (b *beam) offer(r *route) {
	full := len(b.routes) == b.width
	if full && r.rank >= b.routes[b.width-1].rank {
		return
	}
	i := sort.Search(len(b.routes), func(i int) bool { return b.routes[i].rank > r.rank })
	for j := range i {
		if b.routes[j].pieces == r.pieces {
			return // a way there that is no longer is already known
		}
	}
	if full {
		b.routes = b.routes[:b.width-1]
	}
	b.routes = slices.Insert(b.routes, i, *r)
}

// shortestRoutes returns up to so many of the shortest routes through some stages that the beam finds.
func shortestRoutes(ctx context.Context, stages []*stageTables, start cube.Pieces, most int) ([]route, error) {
	routes := []route{{pieces: start}}
	for level, st := range stages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		w := walker{stage: st, level: level, stepsLeft: st.steps, found: beam{width: most}}
		if level+1 < len(stages) {
			w.next = stages[level+1]
			w.found.width = w.next.width
		}
		w.found.routes = make([]route, 0, w.found.width)
		for i := 0; i < len(routes) && !w.outOfSteps(); i++ {
			w.route = routes[i]
			w.trail[0] = routes[i].pieces
			c := st.cosetOf(&w.trail[0])
			w.walk(c, 0, st.distance(c))
		}
		routes = w.found.routes
	}
	return routes, nil
}

// A walker extends routes by the shortest ways through one stage.
type walker struct {
	stage, next *stageTables // next is nil for the last stage
	level       int
	stepsLeft   int
	route       route                         // the one being extended
	trail       [longestStage + 1]cube.Pieces // the position after each move of this stage
	found       beam
}

// outOfSteps reports whether to stop, which is never before one route is through.
func (w *walker) outOfSteps() bool { return w.stepsLeft <= 0 && len(w.found.routes) > 0 }

// walk follows every way down from a coset, having made some moves of the stage
// and with some left to make.
func (w *walker) walk(c coset, made, left int) {
	w.stepsLeft--
	length := int(w.route.starts[w.level]) + made
	if left == 0 {
		w.arrive(&w.trail[made], length)
		return
	}
	st := w.stage
	corners := st.cornerCoord.Next(c.corners)
	edges := st.edgeCoord.Next(c.edges)
	for m := range corners {
		next := coset{corners[m], edges[m]}
		if st.distance(next) >= left {
			continue
		}
		// Opposite faces commute, so D U would only repeat U D.
		if made > 0 && st.moves[w.route.moves[length-1]].Face() == st.moves[m].Face()+3 {
			continue
		}
		w.route.moves[length] = uint8(m)
		coord.Multiply(&w.trail[made+1], &w.trail[made], &st.effects[m])
		w.walk(next, made+1, left-1)
		if w.outOfSteps() {
			return
		}
	}
}

// arrive offers the beam a route that is through the stage.
func (w *walker) arrive(p *cube.Pieces, length int) {
	w.route.pieces = *p
	w.route.starts[w.level+1] = uint8(length)
	w.route.rank = uint8(length)
	if w.next != nil {
		w.route.rank += uint8(w.next.distance(w.next.cosetOf(p)))
	}
	w.found.offer(&w.route)
}
