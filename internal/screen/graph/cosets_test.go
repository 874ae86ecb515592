package graph

import (
	"testing"

	"ringcube/internal/document"
	"ringcube/internal/screen/screentest"
)

func TestCosetsAreCountedCollapsedAndTabled(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	u.Click(subgroupID)
	u.Enter("R")
	u.Sees("R is not in this group")
	u.Click(subgroupID)
	u.Press("Ctrl+A")
	u.Enter("U")
	u.Sees("H = ⟨U⟩ has 4 cosets of 4 each, in a group of 16")
	u.AtEverySize()
	u.Click(collapseID)
	u.Wait(5)
	u.Sees("H D2")
	u.DoesNotSee("U2 D2")
	u.AtEverySize()
	u.Click(tableID)
	u.Point(cellID.At(16 + 1))
	u.Sees("U, and then U, is U2")
	u.AtEverySize()
	u.Restart()
}

func TestStepsOfHalfTurnsAreNotCalledQuarterTurns(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	u.Screen.Restore(&document.Graph{Generators: "R2, U2", Quarters: true})
	u.Wait(1)
	u.Press("End")
	u.Sees("6 steps")
	u.DoesNotSee("QTM")
}
