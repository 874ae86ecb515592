package app

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/paint"
)

func (u *user) openTab(tab int) { u.clickWith(scene.Target{Name: "tab", Index: tab}, widget.Event{}) }

// readOut types the first faces of a cube in the order that the screen asks for them.
func (u *user) readOut(p cube.Painting, faces int) {
	for _, f := range faceOrder[:faces] {
		for n := range 9 {
			u.write(colourNames[p[f.Sticker(n+1)]][:1])
		}
	}
}

func realCube(seed uint64, colours [6]cube.Face) cube.Painting {
	return paintingOf(cube.Random(rand.New(rand.NewPCG(seed, 0))), colours)
}

// turned makes moves on a cube in the hand.
func turned(p cube.Painting, moves ...cube.Move) (after cube.Painting) {
	for place := range cube.NumStickers {
		after[place] = p[cube.State{}.Apply(moves...).At(place)]
	}
	return after
}

func TestEnterACubeGetLostAndFinish(t *testing.T) {
	japanese := [6]cube.Face{cube.U, cube.R, cube.F, cube.B, cube.L, cube.D}
	inHand := realCube(1, japanese)
	u := newUser(t, Config{})
	u.openTab(myCubeTab)
	u.atEverySize()
	u.readOut(inHand, 6)
	u.sees("This is a real cube")
	u.atEverySize()
	u.click("Solve it with me")
	for range 5 {
		u.atEverySize()
		inHand = turned(inHand, u.my.guide.player.Timeline().Moves[u.my.guide.done()])
		u.write(" ")
		u.wait(2)
	}
	u.sees("white centre on top")

	inHand = turned(inHand, cube.D.Turn(1)) // a slip
	u.click("I got lost")
	u.sees("Paint what differs")
	for place, colour := range inHand {
		if u.my.sheet[place] != paint.Of(colour) {
			u.clickWith(scene.Target{Name: "colour", Index: int(colour)}, widget.Event{})
			u.clickWith(scene.Target{Name: "net", Index: place}, widget.Event{})
		}
	}
	u.press("Enter")
	for _, m := range u.my.guide.player.Timeline().Moves {
		u.sees(m.String() + " Turn the " + colourNames[inHand[m.Face().Sticker(5)]])
		inHand = turned(inHand, m)
		u.click("Done, next move")
		u.wait(2)
	}
	u.sees("Solved")
	if u.atEverySize(); inHand != paintingOf(cube.State{}, japanese) {
		t.Errorf("the real cube ends as %v", inHand)
	}
}

func TestTheLastFaceIsMostlyFilledIn(t *testing.T) {
	u, cube := newUser(t, Config{}), realCube(2, player.StandardColours)
	u.openTab(myCubeTab)
	u.readOut(cube, 5)
	u.sees("filled in")
	u.sees("Does your cube match?")
	u.click("confirm")
	u.sees("This is a real cube")
	if u.my.sheet != paint.SheetOf(cube) {
		t.Errorf("filled in as %v", u.my.sheet)
	}
}

func TestAnImpossiblePieceIsMarkedAtOnceAndAStrokeIsOneUndo(t *testing.T) {
	u := newUser(t, Config{})
	u.openTab(myCubeTab)
	cell := func(n int) scene.Point { return u.find(sticker(easelTarget, cube.F, n)).Centre() }
	u.write("2")
	u.drag(cell(4), cell(5), cell(6))
	u.sees("3 of 9") // the drag has passed over the centre
	u.write("5")
	u.clickWith(sticker("net", cube.R, 4), widget.Event{})
	u.sees("No edge is red-orange (F6, R4)")
	u.atEverySize()
	u.openTab(playTab)
	u.write("r")
	u.openTab(myCubeTab)
	u.press("Ctrl+Z")
	u.sees("46 to go")
	u.press("Ctrl+Z")
	u.sees("48 to go")
}

func TestAPastedSlipIsRepairedWithOneClick(t *testing.T) {
	state := cube.Random(rand.New(rand.NewPCG(3, 0)))
	text := []byte(state.String())
	text[0] = "UR"[strings.Count("U", string(text[0]))]
	u := newUser(t, Config{})
	u.enterText(string(text))
	u.sees("No turns can solve this cube")
	u.atEverySize()
	u.click(repairLabel)
	u.click("Open in Play")
	if u.player.Position() != state {
		t.Errorf("repaired to %v, want %v", u.player.Position(), state)
	}
}

func TestADroppedFileIsPlayedWithItsCommentsAsStages(t *testing.T) {
	u := newUser(t, Config{})
	drop := func(text string) {
		u.send(widget.Event{Kind: widget.Drop, Files: fstest.MapFS{"solve.txt": {Data: []byte(text)}}})
	}
	drop("\ufeffR U // cross\r\nF' // pair\r\n")
	u.sees("cross")
	u.shows("R U F'")
	drop("\xff\xfeD\x002\x00") // UTF-16, as Notepad saves it
	u.shows("R U F' D2")
	drop("R\nU Q")
	u.sees("Line 2, column 3")
	drop(strings.Repeat("R ", 1<<21))
	u.sees("1 MB")
	u.shows("R U F' D2")
}

func TestThePanelExplainsThePosition(t *testing.T) {
	u := newUser(t, Config{})
	u.write("rui")
	u.wait(5)
	u.sees("Order 105")
	u.sees("15, 7, 7, 3")
	u.atEverySize()
}

func TestARealSpeedsolvePlaysWithItsStages(t *testing.T) {
	u := newUser(t, Config{})
	u.enterText("https://alg.cubing.net/?setup=F_R_U-&alg=U_R-_%2F%2F_cross%0AF-_%2F%2F_last_layer")
	u.sees("cross")
	u.sees("last layer")
	u.shows("")
	u.sees("Solved in 3 moves")
}

func TestEveryWrongAssemblyCanBeMendedByHand(t *testing.T) {
	for orbit := 1; orbit < 12; orbit++ {
		p := cube.Random(rand.New(rand.NewPCG(uint64(orbit), 0))).Pieces()
		p.Twists[3], p.Flips[5] = (p.Twists[3]+uint8(orbit%3))%3, p.Flips[5]^uint8(orbit/3%2)
		p.Edges[1], p.Edges[1+orbit/6] = p.Edges[1+orbit/6], p.Edges[1]
		state, err := p.State()
		if err != nil {
			t.Fatal(err)
		}
		u := newUser(t, Config{})
		u.enterText(state.String())
		u.click("I have mended the real cube")
		u.sees("This is a real cube")
	}
}
