// Package loops takes any permutation apart: into cycles of numbers, stickers or pieces, and into swaps.
// The permutation need not be one that turns can make.
package loops

import (
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Perm is a permutation of the stickers, or of numbered cards. Places are counted from 0.
// It never changes once made.
type Perm struct {
	to     []int
	OfCube bool
}

// MostCards is the highest number in a permutation of cards. They fit in an [algebra.Set].
const MostCards = 60

func identity(places int, ofCube bool) Perm {
	p := Perm{make([]int, places), ofCube}
	for place := range p.to {
		p.to[place] = place
	}
	return p
}

// Of returns the permutation that takes a solved cube to a position.
func Of(s cube.State) Perm {
	p := identity(int(cube.NumStickers), true)
	for home, place := range algebra.PermOf(s) {
		p.to[home] = int(place)
	}
	return p
}

// cycle returns the permutation, of the same things as p, that sends each of some places to the next.
func (p Perm) cycle(places ...int) Perm {
	c := identity(max(p.Len(), slices.Max(places)+1), p.OfCube)
	for i, place := range places {
		c.to[place] = places[(i+1)%len(places)]
	}
	return c
}

// Swap returns the permutation, of the same things as p, that exchanges two places.
func (p Perm) Swap(a, b int) Perm { return p.cycle(a, b) }

// Len returns the number of places.
func (p Perm) Len() int { return len(p.to) }

// To returns where the thing at a place goes. Cards beyond the last stay where they are.
func (p Perm) To(place int) int {
	if place >= len(p.to) {
		return place
	}
	return p.to[place]
}

// Then returns the product: p first, then q.
func (p Perm) Then(q Perm) Perm {
	product := identity(max(p.Len(), q.Len()), p.OfCube)
	for place := range product.to {
		product.to[place] = q.To(p.To(place))
	}
	return product
}

// Times returns p made n times; n is not negative.
func (p Perm) Times(n int) Perm {
	power := identity(p.Len(), p.OfCube)
	for _, loop := range p.Loops() {
		for i, place := range loop.Places {
			power.to[place] = loop.Places[(i+n)%len(loop.Places)]
		}
	}
	return power
}

// Moved returns the places whose things go elsewhere.
func (p Perm) Moved() (moved algebra.Set) {
	for place, to := range p.to {
		if to != place {
			moved |= 1 << place
		}
	}
	return moved
}

// Differs returns the first place that p and q send different ways, if there is one.
func (p Perm) Differs(q Perm) (place int, ok bool) {
	for place := range max(p.Len(), q.Len()) {
		if p.To(place) != q.To(place) {
			return place, true
		}
	}
	return 0, false
}

// Name returns the name of a place, and of the thing that is at home there.
func (p Perm) Name(place int) string {
	if p.OfCube {
		return cube.Sticker(place).String()
	}
	return strconv.Itoa(place + 1)
}

// String writes the cycles, each from its lowest place. The identity is "()".
func (p Perm) String() string {
	all := p.Loops()
	slices.SortFunc(all, func(a, b Loop) int { return a.Places[0] - b.Places[0] })
	var written strings.Builder
	for _, loop := range all {
		written.WriteString(p.Notation(loop))
	}
	if len(all) == 0 {
		return "()"
	}
	return written.String()
}

// Order returns how many times p must be made to change nothing.
func (p Perm) Order() int {
	order := 1
	for _, loop := range p.Loops() {
		for step := order; order%len(loop.Places) != 0; {
			order += step
		}
	}
	return order
}
