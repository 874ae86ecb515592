package cube

import (
	"cmp"
	"strconv"
)

// A stager cuts a sequence into stages as its comments and line numbers go by.
// Each method takes the number of moves so far.
type stager struct {
	cuts     []cut
	done     int    // moves that are in a stage
	numbered string // the name that the last line number gives
}

type cut struct {
	name string
	end  int
}

func (s *stager) cut(end int, name string) {
	if end > s.done {
		s.cuts, s.done = append(s.cuts, cut{name, end}), end
	}
}

func (s *stager) comment(moves int, words string) { s.cut(moves, cmp.Or(words, s.numbered)) }

func (s *stager) number(moves, n int) {
	if s.numbered == "" && s.cuts == nil {
		s.cut(moves, "Setup")
	}
	s.cut(moves, s.numbered)
	s.numbered = "Stage " + strconv.Itoa(n)
}

// divide returns the stages of the whole sequence, or nil if nothing cut it.
func (s *stager) divide(moves Moves) []Stage {
	if len(moves) == 0 || s.cuts == nil && s.numbered == "" {
		return nil
	}
	s.cut(len(moves), s.numbered)
	stages, start := make([]Stage, len(s.cuts)), 0
	for i, c := range s.cuts {
		stages[i], start = Stage{c.name, moves[start:c.end:c.end]}, c.end
	}
	return stages
}
