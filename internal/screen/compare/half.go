package compare

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The proportions of a half, which has the cube over the net, the rings beside them, and the loops below.
const (
	columnShare = 0.42 // of the width, for the cube and the net
	loopsShare  = 0.4  // of the height
)

// inStep draws something of a half, whose player, unless it is the leader, keeps step with that.
func (s *compareScreen) inStep(side int, draw func()) {
	h, leader := &s.answer.halves[side], s.Player()
	if h == s.answer.leader {
		draw()
		return
	}
	cursor := leader.Cursor() - float64(h.delay)
	if leader.Still && leader.Moving() {
		cursor = math.Floor(cursor)
	}
	h.player.Seek(cursor)
	before := h.player.Cursor()
	draw()
	if h.player.Cursor() != before { // its strip was clicked
		leader.Seek(h.player.Cursor() + float64(h.delay))
	}
}

func (s *compareScreen) drawHalf(r scene.Rect, side int) {
	u, ans := s.env.UI, s.answer
	h := &ans.halves[side]
	defer s.env.Figure()()
	if r.Contains(u.Event.At) {
		s.pickWitness(h.player.Frame())
	}
	r = u.Panel(r, "")
	title := r.CutTop(widget.Title.Leading(), 0)
	u.LabelLeft(&title, text.Say(ans.pairing.titles[side]), widget.Title, u.Theme.Accent)
	if ans.pairing.id == document.Commutator && side == 1 {
		s.drawShared(r)
		return
	}
	if len(h.player.Timeline().Moves) > 0 {
		s.strips[side].Draw(s.env.Kit, r.CutBottom(panel.StripHeight, widget.Tight), h.player)
	}
	u.LabelRight(&title, s.env.Result(h.tally(ans.repeat)), widget.Body, u.Theme.Text)
	look := s.look(side)
	if !s.env.Cue.Veiled {
		s.drawLoops(r.CutBottom(loopsShare*min(r.H, r.W), widget.Tight), side, &look)
	}
	drawCube(u, r, h.player.Frame(), &look)
}

// drawCube draws the cube over the net, and the rings beside them; or in a tall room, all that on its side.
func drawCube(u *widget.UI, r scene.Rect, frame cube.Frame, look *view.Look) {
	var solid, net scene.Rect
	if r.H > r.W {
		net = r.CutTop(columnShare*r.W, widget.Tight)
		solid = net.CutLeft(net.H, 0)
	} else {
		net = r.CutLeft(columnShare*r.W, widget.Tight)
		solid = net.CutTop(net.H/2, 0)
	}
	view.NewSolid(solid, view.Corner).Draw(&u.Scene, frame, look)
	view.NewNet(net).Draw(&u.Scene, frame, look)
	view.NewRings(r).Draw(&u.Scene, frame, look)
}

// times returns how often the sequence has been made.
func (h *half) times() float64 { return h.player.Cursor() / float64(max(h.once, 1)) }

// look brings out one thing: the loop pointed at, the witness, the differences, or else all the loops.
func (s *compareScreen) look(side int) view.Look {
	u, ans := s.env.UI, s.answer
	h := &ans.halves[side]
	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = !ans.repeat
	witness, hasWitness := s.witness()
	switch {
	case loopIDs[side].Has(u.Hot) && u.Hot.Index < len(h.loops):
		look.Pointed = h.loops[u.Hot.Index].Set()
	case hasWitness:
		look.Marks[witness] = view.Lit
		look.Notes[witness] = "★"
		look.FadeAllBut(algebra.SetOf(witness))
	case s.env.Cue.Veiled:
	case s.showDifferences && ans.pairing.contrasts() && !ans.repeat:
		look.FadeAllBut(ans.differing())
	default:
		look.LightLoops(h.loops, cube.State{})
	}
	return look
}

// tally gives the order or, in a repeat, says how many loops are home.
func (h *half) tally(repeating bool) string {
	order := text.Digits(h.perm.Order())
	if len(h.loops) == 0 {
		return text.Say("the identity, of order 1")
	}
	if !repeating {
		return text.Say("%d loops; order %v", len(h.loops), order)
	}
	made, home := int(h.times()), 0
	for _, loop := range h.loops {
		home += count(made%loop.Period() == 0)
	}
	return text.Say("Played %v× of %v: %d of %d loops home", text.Digits(made), order, home, len(h.loops))
}

func (s *compareScreen) drawLoops(r scene.Rect, side int, look *view.Look) {
	h := &s.answer.halves[side]
	picture := view.Loops{Perm: h.perm, Loops: h.loops, Times: h.times(), Target: string(loopIDs[side])}
	picture.Draw(&s.env.UI.Scene, r, look)
}
