package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the guide.
const (
	nextMoveID    widget.ID = "guide.next"
	backID        widget.ID = "guide.back"
	lostID        widget.ID = "guide.lost"
	anotherCubeID widget.ID = "guide.another"
	leaveID       widget.ID = "guide.leave"
)

// The layout of the guide.
const (
	instructionShare = 0.45 // of the page's width
	tutorShare       = 0.54
	flatViewsShare   = 0.36 // of the height of their column
	// A tutor's card needs this much, and the flat views get the rest if that is enough to read them.
	tutorHeight, lowestFlatViews = 530, 160

	stripHeight = panel.StripHeight + widget.Tight // the moves are larger than elsewhere
)

// guideCamera shows three faces, so that any move's arrow is in sight.
var guideCamera = view.Camera{Yaw: 0.5, Pitch: 0.48}

func (s *myCubeScreen) drawGuide(page scene.Rect) {
	u, g := s.env.UI, s.guide
	var column scene.Rect
	if g.tutor != nil {
		g.tutor.drawSteps(u.Panel(page.CutBottom(widget.PanelHeight(stepsHeight), widget.Gap), ""))
		column = page.CutRight(tutorShare*page.W, widget.Gap)
		if spare := column.H - tutorHeight - widget.Gap; spare >= lowestFlatViews {
			g.drawFlatViews(column.CutBottom(min(spare, flatViewsShare*column.H), widget.Gap))
		}
	} else {
		if len(g.line().Moves) > 0 {
			strip := page.CutBottom(widget.PanelHeight(stripHeight), widget.Gap)
			g.strip.Draw(g.kit, u.Panel(strip, ""), g.player)
		}
		column = page.CutRight(instructionShare*page.W, widget.Gap)
		g.drawFlatViews(column.CutBottom(flatViewsShare*column.H, widget.Gap))
	}
	g.drawCube(page)
	s.drawInstruction(column) // these two are last, since their buttons may end the guide
	heading := widget.HeadingRow(page)
	widget.ActRight(u, &heading, s.waysOut(g)...)
}

func (s *myCubeScreen) waysOut(g *guide) []widget.Action {
	leave := widget.Labelled(leaveID, "Back to painting", "Leave the guide, with the cube as it should be now")
	open := widget.Labelled(openInPlayID, "Open in Play", "Watch this solution on the rings")
	repaint := func() { s.repaint(paint.SheetOfCube(g.player.Position(), g.line().Colours)) }
	return []widget.Action{
		{Control: leave.As(widget.Bare), Do: repaint},
		{Control: open.As(widget.Bare), Do: func() { s.openInPlay(g.line(), g.done()) }},
	}
}

// drawInstruction says what to do now, above the buttons that go on and back.
func (s *myCubeScreen) drawInstruction(r scene.Rect) {
	u, g := s.env.UI, s.guide
	r = u.Panel(r, "").Inset(widget.Gap, widget.Tight)
	buttons := r.CutBottom(widget.LargeButton, widget.Gap)
	onward, ended := g.drawEnd(&r)
	switch {
	case ended:
	case g.tutor != nil:
		onward = g.tutor.draw(r, onward, s.goOnByTheRules)
	default:
		u.Caption(g.count(), r.CutTop(widget.SmallButton, widget.Tight), scene.Left, widget.Heading, u.Theme.Soft)
		g.drawMove(r)
	}
	s.drawGuideButtons(buttons, onward)
}

// drawEnd says so if the guide is at its end. Either way it returns the button that goes on.
func (g *guide) drawEnd(r *scene.Rect) (onward widget.Control, ended bool) {
	u := g.kit.UI
	onward = widget.Labelled(nextMoveID, "Done, next move", "Space or →").As(widget.Primary)
	if !g.finished() {
		return onward, false
	}
	title := text.Say("Solved")
	check := text.Say("Each face of your cube should now be one colour. If not, press “I got lost”.")
	if g.leadsTo != nil {
		title = text.Say("Back on track")
		check = text.Say("Your cube should now match the picture. If not, press “I got lost”.")
		onward.Label = text.Say("Go on with the solution")
	} else {
		onward = widget.Labelled(anotherCubeID, "Another cube", "").As(widget.Primary)
	}
	r.CutTop(widget.SmallButton, 0)
	u.TextTop(r, title, scene.Left, widget.Shrunken(widget.Huge, title, r.W-1), u.Theme.Good)
	u.TextTop(r, check, scene.Left, widget.Lead, u.Theme.Text)
	return onward, true
}

