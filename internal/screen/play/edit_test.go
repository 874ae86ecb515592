package play

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// clickAfter clicks in the field, just after the given beginning of its text.
func (u *user) clickAfter(beginning string) {
	field := u.Find(panel.EntryID.Target())
	u.Wait(1) // or it is a double click
	u.Drag(scene.Pt(field.X+widget.FieldMargin+widget.Body.Width(beginning), field.Centre().Y))
}

func TestCorrectingTheEnteredTextReplacesWhatItMade(t *testing.T) {
	u := open(t)
	u.Write("d")
	u.Enter("R U F")
	u.Shows("D R U F")
	u.Write("l")
	u.clickAfter("R U")
	u.Write("'")
	u.Sees("replace what you entered")
	u.Press("Enter")
	u.Shows("D R U' F L")
	u.Press("Ctrl+Z")
	u.Shows("D R U F L")
}

func TestCorrectingAScrambleAfterSolveStartsFromWhereItDid(t *testing.T) {
	u := open(t)
	u.Enter("R U F")
	u.Click(SolveID)
	u.Wait(1.5)
	u.clickAfter("R")
	u.Write("2")
	u.Press("Enter")
	u.Shows("R2 U F")
}

func TestTextTypedOverOrIntoAClearedFieldGoesOn(t *testing.T) {
	u := open(t)
	u.Enter("R U")
	u.Click(panel.EntryID) // beyond the text's end
	u.Write("F")
	u.Press("Enter")
	u.Shows("R U F")
	u.clickAfter("F")
	u.Press("Backspace")
	u.Write("D")
	u.Press("Enter")
	u.Shows("R U F D")
	u.Sees("Set-up R U F ")
}

func (u *user) hasText(want string) {
	u.Helper()
	if got := u.Screen.(*playScreen).editor.moves.Text; got != want {
		u.Fatalf("the editor has %q, want %q", got, want)
	}
}

// writeLines types into the editor, with Enter between the lines.
func (u *user) writeLines(lines ...string) {
	for i, line := range lines {
		if i > 0 {
			u.Press("Enter")
		}
		u.Write(line)
	}
}

func TestTheCubeFollowsTheCaretAndStagesAreCounted(t *testing.T) {
	u := open(t)
	u.Click(EditID)
	u.writeLines("R U x // cross", "F2", "(D L)2 // pair")
	u.Shows("R U x F2 D L D L")
	u.Sees("// cross 2 F2 (D L)2  // pair 5 ")
	u.Sees("cross (2)")
	u.AtEverySize()
	u.Press("↑")
	u.Shows("R U x F2")
	u.Press("↑", "Home", "→")
	u.Shows("R")

	u.Click(setUpBoxID)
	u.Write("B2")
	u.Shows("B2")
	u.Click(panel.EndID)
	u.Shows("B2 R U x F2 D L D L")
}

func TestAFaultIsMarkedKeptAndSaved(t *testing.T) {
	u := open(t)
	u.Click(EditID)
	u.writeLines("R U", "F Q D")
	u.Sees("Line 2, column 3")
	u.Shows("R U F")
	u.ClickOn(RewriteID.At(0)) // it would lose the D
	u = u.restart()
	u.Sees("stops at a fault")
	u.AtEverySize()
	u.Click(EditID)
	u.hasText("R U\nF Q D")
	u.Press("Delete", "Delete", "End")
	u.Shows("R U F D")
}

func TestTurnsByHandAreWrittenAtTheCaret(t *testing.T) {
	u := open(t)
	u.Write("r")
	u.Click(EditID)
	u.writeLines(" // one", "")
	u.ClickOn(turnButton("U'"))
	u.ClickOn(inNet(cube.F, 5))
	u.hasText("R // one\nU' F")
	u.ClickOn(panel.ChipID.At(0))
	u.ClickOn(turnButton("D2"))
	u.hasText("R D2 // one\nU' F")
	u.Shows("R D2")
	u.Click(UndoID)
	u.hasText("R // one\nU' F")
}

