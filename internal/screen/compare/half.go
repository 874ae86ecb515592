package compare

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The proportions of a half, which has the net over the dials, and the rings beside them.
const (
	columnShare = 0.36 // of the width, for the net and the dials
	netShare    = 0.5  // of the height, at most
	// Heights to a unit of width: with more room than this, a picture stays at the top.
	netAspect, ringsAspect = 0.8, 1.12
)

// mostArrowsOnNet is as many as can be followed there.
const mostArrowsOnNet = 15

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

func (s *compareScreen) drawHalf(r scene.Rect, side int) {
	u, ans := s.env.UI, s.answer
	h := &ans.halves[side]
	r = u.Panel(r, "")
	if len(h.player.Timeline().Moves) > 0 {
		s.strips[side].Draw(s.env.Kit, r.CutBottom(panel.StripHeight, widget.Gap), h.player)
	}
	title := r.CutTop(widget.Title.Leading(), 0)
	u.LabelLeft(&title, text.Say(ans.pairing.titles[side]), widget.Title, u.Theme.Accent)
	column := r.CutLeft(columnShare*r.W, 0)
	net := column.CutTop(min(netAspect*column.W, netShare*column.H), widget.Gap)
	rings := r.CutTop(min(r.H, ringsAspect*r.W), 0)
	rings.W += widget.Tight // the rings are round, and can reach into the margin

	look := s.look()
	if ans.pairing.id == document.Commutator && side == 1 {
		shades := ans.shades(u.Theme)
		paint(&look, shades)
		drawKey(u, title, shades)
	} else {
		u.LabelRight(&title, h.cycleType(), widget.Body, u.Theme.Text)
		s.drawDials(column, side)
		look.Cycles = s.arrowedCycles(side)
	}
	frame := h.player.Frame()
	view.NewRings(rings).Draw(&u.Scene, frame, &look)
	if countArrows(look.Cycles) > mostArrowsOnNet {
		look.Cycles = nil
	}
	view.NewNet(net).Draw(&u.Scene, frame, &look)
}

// look is what the pictures of both halves have in common.
func (s *compareScreen) look() view.Look {
	ans := s.answer
	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = !ans.repeat
	if s.showDifferences && ans.pairing.contrasts() && !ans.repeat {
		for _, home := range ans.differing().List() {
			look.Marks[home] = view.Mate
		}
	}
	return look
}

// arrowedCycles returns the cycle whose dial is pointed at, or else all of them if arrows are on.
func (s *compareScreen) arrowedCycles(side int) []view.Cycle {
	u := s.env.UI
	var cycles []view.Cycle
	for n, places := range s.answer.halves[side].facts.Cycles {
		cycle := view.Cycle{Places: places, Colour: u.Theme.Cycle(n)}
		if u.Hot == dialIDs[side].At(n) {
			return []view.Cycle{cycle}
		}
		if s.showArrows && !s.answer.repeat {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

func countArrows(cycles []view.Cycle) (arrows int) {
	for _, cycle := range cycles {
		arrows += len(cycle.Places)
	}
	return arrows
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
		length := strconv.Itoa(lengths[0])
		if n > longestRun {
			runs = append(runs, length+" (×"+strconv.Itoa(n)+")")
		} else {
			runs = append(runs, slices.Repeat([]string{length}, n)...)
		}
		lengths = lengths[n:]
	}
	return text.Say("cycle type %s;  order %v", strings.Join(runs, ", "), text.Digits(h.facts.Order))
}
