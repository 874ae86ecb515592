package mycube

import (
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// showFaces types each face that is asked for, finding it by the centres, and returns how many those were.
func (u user) showFaces(inHand cube.State) (faces int) {
	upright := algebra.HeldAs(inHand, u.Screen.Player().Position())
	for strings.Contains(u.Texts(), "My face looks like this") && !u.screen().rescue.refused {
		u.AtEverySize()
		face := u.screen().rescue.draft.face()
		for n := range perFace {
			u.Write(string(colourKeys[upright.At(face.Sticker(n+1)).Face()]))
		}
		u.Press("Enter")
		faces++
	}
	return faces
}

// follow makes some of the guide's moves, and returns the cube in the hand.
func (u user) follow(inHand cube.State, moves int) cube.State {
	g := u.screen().guide
	for _, m := range u.solution()[g.done():][:moves] {
		inHand = inHand.Apply(m)
		u.moveOn()
	}
	return inHand
}

func TestASlipIsNamedAndLeadsBackToTheSameSolution(t *testing.T) {
	u := newUser(t)
	inHand := randomState(1)
	u.Enter(inHand.String())
	u.Click(solveID)
	solution := u.solution()
	slipped := 3 + slices.IndexFunc(solution[3:], func(m cube.Move) bool { return m.Turns()%2 != 0 })
	inHand = u.follow(inHand, slipped+1).Apply(solution[slipped].Times(2))
	inHand = u.follow(inHand, 3)

	u.Click(lostID)
	if faces := u.showFaces(inHand); faces > 2 {
		t.Errorf("it asks for %d faces", faces)
	}
	u.Sees("You turned " + solution[slipped].String() + " the wrong way")
	u.AtEverySize()
	u.Click(rescueOnID)
	u.Sees("THE WAY BACK")
	inHand = u.follow(inHand, 1)
	u = u.restart()
	inHand = u.follow(inHand, len(u.solution())-1)
	u.Sees("Back on track")
	u.AtEverySize()
	u.Click(nextMoveID)
	if !slices.Equal(u.solution(), solution) || u.screen().guide.done() != slipped+1 {
		t.Fatalf("it goes on at %d of %v", u.screen().guide.done(), u.solution())
	}
	if !u.follow(inHand, len(solution)-slipped-1).Solved() {
		t.Error("the cube is not solved")
	}
}

func TestWithManySlipsTheWholeCubeIsRepaintedAndNothingIsCrossedOut(t *testing.T) {
	u := newUser(t)
	u.Enter(randomState(2).String())
	u.Click(solveID)
	u.Click(lostID)
	inHand := randomState(3)
	u.showFaces(inHand)
	u.Sees("No single slip")
	u.Click(wholeCubeID)
	u = u.restart()
	painting := paintingOf(inHand, player.StandardColours)
	for _, f := range faceOrder {
		for n := range perFace {
			u.Write(string(colourKeys[painting[f.Sticker(n+1)]]))
			if look := u.screen().painter.look(); slices.Contains(look.Marks[:], view.Wrong) {
				t.Fatalf("a sticker is crossed out at %v", f.Sticker(n+1))
			}
		}
	}
	u.Sees("This is a real cube")
}

func TestARepairIsShownBesideTheColourThatIsThere(t *testing.T) {
	state := randomState(3)
	u := newUser(t)
	u.Enter(state.String())
	var misread []cube.Sticker
	for place := range cube.NumStickers {
		if state.At(place).Face() == cube.R && algebra.KindOf(place) == algebra.Corner && len(misread) < 2 {
			misread = append(misread, place)
			u.screen().draft.goTo(place)
			u.Write("o")
		}
	}
	u.Sees("Keep going")
	u.Click(checkID)
	u.MoveTo(scene.Point{}) // off the button, which shows the repair whole
	u.AtEverySize()
	look := u.screen().painter.look()
	colours := u.Env.UI.Theme.Stickers
	for place := range cube.NumStickers {
		marked := look.Marks[place] == view.Wrong && look.Instead[place] == colours[cube.R]
		if marked != slices.Contains(misread, place) || marked && look.Fill[place] != colours[cube.L] {
			t.Errorf("%v is marked %v", place, look.Marks[place])
		}
	}
	u.Click(repairID)
	u.Sees("This is a real cube")
}

func TestTheCentreOfTheFaceAskedForStaysAsItIs(t *testing.T) {
	u := taught(t, 1)
	u.Click(lostID)
	draft := &u.screen().rescue.draft
	centre := algebra.CentreOf(draft.face())
	before := draft.sheet[centre]
	u.Write("wwww")
	u.Press("Backspace")
	u.ClickWith(stickerID.At(int(centre)), widget.Event{Button: widget.RightButton})
	u.Write("rrrrrr")
	if draft.sheet[centre] != before || u.Has(panel.MethodID.Target()) {
		t.Errorf("the centre is %v, or the menu of methods is there", draft.sheet[centre])
	}
}

func TestPaintingOverACubeOutlivesARestartButNotAnUndoToNothing(t *testing.T) {
	u := newUser(t)
	u.Enter("R U")
	u.Write("b")
	u.restart().Sees("Keep going")
	u.Press("Ctrl+Z", "Ctrl+Z")
	u.Sees("48 to go")
}
