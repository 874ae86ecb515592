package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

// On a compact page one picture stays in sight, and the rest is a column that scrolls.

const columnID widget.ID = "column"

// The shares of the height that the column has, and the heights of its pictures.
const (
	paintingColumn, guideColumn = 0.42, 0.62

	solidHeight, netHeight, ringsHeight = 200, 240, 320
)

func (s *myCubeScreen) DrawCompact(page scene.Rect) {
	if s.language.Changed() {
		s.draft.reword()
	}
	switch {
	case s.rescue != nil:
		s.drawCompactRescue(page)
	case s.guide != nil:
		s.drawCompactGuide(page)
	default:
		s.drawCompactPainting(page)
	}
}

// column draws the column, which goes back to its top whenever it is about something else.
func (s *myCubeScreen) column(r scene.Rect, about any, draw func(*scene.Rect)) {
	if about != s.columnAbout {
		s.columnAbout, s.columnScroll = about, widget.Scroller{}
	}
	widget.Column(s.env.UI, r, &s.columnScroll, columnID, draw)
}

func (s *myCubeScreen) drawCompactPainting(page scene.Rect) {
	u, p, d := s.env.UI, &s.painter, &s.draft
	p.handleBrush()
	p.turnToFace()
	look := p.look()
	controls := widget.Sheet(u, widget.CutControls(u, &page, paintingColumn*page.H))
	p.drawCompactFace(widget.Sheet(u, page), &controls, &look)
	v := s.verdict()
	urgent := v.offer != nil || len(d.study.Faults) > 0
	s.column(controls, [2]bool{urgent, d.reading != nil}, func(r *scene.Rect) {
		if urgent {
			writeVerdict(u, r, v)
		}
		u.TextTop(r, text.Say(waysToFaces[d.step()]), scene.Left, widget.Body, u.Theme.Text)
		s.drawSteps(r.CutTop(thumbnailSide+widget.Pad, widget.Tight), &look)
		widget.FlowActions(u, r, s.paintingActions()...)
		if !urgent {
			writeVerdict(u, r, v)
		}
		s.entry.Draw(r.CutTop(u.ButtonRow, widget.Tight))
		widget.FlowActions(u, r, s.methods.Action())
		s.drawPictures(r, func(r scene.Rect) { p.drawSolid(r, &look) }, cube.Frame{}, &look)
	})
}

// drawCompactFace draws the face below how to hold it. The palette is below that or, for want of height, in the column.
func (p *painter) drawCompactFace(r scene.Rect, column *scene.Rect, look *view.Look) {
	u := p.kit.UI
	u.TextTop(&r, p.gripWords(), scene.Centre, widget.Strong, u.Theme.Text)
	if widget.OnItsSide(u) {
		column.CutTop(widget.Tight, 0)
		p.drawPalette(column.CutTop(paletteHeight, 0))
	} else {
		p.drawPalette(r.CutBottom(paletteHeight, widget.Gap))
	}
	defer p.kit.Figure()()
	p.drawFace(r, look)
}

// drawPictures puts the net above the rings, below the solid cube unless that is nil. A finger on them only scrolls.
func (s *myCubeScreen) drawPictures(r *scene.Rect, solid func(scene.Rect), frame cube.Frame, look *view.Look) {
	u := s.env.UI
	all := *r
	if solid != nil {
		solid(r.CutTop(solidHeight, 0).Inset(-widget.Gap, 0))
	}
	drawNet(u, r.CutTop(netHeight, 0).Inset(-widget.Gap, 0), frame, look)
	drawRings(u, r.CutTop(ringsHeight, 0).Inset(-widget.Gap, 0), text.Say("RINGS"), frame, look)
	all.H = r.Y - all.Y
	u.Area(all, widget.PreviewID.Target())
}

// writeVerdict is drawVerdict for the top of a column.
func writeVerdict(u *widget.UI, r *scene.Rect, v verdict) {
	u.TextTop(r, v.title, scene.Left, verdictFont, v.ink)
	for _, line := range v.lines {
		u.TextTop(r, text.Sentence(line), scene.Left, widget.Body, u.Theme.Text)
	}
	if v.offer != nil {
		widget.FromTop(u, r, v.offer)
	}
	r.CutTop(widget.Gap, 0)
}

