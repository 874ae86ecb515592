package player

import (
	"math"

	"ringcube/cube"
)

// SlowPace is the fastest, in seconds a move, at which the eye can follow a turn's cycles.
const SlowPace = 0.6

// handover is the part of a move, at each end, over which the light passes to its neighbour.
const handover = 0.18

// A LitTurn is a move whose cycles are picked out, with a strength from 0 to 1.
type LitTurn struct {
	Before   cube.State
	Move     cube.Move
	Strength float64
}

// A Spotlight falls on one turn, or is passing between two.
type Spotlight [2]LitTurn

// Spotlight returns the light for the Frame. It falls on a turn that is slow, paused or dragged.
func (p *Player) Spotlight() Spotlight {
	f := p.Frame()
	turn := LitTurn{Before: f.State, Move: f.Move}
	switch {
	case p.Moving() && p.Still:
	case len(p.lag) > 0:
		turn.Strength = p.lag[0].light * (1 - Ease(p.lag[0].done))
	case p.held.Move != cube.Move{}:
		turn.Strength = heldLight(f)
	case !p.Moving():
		turn.Strength = 1 // at rest there is no move to light
	case p.pace() >= SlowPace:
		from := math.Floor(min(p.setOff, p.cursor, p.goal))
		to := math.Ceil(max(p.setOff, p.cursor, p.goal))
		return p.line.Spotlight(p.cursor, from, to)
	}
	return Spotlight{turn}
}

// heldLight comes up as a layer is first pulled away.
func heldLight(f cube.Frame) float64 {
	const fullAt = 0.08 // of the move
	return Ease(min(f.Progress/fullAt, 1))
}

// Spotlight returns the light at a cursor, in slow play of the stretch from one cursor to another.
// It rises at the start and falls at the end. In between it never lifts, but passes from move to move.
func (t *Timeline) Spotlight(cursor, from, to float64) (light Spotlight) {
	if cursor <= from || cursor >= to {
		return light
	}
	lit := func(move int, strength float64) LitTurn { return LitTurn{t.At(move), t.Moves[move], strength} }
	move := int(cursor)
	join := math.Round(cursor)
	strength := Ease(min(math.Abs(cursor-join)/handover, 1))
	if join <= from || join >= to {
		return Spotlight{lit(move, strength)}
	}
	neighbour := 2*int(join) - 1 - move
	return Spotlight{lit(move, (1+strength)/2), lit(neighbour, (1-strength)/2)}
}
