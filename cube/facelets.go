package cube

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// read reads the sheet as stickers in the given order, or in the one that it infers.
func (s sheet) read(given order) (Reading, error) {
	listed, err := s.colours()
	if err != nil {
		return Reading{}, err
	}
	o, notes, err := s.order(given, listed)
	if err != nil {
		return Reading{}, err
	}
	p, names := o.paint(listed), s.legend.names()
	if s.legend.nameless {
		faces := p.byCentres()
		p = p.recoloured(faces)
		for colour, name := range s.legend.names() {
			names[faces[colour]] = name
		}
	}
	if guests := s.legend.guests; guests != nil {
		notes = append(notes, "standard colours stand in for "+strings.Join(guests, " "))
	}
	r, err := p.diagnose(names)
	r.Notes = append(notes, r.Notes...)
	return r, err
}

// colours returns the 54 colours as they are listed.
func (s sheet) colours() (listed Painting, err error) {
	n, end := len(s.symbols), len(s.text)
	for i, c := range s.symbols {
		colour := s.legend.colour(c.char)
		if colour < 0 {
			typed, _ := utf8.DecodeRuneInString(s.text[c.offset:])
			names := s.legend.names()
			return listed, syntaxError(s.text, c.offset, "%s is not a sticker; the others are %s", quote(typed), strings.Join(names[:], " "))
		}
		if i < len(listed) {
			listed[i], end = Face(colour), c.end
		}
	}
	if n != len(listed) {
		return listed, syntaxError(s.text, end, "there are %d stickers, but a cube has %d%s", n, NumStickers, s.miscount())
	}
	return listed, nil
}

// miscount names the kind that is short or over, if it is just one.
func (s sheet) miscount() (hint string) {
	for colour, n := range s.legend.counts {
		if n != 9 && hint != "" {
			return ""
		} else if n != 9 {
			hint = fmt.Sprintf("; %s is there %d times instead of 9", s.legend.names()[colour], n)
		}
	}
	return hint
}

// order settles the order of the stickers, with a note if the user did not name it.
func (s sheet) order(given order, listed Painting) (order, []string, error) {
	named, err := parseOrder(s.labels)
	switch {
	case err != nil:
		return "", nil, syntaxError(s.text, s.labelsAt, "a label before stickers gives their order, but %v", err)
	case named != "" && given != "" && named != given:
		return "", nil, syntaxError(s.text, s.labelsAt, "the text says to read the stickers %v, but they were asked for %v", named, given)
	case named != "":
		return named, nil, nil
	case given != "":
		return given, nil, nil
	case s.netShaped():
		return netOrder, []string{fmt.Sprint("the stickers are read ", netOrder)}, nil
	}
	orders := inferOrders(listed)
	if len(orders) > 1 {
		var ways, names []string
		for _, o := range orders {
			ways, names = append(ways, o.String()), append(names, string(o))
		}
		return "", nil, syntaxError(s.text, s.symbols[0].offset,
			`these stickers make different cubes when read %s; say which with --order %s, or put "%s:" before them`,
			strings.Join(ways, " and "), strings.Join(names, " or --order "), strings.Join(names, `:" or "`))
	}
	if orders[0] == defaultOrder {
		return defaultOrder, nil, nil
	}
	return orders[0], []string{fmt.Sprintf("the stickers are read %v, since %v they make no cube", orders[0], defaultOrder)}, nil
}
