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

// advance moves the picture of the loops on to the present, and returns it with its look.
func (s *loopsScreen) advance() (view.Loops, view.Look) {
	u, k := s.env.UI, s.env.Kit
	s.untangle.Advance(k, untangleSeconds)
	seconds := repeatSeconds
	if s.times.Goal-s.times.At > 1 {
		seconds = min(seconds, homeSeconds/float64(s.shown.a.Order()))
	}
	s.times.Advance(k, seconds)
	picture := view.Loops{Perm: s.shown.a.Perm, Loops: s.loops(), Times: s.times.At, Tangle: 1 - s.untangle.At}
	look := k.Look(k.Scheme.Home)
	if loopID.Has(u.Hot) && u.Hot.Index < len(picture.Loops) {
		look.Pointed = picture.Loops[u.Hot.Index].Set()
	}
	return picture, look
}

func placesOn(rings view.Rings) func(place int) scene.Point {
	return func(place int) scene.Point {
		at, _ := rings.Locate(cube.Sticker(place), cube.Move{}, 0)
		return at
	}
}

func (s *loopsScreen) drawUntangled(page scene.Rect) {
	u := s.env.UI
	s.drawControls(u.Panel(page.CutBottom(widget.PanelHeight(widget.ButtonRow), widget.Gap), ""))
	defer s.env.Figure()()
	picture, look := s.advance()
	source := page.CutLeft(sourceShare*page.W, widget.Gap)
	if s.showsPieces() && !s.env.Cue.Veiled {
		s.drawSums(page.CutBottom(sumsHeight, widget.Gap))
	}
	r := u.Panel(page, "")
	if s.shown.a.OfCube {
		picture.Origin = placesOn(s.drawCube(source, look, picture.Loops))
	} else {
		picture.Origin = s.drawCards(source, &look).Locate
	}
	s.drawSummary(&r, picture.Loops)
	picture.Draw(&u.Scene, r, &look)
}

// drawSummary says what the loops add up to, and cuts that off the top of r.
func (s *loopsScreen) drawSummary(r *scene.Rect, all []loops.Loop) {
	u, a := s.env.UI, &s.shown.a
	title, order := s.summary(all, r.W)
	writeLine(u, r, title, widget.Title, u.Theme.Text)
	writeLine(u, r, s.env.Result(order), widget.Body, u.Theme.Soft)
	if a.Impossible != "" && !s.env.Cue.Veiled {
		u.TextTop(r, text.Say("No turns can make this: %v.", a.Impossible), scene.Left, widget.Body, u.Theme.Bad)
	}
}

// summary names the loops, if that fits in a width, and says what their order is.
func (s *loopsScreen) summary(all []loops.Loop, width float64) (title, order string) {
	a := &s.shown.a
	var cycles, periods []string
	for _, loop := range all {
		cycles = append(cycles, a.Notation(loop))
		periods = append(periods, strconv.Itoa(loop.Period()))
	}
	title = strings.Join(cycles, "  ")
	if !a.OfCube {
		title = a.String()
	}
	if widget.Body.Width(title) > width {
		title = text.Say("%d loops", len(all))
	}
	order = text.Say("Each comes home at its own pace (%v), and all together after %v, which is the order.",
		text.Join("%v, %v", periods...), text.Digits(a.Order()))
	switch len(all) {
	case 0:
		title = text.Say("Nothing moves")
		order = text.Say("This is the identity, of order 1.")
	case 1:
		order = text.Say("It comes home after %v repeats, which is the order.", text.Digits(a.Order()))
	}
	return title, order
}