func (s *myCubeScreen) drawCompactRescue(page scene.Rect) {
	u, r := s.env.UI, s.rescue
	controls := widget.Sheet(u, widget.CutControls(u, &page, paintingColumn*page.H))
	found, ok := r.found()
	var v rescueVerdict
	if ok {
		r.drawFound(page, found)
		v = r.foundVerdict(found)
	} else {
		look := r.handleBrush()
		r.painter.drawCompactFace(widget.Sheet(u, page), &controls, &look)
		v = r.askingVerdict()
	}
	s.column(controls, v.title, func(r *scene.Rect) { writeVerdict(u, r, s.offeringRescue(v)) })
}

func (s *myCubeScreen) drawCompactGuide(page scene.Rect) {
	u, g := s.env.UI, s.guide
	controls := widget.Sheet(u, widget.CutControls(u, &page, guideColumn*page.H))
	g.drawCube(page)
	buttons := controls.CutBottom(widget.LargeButton, widget.Tight)
	var onward widget.Control
	s.column(controls, g.line().StepAt(g.done()), func(r *scene.Rect) {
		onward = s.writeInstruction(r)
		r.CutTop(widget.Gap, 0)
		if g.tutor == nil && len(g.line().Moves) > 0 {
			g.strip.Draw(g.kit, r.CutTop(stripHeight+widget.Gap, widget.Gap), g.player)
		}
		widget.FlowActions(u, r, append(s.waysOut(g), s.methods.Action())...)
		look := g.look()
		s.drawPictures(r, nil, g.player.Frame(), &look)
	})
	if s.guide == g {
		s.drawGuideButtons(buttons, onward)
	}
}

// writeInstruction is drawInstruction for the top of a column. It returns the button that goes on.
func (s *myCubeScreen) writeInstruction(r *scene.Rect) widget.Control {
	u, g := s.env.UI, s.guide
	onward, ended := g.drawEnd(r)
	switch {
	case ended:
	case g.tutor != nil:
		onward = g.tutor.write(r, onward, s.goOnByTheRules)
	default:
		u.TextTop(r, g.count(), scene.Left, widget.Heading, u.Theme.Soft)
		g.writeMove(r)
	}
	return onward
}

func (g *guide) writeMove(r *scene.Rect) {
	u := g.kit.UI
	g.drawBriefMove(r.CutTop(max(g.briefHeight(r.W), briefMoveHeight), widget.Tight))
	line, done := g.line(), g.done()
	if g.needsGrip() {
		u.TextTop(r, g.gripWords(), scene.Left, widget.Strong, u.Theme.Accent)
	} else if step := line.StepAt(done); step != nil && g.tutor == nil {
		u.TextTop(r, g.kit.Scheme.StepWords(line, step), scene.Left, widget.Body, u.Theme.Text)
	}
}

// write is draw for the top of a column.
func (t *tutor) write(r *scene.Rect, onward widget.Control, goOnFrom func(cube.State)) widget.Control {
	g, u := t.guide, t.guide.kit.UI
	t.drawCounts(r.CutTop(widget.TextRow, 0))
	c, isCase := caseOf(g.line(), g.line().StepAt(g.done()))
	switch {
	case t.atGoal(g.done()):
		t.writeGoal(r)
		onward.Label = text.Say("Begin step %d", t.step()+1)
	case !isCase:
		g.writeMove(r)
	case t.hidesMoves():
		r.CutTop(t.drawHints(*r, c), 0)
		widget.FromTop(u, r, func(r *scene.Rect) { t.drawChoices(r, goOnFrom) })
		onward = widget.Labelled(hintID, hintLabels[t.given()], "H")
	default:
		made := g.done() - g.line().StepAt(g.done()).First
		g.writeMove(r)
		widget.FromTop(u, r, func(r *scene.Rect) { primer.DrawMoves(u, r, c, made) })
		t.drawRule(r, c, made)
	}
	r.CutTop(widget.Tight, 0)
	widget.FlowActions(u, r, t.actions()...)
	return onward
}

func (t *tutor) writeGoal(r *scene.Rect) {
	const goalSide = 170
	u, book, step := t.guide.kit.UI, t.primer(), t.step()
	t.drawGoalWords(r, widget.Title, widget.Body)
	remark, ink := t.goalRemark()
	u.TextTop(r, remark, scene.Left, widget.Strong, ink)
	book.DrawGoal(&u.Scene, scene.Around(r.CutTop(goalSide, widget.Tight).Centre(), goalSide, goalSide), step)
	u.TextTop(r, text.Say(goalCaption), scene.Centre, widget.Small, u.Theme.Soft)
}
