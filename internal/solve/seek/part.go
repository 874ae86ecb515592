package seek

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

// A class is some stickers, on different pieces, that must each be at any of some places.
type class struct {
	stickers []cube.Sticker
	places   algebra.Set
	slotOnly bool // how the piece is turned does not matter, and a place stands for its slot
}

// classesOf returns what a pattern asks. If it says how every piece of a kind is turned, that is one class
// and the slots are others: twists alone, or slots alone, have few enough arrangements for whole tables.
func classesOf(p pattern.Pattern) (classes []class) {
	all := p.Classes()
	for kind := algebra.Corner; kind >= algebra.Centre; kind-- {
		var ofKind []class
		for _, c := range all {
			if stickers := c.Pieces.List(); algebra.KindOf(stickers[0]) == kind {
				ofKind = append(ofKind, class{stickers: stickers, places: c.Places})
			}
		}
		if turns, ok := orientation(kind, ofKind); ok {
			classes = append(classes, turns)
			ofKind = withoutImplied(slotsOf(ofKind))
		}
		classes = append(classes, ofKind...)
	}
	return classes
}

func slotSet(places algebra.Set) (slots algebra.Set) {
	for _, place := range places.List() {
		slots |= algebra.SetOf(algebra.First(place))
	}
	return slots
}

// orientation returns the class of one sticker of every piece, if some classes give them one place in each slot.
func orientation(kind algebra.Kind, classes []class) (turns class, ok bool) {
	for _, c := range classes {
		// Any sticker of a piece tells its turn. Those that end first in their slots give a table that goals can share.
		side := (int(kind) - algebra.Side(c.places.List()[0])) % int(kind)
		for _, s := range c.stickers {
			turns.stickers = append(turns.stickers, algebra.Round(s, side))
		}
		for _, place := range c.places.List() {
			turns.places |= algebra.SetOf(algebra.Round(place, side))
		}
	}
	const stickersOfAKind = 24
	pieces := stickersOfAKind / int(kind)
	return turns, len(turns.stickers) == pieces && turns.places.Len() == pieces && slotSet(turns.places).Len() == pieces
}

func slotsOf(classes []class) (slots []class) {
	for _, c := range classes {
		slots = append(slots, class{c.stickers, slotSet(c.places), true})
	}
	return slots
}

// withoutImplied drops the largest class if the others, each filling its own slots, leave it only its own.
func withoutImplied(classes []class) []class {
	largest := 0
	for i, c := range classes {
		if len(c.stickers) >= len(classes[largest].stickers) {
			largest = i
		}
	}
	var others algebra.Set
	for i, c := range classes {
		if i != largest && c.places.Len() == len(c.stickers) {
			others |= c.places
		}
	}
	all := classes[largest].places | others
	if pieces := countStickers(classes); all.Len() == pieces {
		return slices.Delete(classes, largest, largest+1)
	}
	return classes
}

func countStickers(classes []class) (n int) {
	for _, c := range classes {
		n += len(c.stickers)
	}
	return n
}

// A layout is the places of a part's stickers, sorted within each class.
type layout [16]cube.Sticker

// A partKey is all that a part's coordinate depends on.
type partKey struct {
	size     int
	first    [len(layout{})]uint8 // for each sticker, the index at which its class begins
	places   [len(layout{})]algebra.Set
	slotOnly [len(layout{})]bool
	upTo     string // turns, of which whatever they make of those places will do too
}

// A part is some classes that are numbered together.
type part struct {
	partKey
	stickers layout
	*coordinate
}

// with returns the part with one more class, and no coordinate.
func (p part) with(c class) part {
	first := p.size
	for _, s := range c.stickers {
		p.stickers[p.size] = s
		p.first[p.size] = uint8(first)
		p.places[p.size] = c.places
		p.slotOnly[p.size] = c.slotOnly
		p.size++
	}
	p.coordinate = nil
	return p
}

// after moves each sticker of a layout, and inserts it in order among those of its class before it.
func (k *partKey) after(l layout, to *algebra.Perm) layout {
	for i := range k.size {
		place := to[l[i]]
		if k.slotOnly[i] {
			place = slotOf[place]
		}
		for first := int(k.first[i]); i > first && l[i-1] > place; i-- {
			l[i] = l[i-1]
		}
		l[i] = place
	}
	return l
}

var slotOf = func() (slots algebra.Perm) {
	for place := range cube.NumStickers {
		slots[place] = algebra.First(place)
	}
	return slots
}()

// The most arrangements of a part.
const (
	largestPart = 13_000 // two edges and a corner, or four edges' slots
	// mostLinks keeps parts small if there are many steps.
	mostLinks = 2_000_000
	// allCornerSlots is 8!, for the one part that cannot be cut.
	allCornerSlots = 40_320
)

// A growth is a part after each class that was added to it. The smaller ones serve as partners in tables.
type growth []part

func (g growth) whole() *part { return &g[len(g)-1] }

// cut shares out what a goal asks among as few parts as fit.
func (sp *Space) cut(goal pattern.Goal) (parts []growth) {
	limit := min(largestPart, max(mostLinks/max(len(sp.steps), 1), int(cube.NumStickers)))
	var open growth
	for classes := classesOf(goal.Widened()); len(classes) > 0; {
		c := classes[0]
		if larger, ok := sp.grown(open, c, limit); ok {
			open = append(open, larger)
			classes = classes[1:]
		} else if open != nil {
			parts = append(parts, open)
			open = nil
		} else { // it is too large even by itself
			half := len(c.stickers) / 2
			classes[0].stickers = c.stickers[half:]
			classes = slices.Insert(classes, 0, class{c.stickers[:half], c.places, c.slotOnly})
		}
	}
	if open != nil {
		parts = append(parts, open)
	}
	if corners := cornersUpTo(goal); corners.size > 0 {
		corners.coordinate = sp.coordinateOf(corners.partKey, allCornerSlots)
		parts = append(parts, growth{corners})
	}
	return parts
}

func (sp *Space) grown(g growth, c class, limit int) (p part, ok bool) {
	if g != nil {
		p = *g.whole()
	}
	if p.size+len(c.stickers) > len(layout{}) {
		return p, false
	}
	p = p.with(c)
	p.coordinate = sp.coordinateOf(p.partKey, limit)
	return p, p.coordinate != nil
}

// cornersUpTo returns the part for the corners' slots all at once, or an empty one if that would say nothing more.
func cornersUpTo(goal pattern.Goal) (p part) {
	if goal.UpTo == nil {
		return p
	}
	widened := goal.Widened()
	arrangements := 1
	taken := map[algebra.Set]int{}
	for _, corner := range goal.FixedCorners() {
		p = p.with(class{[]cube.Sticker{corner}, slotSet(goal.Places(corner)), true})
		slots := slotSet(widened.Places(corner))
		arrangements *= slots.Len() - taken[slots]
		taken[slots]++
	}
	p.upTo = goal.UpTo.String()
	if len(p.wanted(allCornerSlots)) == arrangements {
		return part{}
	}
	return p
}
