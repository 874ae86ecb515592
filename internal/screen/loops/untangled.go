package loops

import (
	"math"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls under the loops.
const (
	untangleID widget.ID = "untangle"
	piecesID   widget.ID = "pieces"
	againID    widget.ID = "again"
	runID      widget.ID = "run"
	resetID    widget.ID = "reset"
	loopID     widget.ID = view.LoopTarget
)

const (
	sourceShare     = 0.36 // of the width, for the cube or the cards
	untangleSeconds = 1.6
	repeatSeconds   = 1.2 // each time, unless that would make the way home longer than
	homeSeconds     = 25
)

// showsPieces reports whether the loops are those of pieces.
func (s *loopsScreen) showsPieces() bool { return s.pieces && s.shown.a.HasPieces() }

func (s *loopsScreen) loops() []loops.Loop {
	if s.showsPieces() {
		return s.shown.a.PieceLoops()
	}
	return s.shown.a.Loops()
}

func (s *loopsScreen) repeat(by int) {
	if s.env.Cue.Veiled {
		return
	}
	order := float64(s.shown.a.Order())
	if s.times.At == order && by > 0 {
		s.times.Set(0)
	}
	from := s.times.Goal
	if math.Abs(from-s.times.At) > 2 { // it was running home
		from = math.Round(s.times.At)
	}
	s.times.Goal = min(max(from+float64(by), 0), order)
	s.untangle.Set(1)
}

func (s *loopsScreen) runOrPause() {
	if s.times.Moving() {
		s.times.Goal = math.Ceil(s.times.At)
		return
	}
	s.repeat(1)
	if !s.env.Cue.Veiled {
		s.times.Goal = float64(s.shown.a.Order())
	}
}

func (s *loopsScreen) drawUntangled(page scene.Rect) {
	u, k := s.env.UI, s.env.Kit
	s.untangle.Advance(k, untangleSeconds)
	seconds := repeatSeconds
	if s.times.Goal-s.times.At > 1 {
		seconds = min(seconds, homeSeconds/float64(s.shown.a.Order()))
	}
	s.times.Advance(k, seconds)
	s.drawControls(u.Panel(page.CutBottom(widget.PanelHeight(widget.ButtonRow), widget.Gap), ""))

	defer k.Figure()()
	picture := view.Loops{Perm: s.shown.a.Perm, Loops: s.loops(), Times: s.times.At, Tangle: 1 - s.untangle.At}
	look := k.Look(k.Scheme.Home)
	if loopID.Has(u.Hot) && u.Hot.Index < len(picture.Loops) {
		look.Pointed = picture.Loops[u.Hot.Index].Set()
	}
	source := page.CutLeft(sourceShare*page.W, widget.Gap)
	if s.showsPieces() && !s.env.Cue.Veiled {
		s.drawSums(page.CutBottom(sumsHeight, widget.Gap))
	}
	r := u.Panel(page, "")
	if s.shown.a.OfCube {
		rings := s.drawCube(source, look, picture.Loops)
		picture.Origin = func(place int) scene.Point {
			at, _ := rings.Locate(cube.Sticker(place), cube.Move{}, 0)
			return at
		}
	} else {
		picture.Origin = s.drawCards(source, &look).Locate
	}
	s.drawSummary(&r, picture.Loops)
	picture.Draw(&u.Scene, r, &look)
}

// drawSummary says what the loops add up to, and cuts that off the top of r.
func (s *loopsScreen) drawSummary(r *scene.Rect, all []loops.Loop) {
	u, a := s.env.UI, &s.shown.a
	var cycles, periods []string
	for _, loop := range all {
		cycles = append(cycles, a.Notation(loop))
		periods = append(periods, strconv.Itoa(loop.Period()))
	}
	title := strings.Join(cycles, "  ")
	if !a.OfCube {
		title = a.String()
	}
	if widget.Body.Width(title) > r.W {
		title = text.Say("%d loops", len(all))
	}
	order := text.Say("Each comes home at its own pace (%v), and all together after %v, which is the order.",
		text.Join("%v, %v", periods...), text.Digits(a.Order()))
	switch len(all) {
	case 0:
		title = text.Say("Nothing moves")
		order = text.Say("This is the identity, of order 1.")
	case 1:
		order = text.Say("It comes home after %v repeats, which is the order.", text.Digits(a.Order()))
	}
	writeLine(u, r, title, widget.Title, u.Theme.Text)
	writeLine(u, r, s.env.Result(order), widget.Body, u.Theme.Soft)
	if a.Impossible != "" && !s.env.Cue.Veiled {
		u.TextTop(r, text.Say("No turns can make this: %v.", a.Impossible), scene.Left, widget.Body, u.Theme.Bad)
	}
}

func (s *loopsScreen) drawControls(row scene.Rect) {
	const sliderWidth = 110
	u, a := s.env.UI, &s.shown.a
	if a.OfCube {
		s.drawPiecesSwitch(&row)
	}
	u.LabelLeft(&row, text.Say("Untangle"), widget.Body, u.Theme.Soft)
	track := row.CutLeft(sliderWidth, widget.Pad).Inset(widget.Tight, 0)
	if at, held := u.Slider(track, untangleID, s.untangle.At, u.Theme.Accent); held {
		s.untangle.Set(at)
	}
	free := a.Order() > 1 && !s.env.Cue.Veiled
	run := widget.Labelled(runID, "Until home", "Repeat until it comes home (Space)").If(free)
	if s.times.Goal-s.times.At > 1 {
		run = widget.Labelled(runID, "Pause", "Space")
	}
	run.Alternatives = []text.Phrase{"Until home", "Pause"}
	if u.ButtonRight(&row, run) {
		s.runOrPause()
	}
	if u.ButtonRight(&row, widget.Labelled(againID, "Once more", "Make it again (→)").As(widget.Primary).If(free)) {
		s.repeat(1)
	}
	if u.ButtonRight(&row, widget.Labelled(resetID, "Start", "").If(s.times.At > 0)) {
		s.times = panel.Glide{}
	}
}

func (s *loopsScreen) drawPiecesSwitch(row *scene.Rect) {
	u := s.env.UI
	pieces := widget.Labelled(piecesID, "Pieces", "Whole pieces, with their twists and flips (P)").At(1)
	if !s.shown.a.HasPieces() {
		pieces = widget.Labelled(piecesID, "Pieces", "This permutation takes pieces apart").At(1).If(false)
	}
	if u.ButtonLeft(row, widget.Labelled(piecesID, "Stickers", "").As(widget.Switch(!s.showsPieces()))) {
		s.pieces = false
	}
	if u.ButtonLeft(row, pieces.As(widget.Switch(s.showsPieces()))) {
		s.pieces = true
	}
	row.CutLeft(widget.Gap, 0)
}
