package mycube

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

func TestACubeIsPaintedAndSolvedByTouchAlone(t *testing.T) {
	u := newUser(t)
	u.BePhone(390, 844)
	tap := func(target scene.Target) { u.Tap(u.Find(target).Centre(), 0.1) }
	corner := stickerID.At(int(cube.F.Sticker(1)))
	tap(corner)
	u.Sees("47 to go")
	tap(eraserID.Target())
	tap(corner)
	u.Sees("48 to go")

	scrambled := randomState(3)
	for step, face := range faceOrder {
		tap(faceStepID.At(step))
		for n := range perFace {
			place := face.Sticker(n + 1)
			tap(colourID.At(int(scrambled.At(place).Face())))
			tap(stickerID.At(int(place)))
		}
	}
	tap(solveID.Target())
	if !scrambled.Apply(u.solution()...).Solved() {
		t.Fatalf("%v does not solve it", u.solution())
	}
	for range u.solution() {
		tap(nextMoveID.Target())
		u.Wait(2)
	}
	u.Sees("Solved")
}

func TestTeachMeSuitsAPhone(t *testing.T) {
	u := taught(t, 2)
	for i := range 60 {
		if i%20 == 19 {
			u.Write("t")
		}
		u.OnAPhone()
		u.Press("↓")
		u.Write("h ")
		u.Wait(2)
	}
	u.Write("r")
	u.OnAPhone()
}