func TestUndoTakesBackABurstOfTypingAtATime(t *testing.T) {
	u := open(t)
	u.Click(EditID)
	u.Write("R U")
	u.Wait(5)
	u.Write(" F D")
	u.Press("Ctrl+Z")
	u.hasText("R U")
	u.Press("Ctrl+Z")
	u.hasText("")
	u.Press("Ctrl+Y", "Ctrl+Y")
	u.Shows("R U F D")
}

func TestAChipCanBeChangedOrDeleted(t *testing.T) {
	u := open(t)
	u.Enter("R U F")
	u.ClickWith(panel.ChipID.At(1), widget.Event{Button: widget.RightButton})
	u.AtEverySize()
	u.CheckIdentities()
	u.ClickOn(changeToID.At(turnButton("M2").Index))
	u.lists("R M2 F")
	u.Click(ChangeID)
	u.Click(deleteMoveID)
	u.lists("R F")
	u.Press("Delete")
	u.lists("F")
	u.Press("Delete", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	u.lists("R U F")
}

func TestOneClickInvertsMirrorsOrSimplifies(t *testing.T) {
	u := open(t)
	u.Enter("R R U // one\nU F // two")
	for i, want := range []string{"F' U' U' R' R'", "F U U L L", "F U2 L2"} {
		u.ClickOn(RewriteID.At(i))
		u.lists(want)
		u.Shows(want)
	}
	u.Sees("two (2)")
	u.ClickOn(RewriteID.At(2))
	u.Sees("No moves cancel")
	u.Press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	u.lists("R R U U F")
}

func TestAfterSolveTheScrambleStaysInSight(t *testing.T) {
	u := open(t)
	u.Click(ScrambleID)
	scramble := u.player.Timeline().Moves.String()
	u.Click(SolveID)
	u.Shows("")
	u.Sees("Scramble " + scramble)
	u.restart().Sees("Scramble " + scramble)
}

func TestATimelineTooLongToEditSaysSoAndStillTurns(t *testing.T) {
	u := open(t)
	u.Enter("(R U)52500")
	u.Press("End")
	u.Click(EditID)
	u.Sees("too long to edit")
	u.Write("f")
	u.Shows("F")
}

func TestWindowsLineEndsAreNoEdit(t *testing.T) {
	u := open(t)
	u.Enter("R U // a\r\nF // b")
	u.Click(EditID)
	u.Press("Ctrl+Z")
	u.lists("")
}

func TestATurnByHandNeverCostsTheTextAfterAFault(t *testing.T) {
	u := open(t)
	u.Click(EditID)
	u.Write("(R U)2 Q D // notes")
	u.ClickOn(panel.ChipID.At(2))
	u.ClickOn(turnButton("F"))
	u.hasText("R U R F U\nQ D // notes")
	u.Click(EditID)
	u.Press("Home")
	u.Write("l")
	u.Click(EditID)
	u.hasText("L R U R F U\nQ D // notes")
}

func TestAFaultWithNoMoveBeforeItIsShownAndReset(t *testing.T) {
	for _, box := range []widget.ID{setUpBoxID, movesBoxID} {
		u := open(t)
		u.Click(EditID)
		u.Click(box)
		u.Write("Q R")
		u.Sees("stops at a fault")
		u.Click(ResetID)
		u.DoesNotSee("fault")
	}
}

func TestAfterUndoThereIsNothingToCorrect(t *testing.T) {
	u := open(t)
	u.Enter("R U")
	u.Press("Ctrl+Z")
	u.Write("d")
	u.clickAfter("R U")
	u.Write("'")
	u.Press("Enter")
	u.Shows("D R U'")
}

func TestAnotherMethodSolvesTheSameScramble(t *testing.T) {
	u := open(t)
	u.Click(ScrambleID)
	scramble := u.player.Timeline().End()
	u.Click(SolveID)
	u.Wait(8)
	u.choose("thistlethwaite")
	u.Click(SolveID)
	if line := u.player.Timeline(); line.At(0) != scramble || len(line.Sections) != 4 {
		t.Errorf("it has %v", line.Stages())
	}
}
