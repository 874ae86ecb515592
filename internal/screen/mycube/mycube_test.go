package mycube

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type user struct{ *screentest.Alone }

func newUser(t *testing.T) user { return user{screentest.Open(t, Tab, 1)} }

func (u user) restart() user         { return user{u.Restart()} }
func (u user) screen() *myCubeScreen { return u.Screen.(*myCubeScreen) }
func (u user) solution() cube.Moves  { return u.Screen.Player().Timeline().Moves }

// readOut types the first faces of a cube in the order that the screen asks for them.
func (u user) readOut(p cube.Painting, faces int) {
	for _, f := range faceOrder[:faces] {
		for n := range perFace {
			u.Write(string(colourKeys[p[f.Sticker(n+1)]]))
		}
	}
}

// moveOn tells the guide that a move has been made.
func (u user) moveOn() {
	u.Click(nextMoveID)
	u.Wait(2)
}

// openedInPlay presses Open in Play, and returns what Play is given.
func (u user) openedInPlay() document.Timeline {
	u.Click(openInPlayID)
	return u.Opened[len(u.Opened)-1].(*document.Play).Timeline
}

func randomState(seed uint64) cube.State { return cube.Random(rand.New(rand.NewPCG(seed, 0))) }

func paintingOf(s cube.State, colours [6]cube.Face) cube.Painting {
	sheet := paint.SheetOfCube(s, colours)
	painting, _ := sheet.Painting()
	return painting
}

// turned makes a move on a cube in the hand.
func turned(p cube.Painting, m cube.Move) (after cube.Painting) {
	for place := range cube.NumStickers {
		after[place] = p[cube.State{}.Apply(m).At(place)]
	}
	return after
}

func TestEnterACubeGetLostAndFinish(t *testing.T) {
	japanese := [6]cube.Face{cube.U, cube.R, cube.F, cube.B, cube.L, cube.D}
	inHand := paintingOf(randomState(1), japanese)
	u := newUser(t)
	u.AtEverySize()
	u.readOut(inHand, 6)
	u.Sees("This is a real cube")
	u.Press("Esc") // the notices about centres
	u.AtEverySize()
	u.Click(solveID)
	for _, m := range u.solution()[:5] {
		u.AtEverySize()
		inHand = turned(inHand, m)
		u.Write(" ")
		u.Wait(2)
	}
	u.Sees("white centre on top")

	inHand = turned(inHand, cube.D.Turn(1)) // a slip
	u.Click(lostID)
	u.Click(wholeCubeID)
	u.Sees("Paint what differs")
	u.AtEverySize()
	for place, colour := range inHand {
		if u.screen().draft.sheet[place] != paint.Of(colour) {
			u.ClickOn(colourID.At(int(colour)))
			u.ClickOn(scene.Target{Name: view.NetTarget, Index: place})
		}
	}
	u.Press("Enter", "Enter")
	for _, m := range u.solution() {
		centre := u.Env.Scheme.Names[inHand[algebra.CentreOf(m.Face())]]
		u.Sees(m.String() + " Turn the " + text.Say(centre))
		inHand = turned(inHand, m)
		u.moveOn()
	}
	u.Sees("Solved")
	u.AtEverySize()
	if inHand != paintingOf(cube.State{}, japanese) {
		t.Errorf("the real cube ends as %v", inHand)
	}
	u.Click(anotherCubeID)
	u.Sees("48 to go")
}

func TestTheLastFaceIsMostlyFilledIn(t *testing.T) {
	inHand := paintingOf(randomState(2), player.StandardColours)
	u := newUser(t)
	u.readOut(inHand, 5)
	u.Sees("filled in")
	u.Sees("Does your cube match?")
	u.AtEverySize()
	u.Click(confirmID)
	u.Sees("This is a real cube")
	if sheet := u.screen().draft.sheet; sheet != paint.SheetOf(inHand) {
		t.Errorf("filled in as %v", sheet)
	}
}

func TestAnImpossiblePieceIsMarkedAtOnceAndAStrokeIsOneUndo(t *testing.T) {
	u := newUser(t)
	front := func(n int) scene.Point { return u.Find(stickerID.At(int(cube.F.Sticker(n)))).Centre() }
	u.Write("2")
	u.Drag(front(4), front(5), front(6))
	u.Sees("3 of 9") // the drag has passed over the centre
	u.Write("5")
	u.ClickOn(screentest.Sticker(view.NetTarget, cube.R, 4))
	u.Sees("No edge is red-orange (F6, R4)")
	u.AtEverySize()
	u.Press("Ctrl+Z")
	u.Sees("46 to go")
	u.Click(undoID)
	u.Sees("48 to go")
	u.Click(redoID)
	u.Sees("46 to go")
}

