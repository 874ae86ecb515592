package compare

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The screen's own controls.
const (
	pairingID     widget.ID = "pairing"
	repeatID      widget.ID = "repeat"
	differencesID widget.ID = "differences"
	arrowsID      widget.ID = "arrows"
)

const mostArrowsOnNet = 15

func (s *compareScreen) Draw(page scene.Rect) {
	u := s.env.UI
	s.drawTools(u.Panel(page.CutTop(84, widget.Gap), ""))
	if s.answer == nil {
		return
	}
	leader := s.Player()
	controls := u.Panel(page.CutBottom(56, widget.Gap), "")
	panel.PaceSlider(u, controls.CutRight(260, 24), leader)
	panel.Transport(u, controls.CutLeft(panel.TransportWidth(), 24), leader)
	panel.Scrubber(u, controls, leader)
	for side := range s.answer.halves {
		r := page.Cell(side, 2, 0, 1, widget.Gap)
		if &s.answer.halves[side] == s.answer.leader {
			s.drawHalf(r, side)
		} else {
			s.drawFollower(r, side)
		}
	}
	if s.fault != "" { // what is shown is for an earlier text
		u.Box(page, 0, u.Theme.Page.Fade(0.75))
	}
}

// drawFollower draws the half that keeps step with the other.
func (s *compareScreen) drawFollower(r scene.Rect, side int) {
	h, leader := &s.answer.halves[side], s.Player()
	cursor := leader.Cursor() - float64(h.delay)
	if leader.Still && leader.Moving() {
		cursor = math.Floor(cursor)
	}
	h.player.Seek(cursor)
	before := h.player.Cursor()
	s.drawHalf(r, side)
	if h.player.Cursor() != before { // its strip was clicked
		leader.Seek(h.player.Cursor() + float64(h.delay))
	}
}

func (s *compareScreen) drawTools(r scene.Rect) {
	u := s.env.UI
	row := r.CutTop(30, 6)
	for i := range pairings {
		p := &pairings[i]
		button := widget.Labelled(pairingID, p.label, p.tip).At(i).As(widget.Switch(p == s.pairing))
		if p == s.pairing {
			button.Tip = "" // it would cover the verdict
		}
		if u.Button(row.CutLeft(max(button.Width(), 58), 5), button) {
			s.pairing = p
		}
	}
	row.CutLeft(14, 0)
	u.Toggle(row.CutLeft(80, 0), widget.Labelled(repeatID, "Repeat", "Play each until it comes home (R)"), &s.repeat)
	if s.pairing.contrasts() && !s.repeat {
		differences := widget.Labelled(differencesID, "Differences", "Ring the stickers that end in different places")
		u.Toggle(row.CutRight(104, 5), differences, &s.showDifferences)
	}
	if !s.repeat {
		u.Toggle(row.CutRight(78, 5), widget.Labelled(arrowsID, "Arrows", "Draw each one's cycles"), &s.showArrows)
	}
	switch {
	case s.fault != "":
		u.Caption(s.fault, r, scene.Left, widget.Body, u.Theme.Bad)
	case s.answer != nil:
		u.Caption(s.answer.verdict(), r, scene.Left, scene.Font{Size: 16, Weight: scene.Medium}, u.Theme.Text)
	}
}

func (s *compareScreen) drawHalf(r scene.Rect, side int) {
	u, ans := s.env.UI, s.answer
	h := &ans.halves[side]
	r = u.Panel(r, "")
	if len(h.player.Timeline().Moves) > 0 {
		s.strips[side].Draw(s.env.Kit, r.CutBottom(58, 10), h.player)
	}
	title := r.CutTop(26, 2)
	title.CutLeft(u.Caption(text.Say(ans.pairing.titles[side]), title, scene.Left, widget.Title, u.Theme.Accent), 14)
	column := r.CutLeft(0.36*r.W, 6)
	net := view.NewNet(column.CutTop(min(0.8*column.W, 0.5*column.H), 12))

	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = !ans.repeat
	if s.showDifferences && ans.pairing.contrasts() && !ans.repeat {
		for _, home := range ans.differing().List() {
			look.Marks[home] = view.Mate
		}
	}
	arrows := 0
	if ans.pairing.id == document.Commutator && side == 1 {
		s.shade(&look, title)
	} else {
		u.Caption(h.cycleType(), title, scene.Right, widget.Body, u.Theme.Text)
		s.drawDials(column, side)
		arrows = s.addArrows(&look, side)
	}
	frame := h.player.Frame()
	r.H = min(r.H, 1.12*r.W)
	view.NewRings(r.Inset(-6, 0)).Draw(&u.Scene, frame, &look)
	if arrows > mostArrowsOnNet {
		look.Cycles = nil
	}
	net.Draw(&u.Scene, frame, &look)
}

// addArrows adds the cycle whose dial is pointed at, or else all of them, and returns the number of arrows.
func (s *compareScreen) addArrows(look *view.Look, side int) (arrows int) {
	hot := s.env.UI.Hot
	cycles := s.answer.halves[side].facts.Cycles
	alone := dialIDs[side].Has(hot) && hot.Index < len(cycles)
	for n, cycle := range cycles {
		if alone && n == hot.Index || !alone && s.showArrows && !s.answer.repeat {
			look.Cycles = append(look.Cycles, view.Cycle{Places: cycle, Colour: look.Theme.Cycle(n)})
			arrows += len(cycle)
		}
	}
	return arrows
}

// shade colours the stickers by which of A and B move them, with a key in r.
func (s *compareScreen) shade(look *view.Look, r scene.Rect) {
	u := s.env.UI
	a, b := s.answer.movedBy[0], s.answer.movedBy[1]
	for home := range look.Fill {
		look.Fill[home] = u.Theme.ControlHot
	}
	for _, part := range []struct {
		name   text.Phrase
		homes  []cube.Sticker
		colour scene.Colour
	}{
		{"both", (a & b).List(), style.Standard[cube.D]},
		{"only B", (b &^ a).List(), panel.BadEdge},
		{"only A", (a &^ b).List(), u.Theme.Bands[0].Mix(u.Theme.Panel, 0.3)},
	} {
		for _, home := range part.homes {
			look.Fill[home] = part.colour
		}
		r.CutRight(u.Caption(text.Say(part.name), r, scene.Right, widget.Body, u.Theme.Text), 6)
		u.Disc(r.CutRight(12, 14).Centre(), 6, part.colour)
	}
}

// cycleType lists the lengths of the cycles, writing a long run of one length as "3 (×6)".
func (h *half) cycleType() string {
	const longestRun = 4
	lengths := h.facts.CycleType
	if len(lengths) == 0 {
		return text.Say("the identity, of order 1")
	}
	var runs []string
	for len(lengths) > 0 {
		n := 1
		for n < len(lengths) && lengths[n] == lengths[0] {
			n++
		}
		if length := strconv.Itoa(lengths[0]); n > longestRun {
			runs = append(runs, length+" (×"+strconv.Itoa(n)+")")
		} else {
			runs = append(runs, slices.Repeat([]string{length}, n)...)
		}
		lengths = lengths[n:]
	}
	return text.Say("cycle type %s;  order %v", strings.Join(runs, ", "), text.Digits(h.facts.Order))
}
