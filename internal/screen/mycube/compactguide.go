package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

func (s compactPage) drawCompactGuide(page scene.Rect) {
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
func (s compactPage) writeInstruction(r *scene.Rect) widget.Control {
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
	u := t.guide.kit.UI
	book := t.primer()
	step := t.step()
	t.drawGoalWords(r, widget.Title, widget.Body)
	remark, ink := t.goalRemark()
	u.TextTop(r, remark, scene.Left, widget.Strong, ink)
	book.DrawGoal(&u.Scene, scene.Around(r.CutTop(goalSide, widget.Tight).Centre(), goalSide, goalSide), step)
	u.TextTop(r, text.Say(goalCaption), scene.Centre, widget.Small, u.Theme.Soft)
}
