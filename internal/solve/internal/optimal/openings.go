package optimal

import (
	"cmp"
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
)

// The lengths of openings. The threads share out some 240 short ones. Beyond
// Prover.Quick, the 43,000 long ones are worth setting up and putting in order.
const (
	shortOpening = 2
	longOpening  = 4
)

// An opening is the first moves of a solution.
type opening struct {
	moves  [longOpening]uint8
	length uint8
	last   uint8  // as in an end
	work   uint32 // the children tried below it, at the last length searched
}

func (o *opening) spell() (moves cube.Moves) {
	for _, m := range o.moves[:o.length] {
		moves = append(moves, domino.Moves[m])
	}
	return moves
}

func (o opening) with(m uint8) opening {
	o.moves[o.length] = m
	o.length++
	if m == o.last {
		m++ // the same quarter turn again makes the half turn
	}
	o.last = m
	return o
}

// openings lists the ways to begin with so many moves, but only one of those that some symmetries make alike.
func (pr *Prover) openings(length int, symmetries []domino.Frame) []opening {
	all := []opening{{last: domino.NoMove}}
	for range length {
		var longer []opening
		for _, o := range all {
			for moves := pr.after[o.last]; moves != 0; moves &= moves - 1 {
				longer = append(longer, o.with(moves.First()))
			}
		}
		all = longer
	}
	if length == 0 || len(symmetries) < 2 {
		return all
	}
	all = slices.DeleteFunc(all, func(o opening) bool {
		return slices.ContainsFunc(symmetries, func(f domino.Frame) bool { return o.key(f) < o.key(0) })
	})
	for i := range all {
		all[i].last = all[i].lastInAnyOrder()
	}
	return all
}

// key spells an opening's image in a frame as a number, with turns that commute in order.
func (o *opening) key(f domino.Frame) (key int) {
	var image [longOpening]uint8
	for i, m := range o.moves[:o.length] {
		image[i] = domino.Framed[f][m]
		for ; i > 0 && axisOf[image[i]] == axisOf[image[i-1]] && image[i] < image[i-1]; i-- {
			image[i], image[i-1] = image[i-1], image[i]
		}
	}
	for _, m := range image {
		key = key*domino.NumMoves + int(m)
	}
	return key
}

// lastInAnyOrder returns a last move that lets the opposite face follow. A symmetry may exchange the two
// faces, so the opening that stands for another cannot insist on their order.
func (o *opening) lastInAnyOrder() uint8 { return faceJustTurned + o.last/3 }

// faceJustTurned plus a face is a last move that rules out no more than it must.
const faceJustTurned = domino.NoMove + 1

// busiestFirst puts first the openings that did most work at the last length, for
// their share of the sequences. A solution is likeliest where the table rules out least.
func (pr *Prover) busiestFirst(openings []opening) {
	slices.SortStableFunc(openings, func(a, b opening) int {
		return cmp.Compare(int(b.work)*pr.after[a.last].Len(), int(a.work)*pr.after[b.last].Len())
	})
}
