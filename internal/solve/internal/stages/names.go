package stages

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

var pieceAtSlot = [...]text.Phrase{
	algebra.Centre: "slot::the %v centre",
	algebra.Edge:   "slot::the %v edge",
	algebra.Corner: "slot::the %v corner",
}

// pieceName names a piece by its home, as in "the top-front edge".
func pieceName(home cube.Sticker) text.Message {
	return text.New(pieceAtSlot[algebra.KindOf(home)], text.Slot(algebra.FacesOf(home)))
}
