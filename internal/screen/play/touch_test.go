package play

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const quickly, atLength = 0.1, 0.8 // seconds

func onAPhone(t *testing.T) *user {
	u := open(t)
	u.BePhone(390, 844)
	return u
}

func (u *user) tap(t scene.Target) { u.Tap(u.Find(t).Centre(), quickly) }

func TestATapAndADragTurnAndALongPressOnlyPoints(t *testing.T) {
	u := onAPhone(t)
	front := inNet(cube.F, 1)
	u.Tap(u.Find(front).Centre(), atLength)
	u.Shows("")
	u.Sees("Sticker F1, at place F1")
	u.tap(front)
	u.Shows("F")
	if hot := u.Env.UI.Hot; hot != (scene.Target{}) {
		t.Errorf("after a tap, %v is still pointed at", hot)
	}
	u.Swipe(u.dotPath(cube.F.Sticker(2), move("U"))...)
	u.Shows("F U")
}

func TestALongPressShowsAButtonsTipAndDoesNotPressIt(t *testing.T) {
	u := open(t)
	u.Tap(u.Find(ScrambleID.Target()).Centre(), atLength)
	u.Sees("A uniformly random position")
	u.Shows("")
}

func TestOnAPhoneTheNetIsAboveTheRingsAndMoreHasTheRest(t *testing.T) {
	u := onAPhone(t)
	net := u.Find(inNet(cube.D, 8))
	for place := range cube.NumStickers {
		if dot := u.Find(scene.Target{Name: view.RingsTarget, Index: int(place)}); dot.Y < net.Bottom() {
			t.Fatalf("%v is not below the net", place)
		}
	}
	u.tap(MoreID.Target())
	u.tap(turnButton("R2"))
	u.OnAPhone()

	key := u.Find(turnButton("D2")).Centre()
	u.Swipe(key, key.Sub(scene.Pt(0, 20)), key.Sub(scene.Pt(0, 400)))
	u.Shows("R2") // the swipe has pressed nothing
	u.tap(wheelsID.Target())
	u.Sees("R2 is ten swaps")
	u.OnAPhone()
}

func TestAFingerScrollsTheMovesAndLeavesTheCube(t *testing.T) {
	u := onAPhone(t)
	u.Enter("(R U)20")
	u.Press("Home")
	first := u.Find(panel.ChipID.At(5)).Centre()
	u.Swipe(first, first.Sub(scene.Pt(20, 0)), first.Sub(scene.Pt(240, 0)))
	u.Shows("")
	u.tap(panel.ChipID.At(9))
	u.Shows("(R U)5")
}

func TestAFingerMayPauseBeforeItDragsAndATapOnlyStopsAGlide(t *testing.T) {
	u := onAPhone(t)
	u.tap(MoreID.Target())
	start := u.Find(turnButton("D")).Centre()
	u.MoveTo(start)
	u.Send(widget.Event{Kind: widget.Press, Touch: true})
	u.Wait(atLength)
	for up := range 4 {
		u.MoveTo(start.Sub(scene.Pt(0, 12*float64(up+1))))
		u.Wait(0.016)
	}
	u.Send(widget.Event{Kind: widget.Release})
	lifted := u.Find(turnButton("D")).Centre()
	u.Wait(0.03)
	gliding := u.Find(turnButton("D")).Centre()
	if lifted.Y > start.Y-40 || gliding.Y >= lifted.Y {
		t.Fatalf("it went from %v to %v and %v", start.Y, lifted.Y, gliding.Y)
	}
	u.tap(turnButton("D2"))
	u.Shows("")
}
