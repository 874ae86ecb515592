package play

import (
	"slices"

	"ringcube/internal/document"
	"ringcube/internal/picture/player"
)

// How much of what Undo can bring back lasts to the next run. The latest timeline always does.
const (
	mostEarlier      = 10
	mostEarlierMoves = 10_000
)

func (s *playScreen) Save() document.Part {
	s.followPreferences()
	line := s.player.Timeline()
	work := &document.Play{
		Timeline: document.Timeline{Line: line, Cursor: s.player.Cursor()},
		Typed:    s.entry.Pending(),
		Goal:     s.goal.save(),
	}
	if s.player.Playing() && line.Kind == player.Scramble {
		work.Timeline.Cursor = float64(len(line.Moves))
	}
	moves := 0
	for earlier, cursor := range s.player.Replaced {
		if len(work.Earlier) == mostEarlier || moves > mostEarlierMoves {
			break
		}
		moves += len(earlier.Moves)
		work.Earlier = append(work.Earlier, document.Timeline{Line: earlier, Cursor: float64(cursor)})
	}
	return work
}

// Restore goes on top of the cube that is here, which Undo brings back.
func (s *playScreen) Restore(part document.Part) {
	work := part.(*document.Play)
	for _, earlier := range slices.Backward(work.Earlier) {
		s.take(earlier)
	}
	s.take(work.Timeline)
	if work.Goal != nil {
		s.goal.restore(work.Goal)
	}
	if work.Playing {
		s.player.Play()
	}
	if work.Typed != "" {
		s.entry.Set(work.Typed)
	}
}

func (s *playScreen) take(t document.Timeline) {
	if s.begun {
		s.load(t.Line)
	} else {
		s.player.Revise(t.Line)
	}
	s.begun = true
	s.player.Seek(t.Cursor)
}
