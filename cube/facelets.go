package cube

import (
	"strings"
	"unicode/utf8"

	"ringcube/internal/text"
)

// read reads the listing as stickers in the given order, or in the one that it infers.
func (l listing) read(given order) (Reading, error) {
	listed, err := l.colours()
	if err != nil {
		return Reading{}, err
	}
	o, notes, err := l.order(given, listed)
	if err != nil {
		return Reading{}, err
	}
	p := o.paint(listed)
	names := l.legend.names()
	if l.legend.nameless {
		faces := p.byCentres()
		p = p.recoloured(faces)
		for colour, name := range l.legend.names() {
			names[faces[colour]] = name
		}
	}
	if others := l.legend.otherColours; others != nil {
		notes = append(notes, text.Say("standard colours stand in for %s", strings.Join(others, " ")))
	}
	r, ok := p.reading()
	r.Notes = notes
	if !ok {
		return r, p.diagnose(names)
	}
	return r, nil
}

// colours returns the 54 colours as they are listed.
func (l listing) colours() (listed Painting, err error) {
	end := len(l.source)
	for i, s := range l.symbols {
		colour := l.legend.colour(s.char)
		if colour < 0 {
			typed, _ := utf8.DecodeRuneInString(l.source[s.offset:])
			names := l.legend.names()
			return listed, syntaxError(l.source, s.offset, "%s is not a sticker; the others are %s",
				quote(typed), strings.Join(names[:], " "))
		}
		if i < len(listed) {
			listed[i] = Face(colour)
			end = s.end
		}
	}
	if len(l.symbols) != len(listed) {
		return listed, l.miscounted(end)
	}
	return listed, nil
}

// miscounted refuses the number of stickers, and names the colour that is short or over if it is just one.
func (l listing) miscounted(offset int) error {
	var wrong []int
	for colour, n := range l.legend.counts {
		if n != perFace {
			wrong = append(wrong, colour)
		}
	}
	if len(wrong) != 1 {
		return syntaxError(l.source, offset, "there are %d stickers, but a cube has 54", len(l.symbols))
	}
	colour := wrong[0]
	return syntaxError(l.source, offset, "there are %d stickers, but a cube has 54; %s is there %d times instead of 9",
		len(l.symbols), l.legend.names()[colour], l.legend.counts[colour])
}

// order settles the order of the stickers, with a note if the user did not name it.
func (l listing) order(given order, listed Painting) (order, []string, error) {
	labelled, ok := parseOrder(l.labels)
	switch {
	case !ok:
		const cause text.Phrase = "a label before stickers gives their order, but %.20q is not an order of faces; " +
			"give each of U R F D L B once, as in ULFRBD, or net"
		return "", nil, syntaxError(l.source, l.labelsAt, cause, l.labels)
	case labelled != "" && given != "" && labelled != given:
		return "", nil, l.conflictingOrders(labelled, given)
	case labelled != "":
		return labelled, nil, nil
	case given != "":
		return given, nil, nil
	case l.netShaped():
		return netOrder, []string{text.Say("the stickers are read as the net, row by row")}, nil
	}
	orders := inferOrders(listed)
	if len(orders) > 1 {
		return "", nil, l.ambiguousOrder(orders)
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

func (l listing) conflictingOrders(labelled, given order) error {
	switch {
	case labelled == netOrder:
		return syntaxError(l.source, l.labelsAt,
			"the text says to read the stickers as the net, row by row, but they were asked for in the order %s",
			given.spaced())
	case given == netOrder:
		return syntaxError(l.source, l.labelsAt,
			"the text says to read the stickers in the order %s, but they were asked for as the net, row by row",
			labelled.spaced())
	}
	return syntaxError(l.source, l.labelsAt,
		"the text says to read the stickers in the order %s, but they were asked for in the order %s",
		labelled.spaced(), given.spaced())
}

// ambiguousOrder refuses stickers that make a cube in two of otherOrders, or in all three.
func (l listing) ambiguousOrder(orders []order) error {
	var flags, labels []string
	for _, o := range orders {
		flags = append(flags, "--order "+string(o)) // not prose: a flag
		labels = append(labels, `"`+string(o)+`:"`)
	}
	anyFlag := text.Join("%v or %v", flags...)
	anyLabel := text.Join("%v or %v", labels...)
	offset := l.symbols[0].offset
	switch {
	case len(orders) == len(otherOrders):
		return syntaxError(l.source, offset, "these stickers make different cubes when read in the order %s and "+
			"in the order %s and as the net, row by row; say which with %v, or put %v before them",
			orders[0].spaced(), orders[1].spaced(), anyFlag, anyLabel)
	case orders[1] == netOrder:
		return syntaxError(l.source, offset, "these stickers make different cubes when read in the order %s and "+
			"as the net, row by row; say which with %v, or put %v before them",
			orders[0].spaced(), anyFlag, anyLabel)
	}
	return syntaxError(l.source, offset, "these stickers make different cubes when read in the order %s and "+
		"in the order %s; say which with %v, or put %v before them",
		orders[0].spaced(), orders[1].spaced(), anyFlag, anyLabel)
}
