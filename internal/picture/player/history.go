package player

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A snapshot is a timeline to go back to.
type snapshot struct {
	line   *Timeline
	cursor int
	turn   cube.Move // the move that led away from it, if one did
	edited bool      // what led away from it was a change to its own moves
}

func (p *Player) remember(turn cube.Move) {
	p.undo = append(p.undo, snapshot{line: p.line, cursor: p.Stop(), turn: turn})
	p.redo = nil
}

// Load replaces the timeline and pauses at its start.
func (p *Player) Load(t *Timeline) {
	p.remember(cube.Move{})
	p.restore(snapshot{line: t})
}

// Edit puts up a changed timeline, paused after some of its moves.
func (p *Player) Edit(t *Timeline, cursor int) {
	p.remember(cube.Move{})
	p.undo[len(p.undo)-1].edited = true
	p.Amend(t, cursor)
}

// Amend is Edit as a part of the last step of undo.
func (p *Player) Amend(t *Timeline, cursor int) { p.restore(snapshot{line: t, cursor: cursor}) }

// Glide pauses after some moves, and shows the way there if it is one turn.
func (p *Player) Glide(cursor int) { p.Amend(p.line, cursor) }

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
		if s.turn == (cube.Move{}) && !s.edited && !yield(s.line, s.cursor) {
			return
		}
	}
}

// LedTo reports whether a timeline is the current one, or one that Undo can bring back.
func (p *Player) LedTo(line *Timeline) bool {
	return p.line == line || slices.ContainsFunc(p.undo, func(s snapshot) bool { return s.line == line })
}

// CanUndo reports whether there is a turn, a Load or an Edit to take back.
func (p *Player) CanUndo() bool { return len(p.undo) > 0 }

// CanRedo reports whether there is an Undo to take back.
func (p *Player) CanRedo() bool { return len(p.redo) > 0 }

// Undo takes back the last turn, Load or Edit.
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
	*to = append(*to, snapshot{p.line, p.Stop(), s.turn.Inverse(), s.edited})
	p.restore(s)
}

// restore goes to a snapshot: smoothly if it is the same position or one turn
// away, and otherwise by a cut.
func (p *Player) restore(s snapshot) {
	p.Settle()
	lag, here := p.lag, p.Position()
	p.line = s.line
	p.Seek(float64(s.cursor))
	if p.Position() == here {
		p.lag = lag
		return
	}
	// The snapshot's own turn comes first, as it knows which way a half turn went.
	for _, m := range slices.Concat(cube.Moves{s.turn.Inverse()}, everyMove) {
		if here.Apply(m) == p.Position() {
			lag = append(lag, leg{state: here, move: m, to: 1})
			p.lag = lag
			return
		}
	}
}

var everyMove = func() (moves cube.Moves) {
	for _, m := range algebra.Quarters {
		moves = append(moves, m, m.Inverse(), m.Times(2))
	}
	return moves
}()
