package mycube

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/slip"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the rescue.
const (
	rescueOnID  widget.ID = "rescue.on"
	wholeCubeID widget.ID = "rescue.whole"
	neverMindID widget.ID = "rescue.cancel"
)

const (
	rescueShare = 0.3  // of the page's width, for its words
	netShare    = 0.38 // of their column's height
)

func (s *myCubeScreen) drawRescue(page scene.Rect) {
	r := s.rescue
	card := page.CutRight(rescueShare*page.W, widget.Gap)
	found, ok := r.found()
	if ok {
		look := r.drawFound(page, found)
		drawNet(s.env.UI, card.CutTop(netShare*card.H, widget.Gap), cube.Frame{State: found.Position}, &look)
		s.drawVerdict(card, s.offeringRescue(r.foundVerdict(found)))
		return
	}
	p := &r.painter
	look := r.handleBrush()
	p.drawSolid(page.CutLeft(viewsShare*(page.W+card.W), widget.Gap), &look)
	p.drawFacePanel(page, "Find it by the centres, however you were holding the cube.", &look)
	drawNet(s.env.UI, card.CutTop(netShare*card.H, widget.Gap), cube.Frame{}, &look)
	s.drawVerdict(card, s.offeringRescue(r.askingVerdict()))
}

// handleBrush lets the face be painted, and returns how the cube then looks.
func (r *rescue) handleBrush() view.Look {
	before := r.draft.sheet
	r.painter.handleBrush()
	r.refused = r.refused && r.draft.sheet == before
	r.painter.turnToFace()
	return r.painter.look()
}

func (r *rescue) drawFound(page scene.Rect, found slip.Slip) view.Look {
	k := r.guide.kit
	colours := r.guide.line().Colours
	var held [6]cube.Face
	for _, f := range algebra.Faces {
		held[f] = colours[found.Position.At(algebra.CentreOf(f)).Face()]
	}
	look := k.Look(colours)
	drawHeld(k, page, cube.Frame{State: found.Position}, held, &look)
	return look
}

// A rescueVerdict also has the label of the button that goes on.
type rescueVerdict struct {
	verdict
	onward string
}

func (r *rescue) askingVerdict() rescueVerdict {
	theme := r.guide.kit.UI.Theme
	how := text.Say("The picture shows this face as it should be. " +
		"Paint the stickers that differ on your cube, if any do.")
	v := tell(text.Say("Show me one face"), theme.Text, text.Say("Do not turn any layer now."), how)
	switch {
	case r.refused:
		v = tell(text.Say("No single slip explains this"), theme.Bad,
			text.Say("Check the grip and the nine colours. If they are right, there was more than one slip, "+
				"or it was over %d moves ago: paint the whole cube, and get a new solution.", slip.Reach))
	case r.shown > 0:
		v = tell(text.Say("One more face"), theme.Text,
			text.Say("%d explanations still fit. Another face will tell them apart.", r.search.Fitting()), how)
	}
	return rescueVerdict{v, text.Say("My face looks like this")}
}

func (r *rescue) foundVerdict(found slip.Slip) rescueVerdict {
	way, _, _ := r.wayBack(found)
	check := text.Say("Hold your cube as in the picture, and check that the two agree.")
	v := tell(r.words(found).String(), r.guide.kit.UI.Theme.Good, check)
	if len(way) == 0 {
		return rescueVerdict{v, text.Say("Go on with the solution")}
	}
	return rescueVerdict{v, text.Say("Lead me back (%d moves)", panel.Length(way))}
}

func (s *myCubeScreen) rescueActions(v rescueVerdict) (onward, whole, cancel widget.Action) {
	ready := s.rescue.draft.sheet.Done(s.rescue.draft.face())
	onward.Control = widget.Control{ID: rescueOnID, Label: v.onward, Style: widget.Primary}.If(ready)
	onward.Do = s.goOnWithRescue
	whole.Control = widget.Labelled(wholeCubeID, "Paint the whole cube instead", "For more than one slip")
	whole.Do = s.paintTheWholeCube
	cancel.Control = widget.Labelled(neverMindID, "Never mind", "Back to the guide (Esc)").As(widget.Bare)
	cancel.Do = func() { s.rescue = nil }
	return onward, whole, cancel
}

func (s *myCubeScreen) offeringRescue(v rescueVerdict) verdict {
	onward, whole, cancel := s.rescueActions(v)
	return v.offering(func(r *scene.Rect) {
		offer := func(a widget.Action, height, gap float64) {
			if s.env.UI.Button(r.CutBottom(height, gap), a.Control) {
				a.Do()
			}
		}
		offer(cancel, widget.ButtonRow, widget.Tight)
		offer(whole, widget.ButtonRow, widget.Gap)
		offer(onward, widget.LargeButton, widget.Gap)
	})
}
