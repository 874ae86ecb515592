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

// search returns the shortest whole route that the beam finds.
func search(ctx context.Context, stages []*stage, start cube.Pieces) (*route, error) {
	routes := []route{{pieces: start}}
	for level, st := range stages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		d := descent{stage: st, level: level, stepsLeft: st.steps, found: beam{width: 1}}
		if level+1 < len(stages) {
			d.next = stages[level+1]
			d.found.width = d.next.width
		}
		d.found.routes = make([]route, 0, d.found.width)
		for i := 0; i < len(routes) && !d.spent(); i++ {
			d.route, d.trail[0] = routes[i], routes[i].pieces
			c := st.cosetOf(&d.trail[0])
			d.walk(c, 0, st.distance(c))
		}
		routes = d.found.routes
	}
	return &routes[0], nil
}

// A descent extends routes by the shortest ways through one stage.
type descent struct {
	stage, next *stage // next is nil for the last stage
	level       int
	stepsLeft   int
	route       route                         // the one being extended
	trail       [longestStage + 1]cube.Pieces // the position after each move of this stage
	found       beam
}

// spent reports whether to stop, which is never before one route is through.
func (d *descent) spent() bool { return d.stepsLeft <= 0 && len(d.found.routes) > 0 }

// walk follows every way down from a coset, having made some moves of the stage
// and with some left to make.
func (d *descent) walk(c coset, made, left int) {
	d.stepsLeft--
	length := int(d.route.starts[d.level]) + made
	if left == 0 {
		d.arrive(&d.trail[made], length)
		return
	}
	st := d.stage
	corners, edges := st.cornerCoord.Next(c.corners), st.edgeCoord.Next(c.edges)
	for m := range corners {
		next := coset{corners[m], edges[m]}
		if st.distance(next) >= left {
			continue
		}
		// Opposite faces commute, so D U would only repeat U D.
		if made > 0 && st.moves[d.route.moves[length-1]].Face() == st.moves[m].Face()+3 {
			continue
		}
		d.route.moves[length] = uint8(m)
		coord.Multiply(&d.trail[made+1], &d.trail[made], &st.effects[m])
		if d.walk(next, made+1, left-1); d.spent() {
			return
		}
	}
}

func (d *descent) arrive(p *cube.Pieces, length int) {
	d.route.pieces, d.route.starts[d.level+1], d.route.rank = *p, uint8(length), uint8(length)
	if d.next != nil {
		d.route.rank += uint8(d.next.distance(d.next.cosetOf(p)))
	}
	d.found.offer(&d.route)
}