func TestStickersCanBeCleared(t *testing.T) {
	u := newUser(t)
	u.Write("ggy")
	u.Press("Backspace")
	u.Sees("46 to go")
	u.ClickWith(stickerID.At(int(cube.F.Sticker(1))), widget.Event{Button: widget.RightButton})
	u.Sees("47 to go")
	u.Click(startOverID)
	u.Sees("48 to go")
	u.Press("Ctrl+Z")
	u.Sees("47 to go")
}

func TestEachFaceHasItsGrip(t *testing.T) {
	u := newUser(t)
	for _, grip := range []string{
		"Green centre facing you, white on top", "Red centre facing you, white on top",
		"Blue centre facing you, white on top", "Orange centre facing you, white on top",
		"White centre facing you, blue on top", "Yellow centre facing you, green on top",
	} {
		u.Sees(grip)
		u.AtEverySize()
		u.Click(nextFaceID)
	}
	u.ClickOn(faceStepID.At(2))
	u.Sees("Blue centre facing you")
}

func TestAPastedSlipIsRepairedWithOneClick(t *testing.T) {
	state := randomState(3)
	stickers := state.String()
	wrong := "U"
	if strings.HasPrefix(stickers, wrong) {
		wrong = "R"
	}
	u := newUser(t)
	u.Enter(wrong + stickers[1:])
	u.Sees("No turns can solve this cube")
	u.AtEverySize()
	u.Click(repairID)
	if repaired := u.openedInPlay().Line.At(0); repaired != state {
		t.Errorf("repaired to %v, want %v", repaired, state)
	}
}

func TestEveryWrongAssemblyCanBeMendedByHand(t *testing.T) {
	for orbit := 1; orbit < 12; orbit++ {
		p := randomState(uint64(orbit)).Pieces()
		p.Twists[3] = (p.Twists[3] + uint8(orbit%3)) % 3
		p.Flips[5] ^= uint8(orbit / 3 % 2)
		if orbit >= 6 {
			p.Edges[1], p.Edges[2] = p.Edges[2], p.Edges[1]
		}
		state, err := p.State()
		if err != nil {
			t.Fatal(err)
		}
		u := newUser(t)
		u.Enter(state.String())
		u.AtEverySize()
		u.Click(mendedID)
		u.Sees("This is a real cube")
	}
}

func TestAnAnswerForACubeSinceRepaintedIsDropped(t *testing.T) {
	u := newUser(t)
	u.Enter("R U")
	u.Slow = true
	u.Click(solveID)
	u.Find(stopID.Target())
	u.Click(startOverID)
	u.CatchUp()
	u.Sees("48 to go")
}

func TestPaintingComesBackAfterARestart(t *testing.T) {
	u := newUser(t)
	u.Write("ggy")
	u.Write("/")
	u.Write("R U")
	u = u.restart()
	u.Sees("45 to go")
	u.Sees("R U")
	u.Write("o")
	if u.screen().draft.sheet[cube.F.Sticker(4)] != paint.Of(cube.L) {
		t.Error("typing does not go on at the fourth sticker")
	}
}

func TestTheGuideComesBackAfterARestart(t *testing.T) {
	u := newUser(t)
	u.Enter("R U F")
	u.Click(solveID)
	solution := u.solution()
	u.moveOn()
	u.moveOn()
	u.Click(backID)
	u.Wait(2)

	u = u.restart()
	u.Sees("MOVE 2 OF")
	if opened := u.openedInPlay(); opened.Cursor != 1 || !slices.Equal(opened.Line.Moves, solution) {
		t.Errorf("at %v of %v, want 1 of %v", opened.Cursor, opened.Line.Moves, solution)
	}
	u.Click(lostID)
	u.Click(wholeCubeID)
	u = u.restart()
	u.Sees("Paint what differs")
	u.Write("b")
	u.restart().Sees("Keep going")
}

func TestTheManualListsEveryKey(t *testing.T) {
	var manual string
	for _, page := range []string{"controls.md", "my-cube.md"} {
		data, err := os.ReadFile("../../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual += string(data)
	}
	u := newUser(t)
	painting := u.Screen.Keys()
	u.Enter("R")
	u.Click(teachID)
	for _, chapter := range slices.Concat(painting, u.Screen.Keys()) {
		for _, binding := range chapter.Bindings {
			for _, key := range binding.Keys {
				if binding.Do != nil && !strings.Contains(manual, "`"+string(key)+"`") {
					t.Errorf("the manual lacks `%s`", key)
				}
			}
		}
	}
}

func TestRandomInput(t *testing.T) {
	for seed := range uint64(3) {
		screentest.Open(t, Tab, seed).Monkey(seed, 400)
	}
}
