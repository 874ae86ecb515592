package cube

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// An order is the sequence in which a text lists the places: six face letters,
// or netOrder. The empty order is one that has yet to be inferred.
type order string

const (
	defaultOrder order = faceLetters
	netOrder     order = "net"
)

// otherOrders are tried when the default does not give real pieces.
var otherOrders = []order{"ULFRBD", "URFLBD", netOrder}

// slipPieces is the most pieces that a swap of two stickers spoils.
const slipPieces = 2

// netRows are the faces that each band of three rows crosses.
var netRows = [][]Face{{U}, {L, F, R, B}, {D}}

func parseOrder(text string) (order, error) {
	letters := strings.Map(func(r rune) rune {
		if r = plain(r); isGap(r) || r == ',' {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	missing := func(face rune) bool { return !strings.ContainsRune(letters, face) }
	switch {
	case letters == "NET":
		return netOrder, nil
	case text == "" || len(letters) == len(faceLetters) && !strings.ContainsFunc(faceLetters, missing):
		return order(letters), nil
	}
	return "", fmt.Errorf("%.20q is not an order of faces; give each of U R F D L B once, as in ULFRBD, or net", text)
}

// String returns the order as words to follow "read".
func (o order) String() string {
	if o == netOrder {
		return "as the net, row by row"
	}
	return "in the order " + strings.Join(strings.Split(string(o), ""), " ")
}

// paint puts colours, as they were listed, in their places.
func (o order) paint(listed Painting) (p Painting) {
	bands := netRows
	if o != netOrder {
		bands = nil
		for _, letter := range o {
			bands = append(bands, []Face{Face(strings.IndexRune(faceLetters, letter))})
		}
	}
	rest := listed[:]
	for _, band := range bands {
		for row := range 3 {
			for _, f := range band {
				rest = rest[copy(p[f.Sticker(3*row+1):], rest[:3]):]
			}
		}
	}
	return p
}

// inferOrders returns an order for each different cube that the colours could list.
func inferOrders(listed Painting) (orders []order) {
	if listed.realPieces() {
		return []order{defaultOrder}
	}
	var cubes []Painting
	for _, o := range otherOrders {
		p := o.paint(listed)
		if cube := p.recoloured(p.byCentres()); p.realPieces() && !slices.Contains(cubes, cube) {
			orders, cubes = append(orders, o), append(cubes, cube)
		}
	}
	unsolvable := func(o order) bool { _, ok := o.paint(listed).solvable(); return !ok }
	if solvable := slices.DeleteFunc(slices.Clone(orders), unsolvable); len(solvable) > 1 {
		return solvable // the user must choose anyway, so offer only what will work
	}
	if orders != nil {
		return orders
	}
	// A slip spoils a piece or two, and a wrong order most of them. So the causes
	// make sense only in another order if it is nearly right and the default far off.
	best, fewest := defaultOrder, min(listed.unrealPieces()/3, slipPieces+1)
	for _, o := range otherOrders {
		if n := o.paint(listed).unrealPieces(); n < fewest {
			best, fewest = o, n
		}
	}
	return []order{best}
}

// byCentres returns, for each colour, the face whose centre has it. Colours that
// are on no centre share out the faces that are left.
func (p Painting) byCentres() (faces [6]Face) {
	colours, free := slices.Clone(defaultColours[:]), []Face(nil)
	for _, f := range defaultColours {
		if i := slices.Index(colours, p[f.Sticker(5)]); i >= 0 {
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

func (p Painting) recoloured(to [6]Face) Painting {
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
