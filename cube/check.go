package cube

import (
	"fmt"
	"slices"
	"strings"
)

// Check returns nil if turns can solve the cube. Otherwise it returns an
// [*ImpossibleError]: a corner is twisted, an edge flipped or two pieces swapped.
//
// These faults belong to the whole cube, and changing any piece of the right
// kind mends one. Each cause names a piece that looks out of place.
func (s State) Check() error {
	p := s.Pieces()
	sums := p.Invariants()
	var causes []string
	if sums.Twist != 0 {
		slot := max(slices.Index(p.Twists[:], uint8(sums.Twist)), 0)
		causes = append(causes, fmt.Sprintf("one corner is twisted in its place (twisting %s %s would mend it)",
			slotName(cornerSlots[slot]), [...]string{1: "anticlockwise", 2: "clockwise"}[sums.Twist]))
	}
	if sums.Flip != 0 {
		causes = append(causes, fmt.Sprintf("one edge is flipped in its place (flipping %s would mend it)",
			slotName(edgeSlots[slices.Index(p.Flips[:], 1)])))
	}
	if sums.CornerParity != sums.EdgeParity {
		slots, pieces := cornerSlots, p.Corners[:]
		if sums.EdgeParity == 1 {
			slots, pieces = edgeSlots, p.Edges[:]
		}
		slot := 0
		for int(pieces[slot]) == slot { // an odd permutation moves something
			slot++
		}
		causes = append(causes, fmt.Sprintf("two pieces are swapped (swapping %s with %s would mend it)",
			slotName(slots[slot]), slotName(slots[pieces[slot]])))
	}
	if causes != nil {
		return &ImpossibleError{Causes: causes}
	}
	return nil
}

var faceWords = [...]string{U: "up", R: "right", F: "front", D: "down", L: "left", B: "back"}

// slotName returns a name such as "the up-front edge".
func slotName(places []Sticker) string {
	var words []string
	for _, place := range places {
		words = append(words, faceWords[place.Face()])
	}
	return "the " + strings.Join(words, "-") + [...]string{2: " edge", 3: " corner"}[len(places)]
}
