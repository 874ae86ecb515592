package cube

import (
	"slices"

	"ringcube/internal/text"
)

// Check returns nil if turns can solve the cube. Otherwise it returns an
// [*ImpossibleError]: a corner is twisted, an edge flipped or two pieces swapped.
//
// These faults belong to the whole cube, and changing any piece of the right
// kind mends one. A cause names a piece only if no other looks at fault.
func (s State) Check() error {
	if s.Pieces().Invariants().reachable() {
		return nil
	}
	var p Painting
	for place := range NumStickers {
		p[place] = s.At(place).Face()
	}
	return p.diagnose(standardColourNames())
}

func (sums Invariants) reachable() bool {
	return sums.Twist == 0 && sums.Flip == 0 && sums.CornerParity == sums.EdgeParity
}

// checkInvariants gives a cause, and a cure by hand, for each sum that turns cannot mend.
func (d *diagnosis) checkInvariants(p Pieces) {
	d.advise("Check the entry against your cube first. If it is right, a piece was forced round or the cube was " +
		"put together wrongly, and no turns can solve it: mend it by hand, then enter the changed stickers.")
	d.Mended = new(d.Painting)
	sums := p.Invariants()
	if sums.Twist != 0 {
		d.mendTwist(p, sums.Twist)
	}
	if sums.Flip != 0 {
		d.mendFlip(p)
	}
	if sums.CornerParity != sums.EdgeParity {
		d.mendSwap(p)
	}
}

// twistWordings tell how to undo each sum of twists.
var twistWordings = [cornerSides]struct{ knownCorner, anyCorner, advice text.Phrase }{
	1: {
		knownCorner: "one corner is twisted in its place: twisting %v anticlockwise would mend it",
		anyCorner: "one corner is twisted in its place, and the colours cannot tell which: " +
			"twisting any one anticlockwise would mend it",
		advice: "Twist %v a third of a turn anticlockwise, as you look straight at its tip, so that the sticker at " +
			"%v goes to %v. If it is stiff, take it out rather than force it. Any other corner would do as well.",
	},
	2: {
		knownCorner: "one corner is twisted in its place: twisting %v clockwise would mend it",
		anyCorner: "one corner is twisted in its place, and the colours cannot tell which: " +
			"twisting any one clockwise would mend it",
		advice: "Twist %v a third of a turn clockwise, as you look straight at its tip, so that the sticker at " +
			"%v goes to %v. If it is stiff, take it out rather than force it. Any other corner would do as well.",
	},
}

func (d *diagnosis) mendTwist(p Pieces, twist int) {
	wording := twistWordings[twist]
	corner, known := turnedAlone(cornerSlots, p.Corners[:], p.Twists[:])
	if known {
		d.blame(corner, wording.knownCorner, slotName(corner))
	} else {
		d.blame(nil, wording.anyCorner)
	}
	undone := corner[cornerSides-twist] // where the first sticker must go
	d.advise(wording.advice, slotName(corner), corner[0], undone)
	*d.Mended = d.Mended.swapped(corner[0], undone).swapped(corner[0], corner[twist])
}

func (d *diagnosis) mendFlip(p Pieces) {
	edge, known := turnedAlone(edgeSlots, p.Edges[:], p.Flips[:])
	if known {
		d.blame(edge, "one edge is flipped in its place: flipping %v would mend it", slotName(edge))
	} else {
		d.blame(nil,
			"one edge is flipped in its place, and the colours cannot tell which: flipping any one would mend it")
	}
	const advice text.Phrase = "Take out %v and put it back the other way round, so that the sticker at %v goes " +
		"to %v. Any other edge would do as well. " +
		"To free an edge, turn its layer by an eighth of a turn and prise it up gently."
	d.advise(advice, slotName(edge), edge[0], edge[1])
	*d.Mended = d.Mended.swapped(edge[0], edge[1])
}

// swapAdvice tells how to exchange two pieces, by their number of sides.
var swapAdvice = [...]text.Phrase{
	edgeSides: "Take out %v and %v and exchange them, so that the sticker at %v goes to %v and the sticker at " +
		"%[4]v goes to %[3]v. To free an edge, turn its layer by an eighth of a turn and prise it up gently.",
	cornerSides: "Take out %v and %v and exchange them, so that the sticker at %v goes to %v and the sticker at " +
		"%[4]v goes to %[3]v. To free an edge, turn its layer by an eighth of a turn and prise it up gently. " +
		"A corner comes out once an edge beside it is out.",
}

func (d *diagnosis) mendSwap(p Pieces) {
	pair := slices.Concat(awayFromHome(cornerSlots, p.Corners[:]), awayFromHome(edgeSlots, p.Edges[:]))
	if len(pair) == 2 {
		d.blame(slices.Concat(pair...), "two pieces are swapped: swapping %v with %v would mend it",
			slotName(pair[0]), slotName(pair[1]))
	} else {
		d.blame(nil, "two pieces are swapped, and the colours cannot tell which: "+
			"swapping any two edges or any two corners would mend it")
		pair = edgeSlots[:2]
	}
	a, b := pair[0], pair[1]
	// First side to first side leaves the sums of twists and flips alone.
	d.advise(swapAdvice[len(a)], slotName(a), slotName(b), a[0], b[0])
	for side := range a {
		*d.Mended = d.Mended.swapped(a[side], b[side])
	}
}

// turnedAlone returns the slot of the only piece that is twisted or flipped, if
// that piece is at home. Otherwise it returns the first slot, as good as any.
func turnedAlone(slots [][]Sticker, pieces, turns []uint8) (places []Sticker, known bool) {
	i := slices.IndexFunc(turns, func(turn uint8) bool { return turn != 0 })
	if int(pieces[i]) == i && sum(turns) == int(turns[i]) {
		return slots[i], true
	}
	return slots[0], false
}

// awayFromHome returns the slots that hold another slot's piece.
func awayFromHome(slots [][]Sticker, pieces []uint8) (away [][]Sticker) {
	for i, piece := range pieces {
		if int(piece) != i {
			away = append(away, slots[i])
		}
	}
	return away
}
