package cube

import "slices"

// Check returns nil if turns can solve the cube. Otherwise it returns an
// [*ImpossibleError]: a corner is twisted, an edge flipped or two pieces swapped.
//
// These faults belong to the whole cube, and changing any piece of the right
// kind mends one. A cause names a piece only if no other looks at fault.
func (s State) Check() error {
	if s.Pieces().Invariants().kept() {
		return nil
	}
	var p Painting
	for place := range NumStickers {
		p[place] = s.At(place).Face()
	}
	return p.impossible(colourWords)
}

func (sums Invariants) kept() bool {
	return sums.Twist == 0 && sums.Flip == 0 && sums.CornerParity == sums.EdgeParity
}

// invariants gives a cause, and a cure by hand, for each sum that turns cannot mend.
func (d *diagnosis) invariants(p Pieces) {
	d.advise("Check the entry against your cube first. If it is right, a piece was forced round or the cube was " +
		"put together wrongly, and no turns can solve it: mend it by hand, then enter the changed stickers.")
	sums, mended := p.Invariants(), d.Painting
	d.Mended = &mended
	if sums.Twist != 0 {
		way := [...]string{1: "anticlockwise", 2: "clockwise"}[sums.Twist]
		corner, known := turnedAlone(cornerSlots, p.Corners[:], p.Twists[:])
		if known {
			d.blame(corner, "one corner is twisted in its place: twisting %s %s would mend it", slotName(corner), way)
		} else {
			d.blame(nil, "one corner is twisted in its place, and the colours cannot tell which: twisting any one %s would mend it", way)
		}
		d.advise("Twist %s a third of a turn %s, as you look straight at its tip, so that the sticker at %v goes to %v. "+
			"If it is stiff, take it out rather than force it. Any other corner would do as well.",
			slotName(corner), way, corner[0], corner[3-sums.Twist])
		mended = mended.swapped(corner[0], corner[3-sums.Twist]).swapped(corner[0], corner[sums.Twist])
	}
	const prise = "To free an edge, turn its layer by an eighth of a turn and prise it up gently."
	if sums.Flip != 0 {
		edge, known := turnedAlone(edgeSlots, p.Edges[:], p.Flips[:])
		if known {
			d.blame(edge, "one edge is flipped in its place: flipping %s would mend it", slotName(edge))
		} else {
			d.blame(nil, "one edge is flipped in its place, and the colours cannot tell which: flipping any one would mend it")
		}
		d.advise("Take out %s and put it back the other way round, so that the sticker at %v goes to %v. "+
			"Any other edge would do as well. %s", slotName(edge), edge[0], edge[1], prise)
		mended = mended.swapped(edge[0], edge[1])
	}
	if sums.CornerParity != sums.EdgeParity {
		pair := slices.Concat(awayFromHome(cornerSlots, p.Corners[:]), awayFromHome(edgeSlots, p.Edges[:]))
		if len(pair) == 2 {
			d.blame(slices.Concat(pair...), "two pieces are swapped: swapping %s with %s would mend it", slotName(pair[0]), slotName(pair[1]))
		} else {
			d.blame(nil, "two pieces are swapped, and the colours cannot tell which: swapping any two edges or any two corners would mend it")
			pair = edgeSlots
		}
		a, b := pair[0], pair[1]
		how := prise
		if len(a) == 3 {
			how += " A corner comes out once an edge beside it is out."
		}
		// First side to first side leaves the sums of twists and flips alone.
		d.advise("Take out %s and %s and exchange them, so that the sticker at %v goes to %v and the sticker at %[4]v goes to %[3]v. %[5]s",
			slotName(a), slotName(b), a[0], b[0], how)
		for side := range a {
			mended = mended.swapped(a[side], b[side])
		}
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
