package stages

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// tellingOrder is the order in which a sentence goes through pieces: round each layer from the front.
var tellingOrder = func() (pieces []cube.Sticker) {
	const names = "UF UR UB UL FR FL BL BR DF DR DB DL UFR UFL UBL UBR DFR DFL DBL DBR U R F D L B"
	for name := range strings.FieldsSeq(names) {
		piece, _ := algebra.PieceNamed(name)
		pieces = append(pieces, piece)
	}
	return pieces
}()

// journeys says where a step takes those of the target's pieces that are wrong.
func journeys(t *target, before, after cube.State) text.Message {
	from := algebra.PermOf(before)
	to := algebra.PermOf(after)
	var clauses []text.Message
	for _, piece := range tellingOrder {
		switch {
		case !slices.Contains(t.pieces, piece) || t.Fits(piece, from[piece]):
		case len(t.pieces) == 1:
			clauses = append(clauses, onlyJourney(from[piece], to[piece]))
		default:
			clauses = append(clauses, journey(pieceName(piece), from[piece], to[piece]))
		}
	}
	return text.Join("%v, %v", clauses...)
}

func journey(piece text.Message, from, to cube.Sticker) text.Message {
	switch {
	case from == to:
		return text.New("%v waits at %v", piece, slotName(from))
	case algebra.First(from) == algebra.First(to):
		return text.New("%v turns over at %v", piece, slotName(from))
	}
	return text.New("%v goes from %v to %v", piece, slotName(from), slotName(to))
}

// onlyJourney is that of a piece that the sentence has just named.
func onlyJourney(from, to cube.Sticker) text.Message {
	switch {
	case from == to:
		return text.New("it waits at %v", slotName(from))
	case algebra.First(from) == algebra.First(to):
		return text.New("it turns over at %v", slotName(from))
	}
	return text.New("it goes from %v to %v", slotName(from), slotName(to))
}

// slotName names the place of a piece, as in "top-front-right".
func slotName(place cube.Sticker) text.Message {
	var words []text.Phrase
	for _, face := range algebra.FacesOf(place) {
		words = append(words, text.Sides[face])
	}
	return text.Join("%v-%v", words...)
}

var pieceAtSlot = [...]text.Phrase{
	algebra.Centre: "slot::the %v centre",
	algebra.Edge:   "slot::the %v edge",
	algebra.Corner: "slot::the %v corner",
}

// pieceName names a piece by its home, as in "the top-front edge".
func pieceName(home cube.Sticker) text.Message {
	return text.New(pieceAtSlot[algebra.KindOf(home)], slotName(home))
}
