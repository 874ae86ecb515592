// Package algebra has the few tools that every layer uses on a cube:
// permutations, the names of pieces, the 24 grips, metrics and simplifying.
// It has no prose, so solvers may import it.
package algebra

import (
	"math/bits"

	"ringcube/cube"
)

// A Perm gives the place to which each sticker goes. It holds the same as a
// [cube.State], which gives the sticker at each place, in the form that suits following stickers.
type Perm [cube.NumStickers]cube.Sticker

// Identity moves nothing.
var Identity = PermOf(cube.State{})

// PermOf returns the permutation that takes a solved cube to s.
func PermOf(s cube.State) (p Perm) {
	for place := range cube.NumStickers {
		p[s.At(place)] = place
	}
	return p
}

// Effect returns the position that the moves make of a solved cube.
func Effect(moves ...cube.Move) cube.State { return cube.State{}.Apply(moves...) }

// Then returns the product: p first, then q.
func (p *Perm) Then(q *Perm) (product Perm) {
	for home, place := range p {
		product[home] = q[place]
	}
	return product
}

// Inverse returns the permutation that undoes p.
func (p *Perm) Inverse() (inverse Perm) {
	for home := range cube.NumStickers {
		inverse[p[home]] = home
	}
	return inverse
}

// Moved returns the stickers that a position has away from home.
func Moved(s cube.State) (moved Set) {
	for place := range cube.NumStickers {
		if s.At(place) != place {
			moved |= SetOf(place)
		}
	}
	return moved
}

// Order returns how many times a permutation must be made to change nothing:
// the least common multiple of the lengths of its cycles.
func Order(s cube.State) int {
	order := 1
	for _, cycle := range s.Cycles() {
		order *= len(cycle) / gcd(order, len(cycle))
	}
	return order
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// A Set has a bit for each sticker, or place.
type Set uint64

// All is every sticker.
const All Set = 1<<cube.NumStickers - 1

// SetOf returns the set of some stickers.
func SetOf(stickers ...cube.Sticker) (set Set) {
	for _, s := range stickers {
		set |= 1 << s
	}
	return set
}

// Has reports whether the sticker is in the set.
func (set Set) Has(s cube.Sticker) bool { return set>>s&1 == 1 }

// Len returns the number of stickers.
func (set Set) Len() int { return bits.OnesCount64(uint64(set)) }

// List returns the stickers in order.
func (set Set) List() (stickers []cube.Sticker) {
	for ; set != 0; set &= set - 1 {
		stickers = append(stickers, cube.Sticker(bits.TrailingZeros64(uint64(set))))
	}
	return stickers
}