func (s *myCubeScreen) drawGuideButtons(row scene.Rect, onward widget.Control) {
	u := s.env.UI
	// These are pressed with a cube in the other hand, so they are wider than their words need.
	spare := float64(widget.Wide)
	gap := float64(widget.Gap)
	if u.Compact {
		spare, gap = -widget.Gap, widget.Tight
	}
	roomy := func(c widget.Control) float64 { return max(c.WidthAt(row.H)+spare, row.H) }
	lost := widget.Labelled(lostID, "I got lost", "Show a face or two, to find the slip and undo it (L)")
	if u.Button(row.CutRight(roomy(lost), gap), lost) {
		s.startRescue()
	}
	back := widget.Labelled(backID, "Back", "←").If(s.guide.canGoBack())
	if u.Button(row.CutLeft(roomy(back), gap), back) {
		s.goBackInGuide()
	}
	switch {
	case s.solver.Running():
		if u.StopButton(row, stopID) {
			s.solver.Stop()
		}
	case !u.Button(row, onward):
	case onward.ID == anotherCubeID:
		s.repaint(paint.Sheet{})
	case onward.ID == hintID:
		s.guide.tutor.hint()
	default:
		s.goOnInGuide()
	}
}

// look marks the pieces being placed but dims no others, since the picture is for comparing with the real cube.
func (g *guide) look() view.Look {
	look := g.kit.Look(g.line().Colours)
	look.Trails = true
	if step := g.line().StepAt(g.done()); step != nil && (g.tutor == nil || g.tutor.shows(whichPiece)) {
		for _, home := range step.Placing.List() {
			look.Marks[home] = view.Mate
		}
	}
	return look
}

func (g *guide) drawFlatViews(r scene.Rect) {
	u := g.kit.UI
	look := g.look()
	drawNet(u, r.Cell(0, 2, 0, 1, widget.Gap), g.player.Frame(), &look)
	drawRings(u, r.Cell(1, 2, 0, 1, widget.Gap), text.Say("RINGS"), g.player.Frame(), &look)
}

// drawCube draws the cube as it should be now, with an arrow for the next move while it is at rest.
func (g *guide) drawCube(r scene.Rect) {
	look := g.look()
	frame := g.player.Frame()
	atRest := !g.player.Moving() && frame.Move == cube.Move{}
	if atRest && !g.finished() && (g.tutor == nil || !g.tutor.hidesMoves() && !g.tutor.atGoal(g.done())) {
		look.Arrow = g.line().Moves[g.done()]
	}
	drawHeld(g.kit, r, frame, g.line().ColoursAt(g.done()), &look)
}

// drawHeld draws a panel with the cube that the user should be holding, and its grip in words.
func drawHeld(k *panel.Kit, r scene.Rect, frame cube.Frame, held [6]cube.Face, look *view.Look) {
	r = k.UI.Panel(r, text.Say("YOUR CUBE SHOULD LOOK LIKE THIS"))
	defer k.Figure()()
	const topShare = 0.44 // its words are the shorter
	grip := r.CutBottom(widget.ButtonRow, 0)
	top := text.Phrase("%v centre on top")
	front := text.Phrase("%v centre facing you")
	if k.UI.Compact {
		top, front = "%v on top", "%v facing you"
	}
	drawCentre(k, grip.CutLeft(topShare*grip.W, widget.Gap), scene.Right, held[cube.U], top)
	drawCentre(k, grip, scene.Left, held[cube.F], front)
	view.NewPair(r, guideCamera).Draw(&k.UI.Scene, frame, look)
}

// drawCentre reminds the user where the centre of a colour is.
func drawCentre(k *panel.Kit, r scene.Rect, align scene.Align, colour cube.Face, where text.Phrase) {
	u := k.UI
	font := widget.LeadStrong
	if u.Compact {
		font = widget.Small
	}
	words := text.Say(where, k.Scheme.Names[colour])
	side := font.Size // of the patch of colour
	spare := max(r.W-side-widget.Gap-font.Width(words), 0)
	r.X += spare * float64(align)
	panel.Patch(u, scene.Around(r.CutLeft(side, widget.Gap).Centre(), side, side), u.Theme.Stickers[colour])
	u.Caption(words, r, scene.Left, font, u.Theme.Text)
}
