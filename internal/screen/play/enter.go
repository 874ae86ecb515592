package play

import (
	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/paint"
	"ringcube/internal/study/script"
)

// enter puts the field's text on the timeline, and then does next, unless that is nil.
//
// New moves go on from the cube as it will be, so a scramble and a solution can be entered one after
// the other. A correction of the text last entered takes the place of what that made.
func (s *playScreen) enter(next func()) {
	typed := s.entry.Text
	before := s.player.Timeline()
	played := s.player.Stop()
	base, from := before, played
	if s.player.Playing() && before.Kind == player.Typed {
		from = len(before.Moves)
	}
	corrects := s.entry.Corrects()
	if corrects {
		base, from = s.entered, 0
	}
	use := func(reading *cube.Reading) func() {
		line := typedTimeline(reading, typed, base, from)
		made, agreed := line, 0
		if corrects && base.Source.Moves != "" && before.Source == base.Source {
			line = line.WithHandTurnsOf(before)
			agreed = commonStart(line.Moves, before.Moves[:played])
		}
		return func() {
			if reading.HasStart || len(reading.Moves) > 0 || corrects {
				s.load(line)
				s.entered = made
				s.entry.OfferCorrection()
				s.playFrom(agreed)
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
