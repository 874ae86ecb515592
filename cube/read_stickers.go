package cube

import (
	"strings"

	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// readStickers reads a listing in the given order, or in the one that it infers.
func readStickers(l notation.Listing, given order) (Reading, error) {
	stickers, err := l.Stickers()
	if err != nil {
		return Reading{}, err
	}
	var listed Painting
	for i, colour := range stickers.Colours {
		listed[i] = Face(colour)
	}
	o, notes, err := settleOrder(l, stickers, listed, given)
	if err != nil {
		return Reading{}, err
	}
	p := o.paint(listed)
	names := colourNames(stickers.Names)
	if stickers.Nameless {
		faces := p.byCentres()
		p = p.recoloured(faces)
		for colour, name := range stickers.Names {
			names[faces[colour]] = name
		}
	}
	if stickers.StandIns != nil {
		notes = append(notes, text.Say("standard colours stand in for %s", strings.Join(stickers.StandIns, " ")))
	}
	r, ok := p.reading()
	r.Notes = notes
	if !ok {
		return r, p.diagnose(names)
	}
	return r, nil
}

// settleOrder settles the order of the stickers, with a note if the user did not name it.
func settleOrder(
	l notation.Listing, stickers notation.Stickers, listed Painting, given order,
) (order, []string, error) {
	labelled, ok := parseOrder(l.Order)
	switch {
	case !ok:
		const cause text.Phrase = "a label before stickers gives their order, but %.20q is not an order of faces; " +
			"give each of U R F D L B once, as in ULFRBD, or net"
		return "", nil, notation.Refuse(l.OrderAt, cause, l.Order)
	case labelled != "" && given != "" && labelled != given:
		return "", nil, conflictingOrders(l.OrderAt, labelled, given)
	case labelled != "":
		return labelled, nil, nil
	case given != "":
		return given, nil, nil
	case l.NetShaped():
		return netOrder, []string{text.Say("the stickers are read as the net, row by row")}, nil
	}
	orders := inferOrders(listed, otherOrders(listed, stickers.FaceLetters))
	if len(orders) > 1 {
		return "", nil, ambiguousOrder(stickers.At, orders)
	}
	return orders[0], inferredNotes(orders[0]), nil
}

func inferredNotes(inferred order) []string {
	switch inferred {
	case defaultOrder:
		return nil
	case netOrder:
		return []string{text.Say(
			"the stickers are read as the net, row by row, since in the order U R F D L B they make no cube")}
	}
	return []string{text.Say(
		"the stickers are read in the order %s, since in the order U R F D L B they make no cube", inferred.spaced())}
}

func conflictingOrders(offset int, labelled, given order) error {
	switch {
	case labelled == netOrder:
		return notation.Refuse(offset,
			"the text says to read the stickers as the net, row by row, but they were asked for in the order %s",
			given.spaced())
	case given == netOrder:
		return notation.Refuse(offset,
			"the text says to read the stickers in the order %s, but they were asked for as the net, row by row",
			labelled.spaced())
	}
	return notation.Refuse(offset,
		"the text says to read the stickers in the order %s, but they were asked for in the order %s",
		labelled.spaced(), given.spaced())
}

// ambiguousOrder refuses stickers that make a cube in several orders.
func ambiguousOrder(offset int, orders []order) error {
	var flags, labels []string
	for _, o := range orders {
		flags = append(flags, "--order "+string(o)) // not prose: a flag
		labels = append(labels, `"`+string(o)+`:"`)
	}
	return notation.Refuse(offset,
		"these stickers make different cubes when their faces are read in different orders; "+
			"say which with %v, or put %v before them",
		text.Join("%v or %v", flags...), text.Join("%v or %v", labels...))
}
