package cube

import (
	"slices"

	"ringcube/internal/text"
)

// A Repair is a small change to an impossible painting that makes it a real cube.
type Repair struct {
	Description string   // such as "change F2 from yellow to green"
	Painting    Painting // after the change
}

// How surprising each slip is, roughly in bits: a kind that can happen in few
// ways is the better explanation when it fits.
const (
	faceTurned = 6
	bothTurned = 7 // U and D, the two faces whose way up is easy to mistake
	swapNear   = 9 // side by side on a face or a piece, or two centres
	swapOnFace = 11
	swapFar    = 14
)

// A repairFinder keeps the changes to a painting that make it a real cube.
type repairFinder struct {
	painting Painting
	names    colourNames
	found    []rankedRepair
}

type rankedRepair struct {
	Repair
	surprise int
}

// repairs undoes every single slip in turn or, if none will do, every two wrong stickers. It returns
// the repairs that give a real cube, likeliest first.
func (p Painting) repairs(names colourNames) (repairs []Repair) {
	finder := repairFinder{painting: p, names: names}
	// Only a changed sticker can put the counts wrong, and it always does.
	if surplusOf(p.counts()) == 0 {
		finder.tryTurns()
		finder.trySwaps()
	} else {
		finder.tryOneChange()
		if finder.found == nil {
			finder.tryTwoChanges()
		}
	}
	slices.SortStableFunc(finder.found, func(a, b rankedRepair) int { return a.surprise - b.surprise })
	for _, r := range finder.found {
		if !slices.ContainsFunc(repairs, func(earlier Repair) bool { return earlier.Painting == r.Painting }) {
			repairs = append(repairs, r.Repair)
		}
	}
	return repairs
}

// try keeps a changed painting if it is a real cube. Few are, so only then is it described.
func (f *repairFinder) try(changed Painting, surprise int, describe func() string) {
	if _, ok := changed.solvable(); ok {
		f.found = append(f.found, rankedRepair{Repair{describe(), changed}, surprise - changed.tidiness()})
	}
}

// tidiness is how much likelier a cube is for being nearer to solved than chance
// allows: about 14 stickers of a scrambled cube match their centres.
func (p Painting) tidiness() int {
	const (
		byChance       = 27 // matches, which a scrambled cube hardly ever passes
		bitsPerSticker = 3
	)
	matches := 0
	for place := range NumStickers {
		if p[place] == p[place.Face().centre()] {
			matches++
		}
	}
	return bitsPerSticker * max(matches-byChance, 0)
}

func (f *repairFinder) trySwaps() {
	p := f.painting
	for a := range NumStickers {
		for b := a + 1; b < NumStickers; b++ {
			if p[a] == p[b] {
				continue
			}
			surprise := min(swapSurprise(a, b), 2*misreading(p[a], p[b]))
			f.try(p.swapped(a, b), surprise, func() string {
				return text.Say("swap %v (%s) and %v (%s)", a, f.names[p[a]], b, f.names[p[b]])
			})
		}
	}
}

func (p Painting) swapped(a, b Sticker) Painting {
	p[a], p[b] = p[b], p[a]
	return p
}

func swapSurprise(a, b Sticker) int {
	distance := 0 // between their pieces
	for axis := range Z + 1 {
		distance += abs(stickerLayers[a][axis] - stickerLayers[b][axis])
	}
	sameFace := a.Face() == b.Face()
	bothCentres := a == a.Face().centre() && b == b.Face().centre()
	switch {
	case distance == 0, sameFace && distance == 1, bothCentres:
		return swapNear
	case sameFace:
		return swapOnFace
	}
	return swapFar
}

// faceTurnWordings describe the turn of one face's stickers, by its clockwise quarters.
var faceTurnWordings = [4]text.Phrase{
	1: "turn the stickers of the %v face (%v to %v) a quarter turn clockwise",
	2: "turn the stickers of the %v face (%v to %v) a half turn",
	3: "turn the stickers of the %v face (%v to %v) a quarter turn anticlockwise",
}

// bothTurnWordings are by the quarters of U, and then of D.
var bothTurnWordings = [4][4]text.Phrase{
	1: {
		1: "turn the stickers of the up face (U1 to U9) a quarter turn clockwise, " +
			"and the stickers of the down face (D1 to D9) a quarter turn clockwise",
		2: "turn the stickers of the up face (U1 to U9) a quarter turn clockwise, " +
			"and the stickers of the down face (D1 to D9) a half turn",
		3: "turn the stickers of the up face (U1 to U9) a quarter turn clockwise, " +
			"and the stickers of the down face (D1 to D9) a quarter turn anticlockwise",
	},
	2: {
		1: "turn the stickers of the up face (U1 to U9) a half turn, " +
			"and the stickers of the down face (D1 to D9) a quarter turn clockwise",
		2: "turn the stickers of the up face (U1 to U9) a half turn, " +
			"and the stickers of the down face (D1 to D9) a half turn",
		3: "turn the stickers of the up face (U1 to U9) a half turn, " +
			"and the stickers of the down face (D1 to D9) a quarter turn anticlockwise",
	},
	3: {
		1: "turn the stickers of the up face (U1 to U9) a quarter turn anticlockwise, " +
			"and the stickers of the down face (D1 to D9) a quarter turn clockwise",
		2: "turn the stickers of the up face (U1 to U9) a quarter turn anticlockwise, " +
			"and the stickers of the down face (D1 to D9) a half turn",
		3: "turn the stickers of the up face (U1 to U9) a quarter turn anticlockwise, " +
			"and the stickers of the down face (D1 to D9) a quarter turn anticlockwise",
	},
}

func (f *repairFinder) tryTurns() {
	for quarters := 1; quarters < 4; quarters++ {
		for _, face := range allFaces {
			f.try(f.painting.turned(face, quarters), faceTurned, func() string {
				first := face.Sticker(1)
				last := face.Sticker(perFace)
				return text.Say(faceTurnWordings[quarters], text.Directions[face], first, last)
			})
		}
		upTurned := f.painting.turned(U, quarters)
		for below := 1; below < 4; below++ {
			f.try(upTurned.turned(D, below), bothTurned, func() string {
				return text.Say(bothTurnWordings[quarters][below])
			})
		}
	}
}

// turned turns the nine stickers of a face clockwise, but not those round its rim.
func (p Painting) turned(f Face, quarters int) Painting {
	after := p
	turn := f.Turn(quarters)
	for place := f.Sticker(1); place <= f.Sticker(perFace); place++ {
		after[turn.To(place)] = p[place]
	}
	return after
}

func abs(n int) int { return max(n, -n) }
