package cube

import (
	"fmt"
	"slices"
)

// A Repair is a small change to an impossible painting that makes it a real cube.
type Repair struct {
	Description string   // such as "change F2 from yellow to green"
	Painting    Painting // after the change
}

// How surprising each slip is, roughly in bits: a kind that can happen in few
// ways is the better explanation when it fits.
const (
	faceTurned     = 6
	bothTurned     = 7 // U and D, the two faces whose way up is easy to mistake
	stickerChanged = 8
	swapNear       = 9 // side by side on a face or a piece, or two centres
	swapOnFace     = 11
	swapFar        = 14
)

// A repairSearch keeps the changes that make a real cube.
type repairSearch struct {
	names [6]string // of the colours
	found []rankedRepair
}

type rankedRepair struct {
	Repair
	surprise int
}

// repairs undoes every single slip in turn, and returns those that give a real
// cube, likeliest first.
func (p Painting) repairs(names [6]string) (repairs []Repair) {
	search := repairSearch{names: names}
	// Only a changed sticker can put the counts wrong, and it always does.
	if counts := p.counts(); slices.Max(counts[:]) > 9 {
		search.changes(p, counts)
	} else {
		search.turns(p)
		search.swaps(p)
	}
	slices.SortStableFunc(search.found, func(a, b rankedRepair) int { return a.surprise - b.surprise })
	for _, r := range search.found {
		if !slices.ContainsFunc(repairs, func(earlier Repair) bool { return earlier.Painting == r.Painting }) {
			repairs = append(repairs, r.Repair)
		}
	}
	return repairs
}

// try keeps p if it is a real cube. Few are, so only then is it described.
func (search *repairSearch) try(p Painting, surprise int, describe func() string) {
	if _, ok := p.solvable(); ok {
		search.found = append(search.found, rankedRepair{Repair{describe(), p}, surprise - p.tidiness()})
	}
}

// tidiness is how much likelier a cube is for being nearer to solved than chance
// allows: about 14 stickers of a scrambled cube match their centres.
func (p Painting) tidiness() int {
	const byChance, bitsPerSticker = 27, 3
	matches := 0
	for place := range NumStickers {
		if p[place] == p[place.Face().Sticker(5)] {
			matches++
		}
	}
	return bitsPerSticker * max(matches-byChance, 0)
}

func (search *repairSearch) changes(p Painting, counts [6]int) {
	extra, missing := Face(slices.Index(counts[:], slices.Max(counts[:]))), Face(slices.Index(counts[:], slices.Min(counts[:])))
	for place := range NumStickers {
		if changed := p; p[place] == extra {
			changed[place] = missing
			search.try(changed, stickerChanged, func() string {
				return fmt.Sprintf("change %v from %s to %s", place, search.names[extra], search.names[missing])
			})
		}
	}
}

func (search *repairSearch) swaps(p Painting) {
	for a := range NumStickers {
		for b := a + 1; b < NumStickers; b++ {
			if p[a] != p[b] {
				search.try(p.swapped(a, b), swapSurprise(a, b), func() string {
					return fmt.Sprintf("swap %v (%s) and %v (%s)", a, search.names[p[a]], b, search.names[p[b]])
				})
			}
		}
	}
}

func (p Painting) swapped(a, b Sticker) Painting {
	p[a], p[b] = p[b], p[a]
	return p
}

func swapSurprise(a, b Sticker) int {
	steps := 0
	for axis, layer := range a.Layers() {
		steps += max(layer-b.Layers()[axis], b.Layers()[axis]-layer)
	}
	switch sameFace := a.Face() == b.Face(); {
	case steps == 0, sameFace && steps == 1, len(pieceOf[a]) == 1 && len(pieceOf[b]) == 1:
		return swapNear
	case sameFace:
		return swapOnFace
	}
	return swapFar
}

func (search *repairSearch) turns(p Painting) {
	words := func(f Face, quarters int) string {
		return fmt.Sprintf("the stickers of the %s face (%v1 to %[2]v9) %s", faceWords[f], f,
			[...]string{1: "a quarter turn clockwise", 2: "a half turn", 3: "a quarter turn anticlockwise"}[quarters])
	}
	for quarters := 1; quarters < 4; quarters++ {
		for f := range B + 1 {
			search.try(p.turned(f, quarters), faceTurned, func() string { return "turn " + words(f, quarters) })
		}
		for below := 1; below < 4; below++ {
			search.try(p.turned(U, quarters).turned(D, below), bothTurned, func() string {
				return "turn " + words(U, quarters) + ", and " + words(D, below)
			})
		}
	}
}

// turned turns the nine stickers of a face clockwise, but not those round its rim.
func (p Painting) turned(f Face, quarters int) Painting {
	after, m := p, f.Turn(quarters)
	for place := f.Sticker(1); place <= f.Sticker(9); place++ {
		after[m.To(place)] = p[place]
	}
	return after
}
