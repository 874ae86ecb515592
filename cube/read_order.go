package cube

import (
	"ringcube/internal/notation"
	"slices"
	"strings"
)

// An order is the sequence in which a text lists the places: six face letters,
// or netOrder. The empty order is one that has yet to be inferred.
type order string

const (
	defaultOrder order = faceLetters
	netOrder     order = notation.NetOrder
)

// otherOrders returns those to try when the default does not give real pieces.
// Face letters add the order that their centres spell.
func otherOrders(listed Painting, inFaceLetters bool) []order {
	orders := []order{"ULFRBD", "URFLBD", netOrder}
	spelt := ""
	for _, colour := range listed.centres() {
		spelt += colour.String()
	}
	if o, ok := parseOrder(spelt); ok && inFaceLetters && o != defaultOrder && !slices.Contains(orders, o) {
		orders = append(orders, o)
	}
	return orders
}

// netBands are the faces that each band of three rows crosses.
var netBands = [][]Face{{U}, {L, F, R, B}, {D}}

func parseOrder(typed string) (order, bool) {
	o, ok := notation.ParseOrder(typed)
	return order(o), ok
}

// spaced writes an order of faces as "U L F R B D".
func (o order) spaced() string { return strings.Join(strings.Split(string(o), ""), " ") }

// bands returns the faces that each three rows of the text cross.
func (o order) bands() (bands [][]Face) {
	if o == netOrder {
		return netBands
	}
	for _, letter := range o {
		bands = append(bands, []Face{Face(strings.IndexRune(faceLetters, letter))})
	}
	return bands
}

// paint puts colours, as they were listed, in their places.
func (o order) paint(listed Painting) (p Painting) {
	rest := listed[:]
	for _, band := range o.bands() {
		for row := range perRow {
			for _, f := range band {
				rowStart := f.Sticker(perRow*row + 1)
				copy(p[rowStart:], rest[:perRow])
				rest = rest[perRow:]
			}
		}
	}
	return p
}

// inferOrders returns an order for each different cube that the colours could list.
func inferOrders(listed Painting, others []order) []order {
	if listed.realPieces() {
		return []order{defaultOrder}
	}
	var orders, solvable []order
	var cubes []Painting
	for _, o := range others {
		p := o.paint(listed)
		cube := p.recoloured(p.byCentres())
		if !p.realPieces() || slices.Contains(cubes, cube) {
			continue
		}
		cubes = append(cubes, cube)
		orders = append(orders, o)
		if _, ok := p.solvable(); ok {
			solvable = append(solvable, o)
		}
	}
	switch {
	case len(solvable) > 1:
		return solvable // the user must choose anyway, so offer only what will work
	case orders != nil:
		return orders
	}
	return []order{nearestOrder(listed, others)}
}

// nearestOrder picks the order in which to explain colours that make a cube in none.
// A slip spoils a piece or two, and a wrong order most of them. So the causes
// make sense only in another order if it is nearly right and the default far off.
func nearestOrder(listed Painting, others []order) order {
	const (
		slipPieces = 2 // the most that a swap of two stickers spoils
		farOff     = 3 // times as many spoilt pieces
	)
	best := defaultOrder
	fewest := min(listed.unrealPieces()/farOff, slipPieces+1)
	for _, o := range others {
		if n := o.paint(listed).unrealPieces(); n < fewest {
			best, fewest = o, n
		}
	}
	return best
}

// byCentres returns, for each colour, the face whose centre has it. Colours that
// are on no centre share out the faces that are left.
func (p Painting) byCentres() (faces [numFaces]Face) {
	colours := slices.Clone(allFaces[:]) // those not yet met on a centre
	var free []Face
	for _, f := range allFaces {
		if i := slices.Index(colours, p[f.centre()]); i >= 0 {
			faces[colours[i]] = f
			colours = slices.Delete(colours, i, i+1)
		} else {
			free = append(free, f)
		}
	}
	for i, colour := range colours {
		faces[colour] = free[i]
	}
	return faces
}

func (p Painting) recoloured(to [numFaces]Face) Painting {
	for place, colour := range p {
		p[place] = to[colour]
	}
	return p
}

// unrealPieces counts the slots that show colours which no piece has.
func (p Painting) unrealPieces() (n int) {
	p = p.recoloured(p.byCentres())
	for _, places := range movingSlots {
		if p.piece(places) == nil {
			n++
		}
	}
	return n
}
