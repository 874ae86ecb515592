package play

import (
	"math"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func TestClicksTurnInEveryView(t *testing.T) {
	for _, kind := range view.Kinds {
		u := open(t)
		u.ClickOn(screentest.Sticker(kind.Name, cube.R, 1))
		u.Wait(0.1) // the next click lands in mid-turn
		u.ClickWith(screentest.Sticker(kind.Name, cube.F, 6), widget.Event{Button: widget.RightButton})
		u.ClickWith(screentest.Sticker(kind.Name, cube.U, 5), widget.Event{Shift: true})
		u.Shows("R F' U'")
	}
}

func TestEveryKeyAndEveryPageOfThePadTurns(t *testing.T) {
	u := open(t)
	u.Write("udrlfbmesxyzRX")
	for page, button := range []string{"D2", "r'", "M"} {
		u.ClickOn(panel.PadPageID.At(page))
		u.CheckIdentities()
		u.ClickOn(turnButton(button))
	}
	u.ClickOn(scene.Target{Name: view.RingTarget, Index: view.RingIndex(cube.Y, 0)})
	u.Shows("U D R L F B M E S x y z R' x' D2 r' M E")
}

func TestCSTimerKeysGoByPlace(t *testing.T) {
	u := open(t)
	u.Env.Prefs.Keys = document.CSTimerKeys
	for code := range strings.FieldsSeq("i d j s h w ; t p u v 5 k e f l g o a b q m r x y n 6 . 1 2 9 0 z c , /") {
		u.Send(widget.Event{Kind: widget.Type, Text: "ж", Code: code})
	}
	u.lists("R L U D F B y x z r l M R' L' U' D' F' B' y' x' z' r' l' M' x x' M M' S' E E' S d u' u d'")

	u.Send(widget.Event{Kind: widget.Type, Text: "i", Code: "i"})
	u.DoesNotSee("Order") // the turn takes the key from Explain
}

// dotPath returns where on the screen a dot of the rings is after each tenth of a move.
func (u *user) dotPath(place cube.Sticker, m cube.Move) (path []scene.Point) {
	model := view.NewRings(scene.Rect{W: 1, H: 1})
	from, _ := model.Locate(place, m, 0)
	to, _ := model.Locate(place, m, 1)
	start := u.Find(scene.Target{Name: view.RingsTarget, Index: int(place)}).Centre()
	end := u.Find(scene.Target{Name: view.RingsTarget, Index: int(m.To(place))}).Centre()
	scale := end.Sub(start).Len() / to.Sub(from).Len()
	for tenths := range 10 {
		at, _ := model.Locate(place, m, float64(tenths)/10)
		path = append(path, start.Add(at.Sub(from).Mul(scale)))
	}
	return path
}

func TestDraggingADotTurnsItsRingUnlessEscapeIsPressed(t *testing.T) {
	u := open(t)
	path := u.dotPath(cube.F.Sticker(2), move("M"))
	u.Drag(path...)
	u.Shows("M")

	u.MoveTo(path[0])
	u.Send(widget.Event{Kind: widget.Press})
	u.MoveTo(path[1])
	u.MoveTo(path[7])
	if f := u.player.Frame(); f.Move != move("M") || math.Abs(f.Progress-0.7) > 0.01 {
		t.Fatalf("the layer is at %v %v, not under the pointer", f.Move, f.Progress)
	}
	u.Press("Esc")
	u.Send(widget.Event{Kind: widget.Release})
	u.Shows("M")
}

func TestDraggingAcrossTheNetTurnsALayer(t *testing.T) {
	u := open(t)
	u.Drag(u.Find(inNet(cube.F, 8)).Centre(), u.Find(inNet(cube.R, 8)).Centre())
	u.Shows("D")
}

func TestHoverNamesAStickerAndAPinFollowsIt(t *testing.T) {
	u := open(t)
	u.Write("r")
	u.Wait(1)
	u.Point(inNet(cube.U, 9))
	u.Sees("sticker F9 place U9 A click turns U ")
	u.Write("i")
	u.Point(inNet(cube.U, 9))
	u.Sees("corner DFR")
	u.Write("i")
	u.Point(inNet(cube.U, 9))
	u.Write("p")
	u.Click(SolveID)
	u.Shows("")
	u.Sees("sticker F9 place F9")
	u.Click(panel.UnpinID)
	u.DoesNotSee("sticker F9")

	u.ClickWith(inNet(cube.B, 2), widget.Event{Ctrl: true})
	u.Point(ResetID.Target())
	u.Sees("sticker B2 place B2")
	u.Shows("")
}

func TestUndoAndRedoGoATurnAtATime(t *testing.T) {
	u := open(t)
	u.Write("ruf")
	u.Click(UndoID)
	u.Press("Ctrl+Z")
	u.Shows("R")
	u.Click(RedoID)
	u.Shows("R U")
	u.Write("d")
	u.Click(RedoID)
	u.Shows("R U D")
}
