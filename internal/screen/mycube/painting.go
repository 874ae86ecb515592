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

// The layout of the page: the views at the left, the verdict at the right, the face between and the steps below.
const (
	viewsShare      = 0.27 // of the page's width
	solidShare      = 0.55 // of the height of the left column
	verdictShare    = 0.42 // of the width that the views leave
	shortestVerdict = 320  // room for a cause, its advice and the buttons that mend it

	thumbnailSide = 38
	stepHeight    = thumbnailSide + 2*widget.Gap + 2*widget.Hair
	widestSteps   = 900
)

// paintingCamera looks almost straight at the face being asked for.
var paintingCamera = view.Camera{Yaw: 0.3, Pitch: 0.36}

func (s *myCubeScreen) drawPainting(page scene.Rect) {
	u, p := s.env.UI, &s.painter
	p.handleBrush()
	p.turnToFace()
	look := p.look()

	foot := u.Panel(page.CutBottom(widget.PanelHeight(stepHeight), widget.Gap), "")
	buttons := scene.Around(foot.Centre(), foot.W, widget.ButtonRow+widget.Tight)
	actions := s.paintingActions()
	widget.ActRight(u, &buttons, actions[0])
	buttons.CutRight(0, widget.Gap)
	widget.ActRight(u, &buttons, actions[1:]...)
	buttons.CutRight(0, widget.Gap)
	foot.W = min(buttons.W, widestSteps)
	s.drawSteps(foot, &look)

	left := page.CutLeft(viewsShare*page.W, widget.Gap)
	p.drawSolid(left.CutTop(solidShare*left.H, widget.Gap), &look)
	drawNet(u, left, cube.Frame{}, &look)

	right := page.CutRight(verdictShare*page.W, widget.Gap)
	s.drawVerdict(right.CutBottom(max(right.H/2, shortestVerdict), widget.Gap), s.verdict())
	drawRings(u, right, text.Say("NINE RINGS"), cube.Frame{}, &look)

	p.drawFacePanel(page, waysToFaces[s.draft.step()], &look)
}

func (p *painter) drawSolid(r scene.Rect, look *view.Look) {
	u := p.kit.UI
	camera := paintingCamera
	camera.Grip = p.grip
	r = u.Panel(r, text.Say("HOLD IT LIKE THIS")).Inset(-widget.Gap, -widget.Tight)
	view.NewPair(r, camera).Draw(&u.Scene, cube.Frame{}, look)
}

func drawNet(u *widget.UI, r scene.Rect, frame cube.Frame, look *view.Look) {
	view.NewNet(u.Panel(r, text.Say("NET"))).Draw(&u.Scene, frame, look)
}

// drawRings takes the whole panel, since the rings leave the heading's corner free.
func drawRings(u *widget.UI, r scene.Rect, heading string, frame cube.Frame, look *view.Look) {
	u.Panel(r, heading)
	view.NewRings(r.Inset(widget.Gap, widget.Gap)).Draw(&u.Scene, frame, look)
}

// paintingActions are the ways on and back.
func (s *myCubeScreen) paintingActions() []widget.Action {
	d := &s.draft
	faceDone := d.study.Sheet.Done(d.face()) && d.reading == nil && d.impossible == nil
	startOver := widget.Labelled(startOverID, "Start over", "Clear every sticker; Undo brings them back")
	return []widget.Action{
		{Control: widget.Labelled(nextFaceID, "Next face", "Enter").Styled(widget.Primary, faceDone), Do: d.nextFace},
		{Control: widget.Labelled(undoID, "Undo", "Ctrl+Z").If(len(d.undo) > 0), Do: d.takeBack},
		{Control: widget.Labelled(redoID, "Redo", "Ctrl+Y").If(len(d.redo) > 0), Do: d.putBack},
		{Control: startOver.If(d.sheet != paint.Sheet{}), Do: func() { s.repaint(paint.Sheet{}) }},
	}
}

// drawSteps shows the six faces in the order asked for.
func (s *myCubeScreen) drawSteps(r scene.Rect, look *view.Look) {
	for step := range faceOrder {
		s.drawStep(r.Cell(step, len(faceOrder), 0, 1, widget.Tight), step, look)
	}
}

func (s *myCubeScreen) drawStep(r scene.Rect, step int, look *view.Look) {
	u := s.env.UI
	current := step == s.draft.step()
	button := widget.Control{ID: faceStepID, Index: step, Style: widget.Bare}
	if u.Button(r, button.Styled(widget.Chosen, current)) {
		s.draft.goToStep(step)
	}
	if u.Compact {
		drawThumbnail(u, scene.Around(r.Centre(), thumbnailSide, thumbnailSide), faceOrder[step], look)
		return
	}
	const margin = widget.Tight + widget.Hair
	r.CutLeft(0, margin)
	thumbnail := scene.Around(r.CutLeft(thumbnailSide, margin).Centre(), thumbnailSide, thumbnailSide)
	drawThumbnail(u, thumbnail, faceOrder[step], look)
	ink := u.Theme.Soft
	if current {
		ink = u.Theme.Accent
	}
	name := text.Capital(text.Say(text.Sides[faceOrder[step]]))
	u.LabelLeft(&r, name, widget.Strong, ink)
}

func drawThumbnail(u *widget.UI, square scene.Rect, f cube.Face, look *view.Look) {
	u.Box(square.Inset(-widget.Hair, -widget.Hair), widget.SmallRadius, u.Theme.Edge)
	for n := range perFace {
		u.Box(cellOf(square, n, widget.Hair), widget.SmallRadius-widget.Hair, look.Fill[f.Sticker(n+1)])
	}
}
