package practice

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/practice"
	"ringcube/internal/ui/primer"
)

func (s *practiceScreen) Save() document.Part {
	work := &document.Practice{Set: s.set.ID, Records: s.records}
	if s.dealt == nil {
		return work
	}
	work.Case = s.dealt.ID
	work.Scramble = document.Moves(s.dealt.scramble)
	work.Stage = s.stage
	if line := s.views.Player.Timeline(); s.stage != document.Revealed && line.Kind == player.ByHand {
		work.Attempt = document.Moves(line.Moves)
	}
	return work
}

func (s *practiceScreen) Restore(part document.Part) {
	work := part.(*document.Practice)
	s.dealing.Cancel()
	s.set = practice.Find(work.Set)
	s.records = work.Records
	s.dealt = nil
	if c := s.set.Case(work.Case); c != nil {
		s.take(c, cube.Moves(work.Scramble))
	}
	switch {
	case s.dealt == nil:
	case work.Stage == document.Revealed:
		s.reveal()
	default:
		if work.Stage == document.Solved {
			s.stage = work.Stage
		}
		attempt := algebra.Stage{Moves: cube.Moves(work.Attempt)}
		s.views.Player.Revise(player.NewTimeline(player.ByHand, s.dealt.start, primer.WhiteFirst, attempt))
		s.views.Player.ToEnd()
	}
}
