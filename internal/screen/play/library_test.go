package play

import (
	"testing"

	"ringcube/internal/solve/algorithms"
	"ringcube/internal/ui/widget"
)

func TestTheLibraryPlaysAndSetsUp(t *testing.T) {
	u := open(t)
	u.Click(LibraryID)
	u.Write("oll 27")
	u.AtEverySize()
	u.Click(algorithmID)
	u.Shows("R U R' U R U2 R'")
	u.Click(setUpID)
	u.Shows("R U2 R' U' R U' R'")
	u.Write("ruRuruuR")
	u.Shows("")
}

func TestEveryRowOfTheLibraryFits(t *testing.T) {
	u := open(t)
	u.Click(LibraryID)
	u.Point(libraryListID.Target())
	for row := range algorithms.Search("") {
		if !u.Has(algorithmID.At(row)) {
			u.Send(widget.Event{Kind: widget.Scroll, Wheel: 7})
			u.LooksRight()
		}
		u.Find(algorithmID.At(row))
	}
}

func TestEnterPlaysTheFirstMatchAndAPatternStartsFromSolved(t *testing.T) {
	u := open(t)
	u.Write("f")
	u.Press("Ctrl+K")
	u.Write("no such thing")
	u.Press("Enter")
	u.Sees("Nothing has that name")
	u.Shows("F")

	u.Press("Ctrl+A")
	u.Write("superflip")
	u.Press("Enter")
	u.Shows("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2")
	u.Click(closeDrawerID)
	u.DoesNotSee("ALGORITHMS")
}
