package player

import (
	"math"

	"ringcube/cube"
)

// handPace is the time, in seconds, of a quarter turn by hand.
const handPace = 0.3

// dragUrgency is how many waiting legs a held layer counts for, since it cannot be shown until they are done.
const dragUrgency = 4

// A leg is a stretch of animation that the picture still owes.
type leg struct {
	state    cube.State
	move     cube.Move
	from, to float64 // the move's progress
	done     float64 // from 0 to 1
	light    float64 // the strength of the Spotlight as it begins, which it takes down
}

func (l *leg) frame() cube.Frame {
	return cube.Frame{State: l.state, Move: l.move, Progress: l.from + (l.to-l.from)*Ease(l.done)}
}

// catchUp spends time on the legs, and returns what is left of it. The longer
// the queue the faster it runs, so the picture is never far behind.
func (p *Player) catchUp(seconds float64) float64 {
	for len(p.lag) > 0 {
		l := &p.lag[0]
		waiting := float64(len(p.lag) - 1)
		if p.held.Move != (cube.Move{}) {
			waiting += dragUrgency
		}
		duration := handPace * math.Sqrt(math.Abs((l.to-l.from)*float64(l.move.Turns()))) / (1 + waiting)
		if left := (1 - l.done) * duration; seconds >= left {
			seconds -= left
			p.lag = p.lag[1:]
			continue
		}
		l.done += seconds / duration
		return 0
	}
	return seconds
}

// longestDetour is the most moves that Settle will animate; beyond it, it cuts.
const longestDetour = 64

// Settle brings the cursor to rest at its stop now, and leaves the way there
// to the picture.
func (p *Player) Settle() {
	stop := float64(p.Stop())
	if math.Abs(stop-p.cursor) > longestDetour {
		p.Seek(stop)
	}
	for p.cursor != stop {
		i, to := math.Floor(p.cursor), 1.0
		if stop < p.cursor {
			i, to = math.Ceil(p.cursor)-1, 0
		}
		move := int(i)
		p.lag = append(p.lag, leg{state: p.line.At(move), move: p.line.Moves[move], from: Ease(p.cursor - i), to: to})
		p.cursor = i + to
	}
	p.Pause()
}

// Turn makes a move by hand. Unless there is an Insert, any moves not yet played
// leave the timeline, and come back with Undo.
func (p *Player) Turn(m cube.Move) { p.turnFrom(m, 0) }

func (p *Player) turnFrom(m cube.Move, progress float64) {
	p.Settle()
	p.remember(m)
	p.lag = append(p.lag, leg{state: p.Position(), move: m, from: progress, to: 1})
	switch at := p.Stop(); {
	case p.Insert != nil:
		p.line = p.Insert(p.line, at, m)
	case p.line.Source.Faulty: // cutting it would lose text that is on no chip
		p.line = p.line.Spliced(at, at, m)
	default:
		p.line = p.line.branch(at, m)
	}
	p.cursor++
	p.Pause()
	p.held.State = p.Position()
}

// Hold shows a layer dragged to an angle, counted in turns of the move quarter.
func (p *Player) Hold(quarter cube.Move, angle float64) {
	p.Settle()
	if angle < 0 {
		quarter, angle = quarter.Inverse(), -angle
	}
	// Whole circles change nothing, and beyond a half turn the shorter way is the move.
	angle = math.Mod(angle, 4)
	if angle > 2.5 {
		quarter, angle = quarter.Inverse(), 4-angle
	}
	if angle >= 1.5 {
		quarter, angle = quarter.Times(2), angle/2
	}
	p.held = cube.Frame{State: p.Position(), Move: quarter, Progress: angle}
}

// commitAt is how far a drag must go to count: people let go early.
const commitAt = 0.3

// Release lets a held layer snap into place, making the move if it has gone far
// enough and keep is set.
func (p *Player) Release(keep bool) {
	held := p.held
	p.held = cube.Frame{}
	shown := held.Progress
	if len(p.lag) > 0 {
		shown = 0 // the picture never got to it
	}
	if keep && held.Progress >= commitAt {
		p.turnFrom(held.Move, shown)
	} else if shown > 0 {
		p.lag = append(p.lag, leg{state: held.State, move: held.Move, from: shown})
	}
	if shown > 0 {
		p.lag[len(p.lag)-1].light = heldLight(held)
	}
}
