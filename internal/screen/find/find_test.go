package find

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

// shortest is the first answer to the question that the screen opens on.
const shortest = "R' U' R U R U R U' R' U'"

type user struct{ *screentest.Alone }

func open(t *testing.T) user { return user{screentest.Open(t, Tab, 1)} }

func (u user) state() *findScreen { return u.Screen.(*findScreen) }

func (u user) pickWith(t tool, stickers ...cube.Sticker) {
	u.Helper()
	u.ClickOn(toolID.At(int(t)))
	for _, s := range stickers {
		u.ClickOn(scene.Target{Name: view.NetTarget, Index: int(s)})
	}
}

func TestFindAndPlay(t *testing.T) {
	u := open(t)
	u.Sees("Press Search")
	u.AtEverySize()
	u.Click(searchID)
	u.Sees(shortest)
	u.ClickOn(resultID.At(0))
	u.Wait(1)
	u.AtEverySize()
	u.Shows(shortest)
	u.Click(openInPlayID)
	if len(u.Opened) != 1 {
		t.Fatalf("it opened %v", u.Opened)
	}
	if got := u.Opened[0].(*document.Play).Timeline.Line.Moves.String(); got != shortest {
		t.Errorf("Play is given %s", got)
	}
}

func TestEveryExampleHasAnAnswer(t *testing.T) {
	u := open(t)
	u.FindWork = 0
	for i := range examples {
		u.ClickOn(exampleID.At(i))
		u.Sees("Press Search")
		u.Press("Enter")
		u.Sees("Click one to play it")
		u.LooksRight()
	}
}

func TestTooShortALimitIsNamed(t *testing.T) {
	u := open(t)
	for range 5 {
		u.Click(shorterID)
	}
	u.Click(searchID)
	u.Sees("None up to length 9")
}

func TestPickingWritesTheEffect(t *testing.T) {
	u := open(t)
	u.Click(clearID)
	u.pickWith(cycleTool, cube.U.Sticker(2), cube.U.Sticker(8), cube.R.Sticker(2))
	u.Sees("Where does RU go?")
	u.pickWith(twistTool, cube.U.Sticker(9), cube.U.Sticker(9))
	u.pickWith(ignoreTool, cube.U.Sticker(1), cube.F.Sticker(5))
	if got := u.state().effect.Text; got != "(UB UF RU) UFR- ?UBL ?centres" {
		t.Errorf("the effect is %q", got)
	}
	u.Click(searchID)
	u.Sees("outside the")
	u.AtEverySize()
}

func TestEscapeEndsACycleAndNothingElse(t *testing.T) {
	u := open(t)
	u.Env.Classroom = true
	u.Send()
	u.pickWith(cycleTool, cube.U.Sticker(2))
	u.Sees("Where does UB go?")
	u.Press("Esc")
	u.DoesNotSee("Where does")
	if !u.Env.Classroom {
		t.Error("it has also left the classroom")
	}
}

func TestFaultsAreMarked(t *testing.T) {
	u := open(t)
	u.Slow = true
	u.Click(effectID)
	u.Write("(UF UD)")
	u.Press("Enter")
	u.Sees("is not a piece")
	u.DoesNotSee("Trying length")
	u.AtEverySize()
	if got := u.state().effect.Fault; got != 4 {
		t.Errorf("the fault is at %d", got)
	}
	u.ClickOn(exampleID.At(2))
	u.Click(movesID)
	u.Write("R, Q")
	u.Sees("Moves allowed: ")
}

func TestASearchCanBeStopped(t *testing.T) {
	for says, stop := range map[string]func(user){
		"Stopped":      func(u user) { u.Click(searchID) },
		"with 0 found": func(u user) { u.Press("Esc") },
		"Press Search": func(u user) { u.Click(longerID) },
	} {
		u := open(t)
		u.Slow = true
		u.Click(searchID)
		u.Sees("Trying length")
		stop(u)
		u.CatchUp()
		u.Sees(says)
	}
}

func TestRestart(t *testing.T) {
	u := open(t)
	u.Click(shorterID)
	u.Click(searchID)
	u.Press("↓")
	u.Shows(shortest)
	u.Press("←")
	u.Wait(10)
	before := u.Texts()
	again := u.Restart()
	again.Shows("R' U' R U R U R U' R'")
	if after := again.Texts(); after != before {
		t.Errorf("it said\n%s\nand now says\n%s", before, after)
	}
}

func TestRestartDuringASearch(t *testing.T) {
	u := open(t)
	u.Slow = true
	u.Click(searchID)
	u.Restart().Sees("Stopped at length")
}

func TestRestartKeepsAFaultyText(t *testing.T) {
	u := open(t)
	u.Click(movesID)
	u.Write("R, Q")
	again := u.Restart()
	again.Sees("R, Q")
	again.Sees("Moves allowed: ")
}

func TestRandomInput(t *testing.T) { open(t).Monkey(1, 400) }
