package play

import (
	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/paint"
	"ringcube/internal/study/script"
)

// entered is what the text in the field made.
type entered struct {
	own    *player.Timeline // by itself
	loaded *player.Timeline // with any turns by hand that a correction kept
}

// enter puts the field's text on the timeline, and then does next, unless that is nil.
//
// New moves go on from the cube as it will be, so a scramble and a solution can be entered one after
// the other. A correction of the text last entered takes the place of what that made.
func (s *playScreen) enter(next func()) {
	typed := s.entry.Text
	current := s.player.Timeline()
	played := s.player.Stop()
	origin, after := current, played
	corrects := s.entry.Corrects()
	switch {
	case corrects:
		origin, after = s.entered.own, 0
	case s.player.Playing() && current.Kind == player.Typed:
		after = len(current.Moves)
	}
	onlyTurnedSince := corrects && origin.Source.Moves != "" && current.Source == origin.Source

	use := func(reading *cube.Reading) func() {
		own := typedTimeline(reading, typed, origin, after)
		line, unchanged := own, 0
		if onlyTurnedSince {
			line = own.WithHandTurnsOf(current)
			unchanged = commonStart(line.Moves, current.Moves[:played])
		}
		return func() {
			if reading.HasStart || len(reading.Moves) > 0 || corrects {
				s.load(line)
				s.entered = entered{own, line}
				s.entry.OfferCorrection()
				s.playFrom(unchanged)
			}
			if next != nil {
				next()
			}
		}
	}
	mend := func(painting cube.Painting) {
		s.env.Open(&document.MyCube{Stickers: document.StickersOf(paint.SheetOf(painting))})
	}
	s.entry.Read(use, mend)
}

// forgetUndoneEntry stops taking changes to the field as a correction once Undo has taken back what it made.
func (s *playScreen) forgetUndoneEntry() {
	if s.entered.loaded != nil && !s.player.LedTo(s.entered.loaded) {
		s.entered = entered{}
		s.entry.WithdrawCorrection()
	}
}

// typedTimeline plays a text from its own position if it has one, and else after some moves of another timeline.
func typedTimeline(reading *cube.Reading, typed string, base *player.Timeline, from int) *player.Timeline {
	line := player.OfReading(reading, base.At(from), base.Colours)
	if reading.HasStart {
		return line
	}
	line.Source.SetUp = base.SetUpAfter(from)
	if len(typed) <= script.MostBytes && line.Editable() {
		line.Source.Moves = typed
		line.Source.Covers = len(line.Moves)
	}
	return line
}

func commonStart(a, b cube.Moves) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func (s *playScreen) playFrom(move int) {
	if move > 0 {
		s.player.Seek(float64(move))
	}
	if move < len(s.player.Timeline().Moves) {
		s.player.Play()
	}
}
