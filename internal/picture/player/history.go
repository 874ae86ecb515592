package player

import (
	"slices"

	"ringcube/cube"
)

// A snapshot is a timeline to go back to.
type snapshot struct {
	line   *Timeline
	cursor int
	turn   cube.Move // the move that led away from it, if one did
}

func (p *Player) remember(turn cube.Move) {
	p.undo = append(p.undo, snapshot{p.line, p.stop(), turn})
	p.redo = nil
}

// Load replaces the timeline and pauses at its start.
func (p *Player) Load(t *Timeline) {
	p.remember(cube.Move{})
	p.restore(snapshot{line: t})
}

// Revise replaces the timeline with a better one from the same start, with no
// step of undo. It goes back to the start, unless the moves are the same.
func (p *Player) Revise(t *Timeline) {
	if !slices.Equal(t.Moves, p.line.Moves) {
		p.restore(snapshot{line: t})
	}
	p.line = t
}

// Replaced yields the timelines that Load has replaced and Undo can bring back,
// each with its cursor, the latest first.
func (p *Player) Replaced(yield func(line *Timeline, cursor int) bool) {
	for _, s := range slices.Backward(p.undo) {
		if s.turn == (cube.Move{}) && !yield(s.line, s.cursor) {
			return
		}
	}
}

// CanUndo reports whether there is a turn or a Load to take back.
func (p *Player) CanUndo() bool { return len(p.undo) > 0 }

// CanRedo reports whether there is an Undo to take back.
func (p *Player) CanRedo() bool { return len(p.redo) > 0 }

// Undo takes back the last turn or Load.
func (p *Player) Undo() { p.travel(&p.undo, &p.redo) }

// Redo takes back the last Undo.
func (p *Player) Redo() { p.travel(&p.redo, &p.undo) }

// travel goes to the top snapshot of one stack, and leaves the way back on the other.
func (p *Player) travel(from, to *[]snapshot) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	s := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, snapshot{p.line, p.stop(), s.turn.Inverse()})
	p.restore(s)
}

// restore goes to a snapshot: smoothly if it is the same position or one turn
// away, and otherwise by a cut.
func (p *Player) restore(s snapshot) {
	p.Settle()
	lag, here := p.lag, p.Position()
	p.line = s.line
	p.Seek(float64(s.cursor))
	switch back := s.turn.Inverse(); p.Position() {
	case here:
		p.lag = lag
	case here.Apply(back):
		lag = append(lag, leg{state: here, move: back, to: 1})
		p.lag = lag
	}
}
