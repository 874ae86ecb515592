package subgroup

import (
	"maps"
	"math/big"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Group is a subgroup, held as a chain in which each link fixes one more
// sticker than the last. It is built by Schreier–Sims, in the form of Knuth's
// "Efficient representation of perm groups", and then never changes.
type Group struct {
	generators []Generator
	chain      []link
}

// A link is the subgroup that fixes the stickers of all earlier links.
type link struct {
	sticker    cube.Sticker
	generators []algebra.Perm
	orbit      []cube.Sticker                  // the places that the sticker can reach
	there      [cube.NumStickers]*algebra.Perm // an element that takes it to each
	back       [cube.NumStickers]*algebra.Perm // and its inverse
}

// NewGroup returns the group that gens generate.
func NewGroup(gens []Generator) *Group { return NewGroupFixing(gens, nil) }

// NewGroupFixing is NewGroup with a chain that fixes the stickers of base
// first, which makes Reaches quick for them.
func NewGroupFixing(gens []Generator, base []cube.Sticker) *Group {
	g := &Group{generators: gens, chain: make([]link, 0, cube.NumStickers)}
	identity := algebra.Identity
	var taken [cube.NumStickers]bool
	for _, s := range slices.Concat(base, identity[:]) {
		if !taken[s] {
			taken[s] = true
			l := link{sticker: s, orbit: []cube.Sticker{s}}
			l.there[s] = &identity
			l.back[s] = &identity
			g.chain = append(g.chain, l)
		}
	}
	for _, gen := range gens {
		g.add(0, algebra.PermOf(gen.State()))
	}
	return g
}

// add makes p, which fixes the stickers of earlier links, an element of link k.
func (g *Group) add(k int, p algebra.Perm) {
	if g.holds(k, p) {
		return
	}
	l := &g.chain[k]
	l.generators = append(l.generators, p)
	for _, place := range l.orbit {
		g.extend(k, l.there[place].Then(&p))
	}
}

// extend either widens the orbit of link k by p, or hands on a Schreier generator.
func (g *Group) extend(k int, p algebra.Perm) {
	l := &g.chain[k]
	place := p[l.sticker]
	if l.there[place] != nil {
		g.add(k+1, p.Then(l.back[place]))
		return
	}
	l.orbit = append(l.orbit, place)
	l.there[place] = new(p)
	l.back[place] = new(p.Inverse())
	for i := range l.generators {
		g.extend(k, p.Then(&l.generators[i]))
	}
}

// holds sifts p down the chain from link k, bringing one sticker home at each.
func (g *Group) holds(k int, p algebra.Perm) bool {
	for ; k < len(g.chain); k++ {
		l := &g.chain[k]
		if place := p[l.sticker]; place != l.sticker {
			if l.back[place] == nil {
				return false
			}
			p = p.Then(l.back[place])
		}
	}
	return true
}

// Order returns the number of elements.
func (g *Group) Order() *big.Int { return orderOf(g.chain) }

func orderOf(chain []link) *big.Int {
	order := big.NewInt(1)
	for i := range chain {
		order.Mul(order, big.NewInt(int64(len(chain[i].orbit))))
	}
	return order
}

// Contains reports whether the permutation s is an element.
func (g *Group) Contains(s cube.State) bool { return g.holds(0, algebra.PermOf(s)) }

// Solves reports whether some element leaves each face of s one colour, in
// any of the 24 ways of holding the cube.
func (g *Group) Solves(s cube.State) bool {
	undo := s.Inverse()
	for _, grip := range algebra.Grips {
		if g.Contains(undo.Then(grip.State)) {
			return true
		}
	}
	return false
}

// Reaches reports whether some element sends each given sticker to the given
// place, whatever it does to the rest. Unless those stickers are the first of
// the base, it builds a new chain.
func (g *Group) Reaches(to map[cube.Sticker]cube.Sticker) bool {
	undo := algebra.Identity
	for k := range len(to) {
		l := &g.chain[k]
		place, ok := to[l.sticker]
		if !ok {
			return NewGroupFixing(g.generators, slices.Sorted(maps.Keys(to))).Reaches(to)
		}
		back := l.back[undo[place]]
		if back == nil {
			return false
		}
		undo = undo.Then(back)
	}
	return true
}
