package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls below the painting.
const (
	nextFaceID  widget.ID = "face.next"
	faceStepID  widget.ID = "face.step"
	startOverID widget.ID = "start-over"
	undoID      widget.ID = "undo"
	redoID      widget.ID = "redo"
)

func (s *myCubeScreen) drawPainting(page scene.Rect) {
	u, p := s.env.UI, &s.painter
	p.handleBrush()
	p.turnToFace()
	look := p.look()

	s.drawSteps(page.CutBottom(88, widget.Gap), &look)
	left := page.CutLeft(0.27*page.W, widget.Gap)
	right := page.CutRight(0.42*page.W, widget.Gap)
	solid := u.Panel(left.CutTop(0.55*left.H, widget.Gap), text.Say("HOLD IT LIKE THIS"))
	camera := view.Camera{Yaw: 0.3, Pitch: 0.36, Grip: p.grip}
	view.NewSolid(solid.Inset(-10, -6), camera).Draw(&u.Scene, cube.Frame{}, &look)
	view.NewNet(u.Panel(left, text.Say("NET"))).Draw(&u.Scene, cube.Frame{}, &look)
	s.drawVerdict(right.CutBottom(max(0.5*right.H, 320), widget.Gap))
	u.Panel(right, text.Say("NINE RINGS"))
	view.NewRings(right.Inset(10, 10)).Draw(&u.Scene, cube.Frame{}, &look)
	p.drawFace(u.Panel(page, ""), &look)
}

// drawSteps shows the six faces in the order asked for, and the ways on and back.
func (s *myCubeScreen) drawSteps(r scene.Rect, look *view.Look) {
	u, d := s.env.UI, &s.draft
	r = u.Panel(r, "")
	face := d.face()
	buttons := r.Inset(0, 13)
	faceDone := d.study.Sheet.Done(face) && d.reading == nil && d.impossible == nil
	next := widget.Labelled(nextFaceID, "Next face", "Enter")
	if u.Button(buttons.CutRight(104, 18), next.Styled(widget.Primary, faceDone)) {
		d.nextFace()
	}
	startOver := widget.Labelled(startOverID, "Start over", "Clear every sticker; Undo brings them back")
	if u.Button(buttons.CutRight(90, 5), startOver.If(d.sheet != paint.Sheet{})) {
		s.repaint(paint.Sheet{})
	}
	if u.Button(buttons.CutRight(58, 5), widget.Labelled(redoID, "Redo", "Ctrl+Y").If(len(d.redo) > 0)) {
		d.putBack()
	}
	if u.Button(buttons.CutRight(58, 18), widget.Labelled(undoID, "Undo", "Ctrl+Z").If(len(d.undo) > 0)) {
		d.takeBack()
	}
	r.W = min(buttons.W, 900)
	for step, f := range faceOrder {
		s.drawStep(r.Cell(step, len(faceOrder), 0, 1, 6), step, f == face, look)
	}
}

func (s *myCubeScreen) drawStep(r scene.Rect, step int, current bool, look *view.Look) {
	u, f := s.env.UI, faceOrder[step]
	button := widget.Control{ID: faceStepID, Index: step, Style: widget.Bare}
	if u.Button(r, button.Styled(widget.Chosen, current)) {
		s.draft.goToStep(step)
	}
	r = r.Inset(7, 13)
	thumb := r.CutLeft(r.H, 7)
	u.Box(thumb.Inset(-2, -2), 4, u.Theme.Edge)
	for n := range perFace {
		u.Box(thumb.Cell(n%3, 3, n/3, 3, 2), 2.5, look.Fill[f.Sticker(n+1)])
	}
	ink := u.Theme.Soft
	if current {
		ink = u.Theme.Accent
	}
	r.W += 6
	u.Caption(text.Capital(text.Say(text.Sides[f])), r, scene.Left, widget.Strong, ink)
}
