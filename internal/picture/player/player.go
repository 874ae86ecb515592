package player

import (
	"math"

	"ringcube/cube"
)

// The range of Player.Pace, and its first value.
const (
	Fastest     = 0.05
	Slowest     = 10.0
	DefaultPace = 1.0
)

// A Player moves a cursor along a timeline.
//
// A turn by hand takes effect at once, so none is ever lost; it is the picture
// that lags, and hurries to catch up.
type Player struct {
	Pace  float64 // seconds a move, in playback
	Still bool    // cut from position to position, for those troubled by motion
	// Insert, if set, makes a turn by hand: it returns the timeline with a move put in at an index.
	Insert func(line *Timeline, at int, m cube.Move) *Timeline

	line         *Timeline
	cursor, goal float64 // in moves; the cursor makes for the goal
	setOff       float64 // where the cursor was last at rest
	gait         gait
	lag          []leg
	held         cube.Frame // a layer being dragged, if its Move is not zero
	undo, redo   []snapshot
}

// A gait says why the cursor is moving, and so how fast.
type gait uint8

const (
	stepping gait = iota
	playing
	rushing
)

// rushPace is fast enough that a scramble is over in about two seconds.
const rushPace = 0.07

// catchablePace is the fastest at which a moving sticker can be pointed at.
const catchablePace = 1.5

// New returns a player at rest at the start of a timeline.
func New(t *Timeline) *Player { return &Player{Pace: DefaultPace, line: t} }

// Timeline returns the current timeline.
func (p *Player) Timeline() *Timeline { return p.line }

// Cursor returns how many moves have been played; 2.5 is halfway through the third.
func (p *Player) Cursor() float64 { return p.cursor }

// Current returns the index of the move under way or else last made, or -1.
func (p *Player) Current() int { return int(math.Ceil(p.cursor)) - 1 }

// Playing reports whether the cursor is running on to the end.
func (p *Player) Playing() bool { return p.gait != stepping && p.cursor != p.goal }

// Moving reports whether Advance would change the frame.
func (p *Player) Moving() bool { return p.cursor != p.goal || len(p.lag) > 0 }

// Hurried reports whether stickers are moving too fast to be pointed at.
func (p *Player) Hurried() bool {
	return len(p.lag) > 0 || p.cursor != p.goal && (p.gait == rushing || p.Pace < catchablePace)
}

// Stop returns the whole number of moves at which the cube stands, or will once
// the steps already asked for are made.
func (p *Player) Stop() int {
	if p.gait == playing {
		return int(math.Round(p.cursor))
	}
	return int(math.Round(p.goal))
}

// Position returns the position to which a turn by hand would be applied.
func (p *Player) Position() cube.State { return p.line.At(p.Stop()) }

// Frame returns what to draw now.
func (p *Player) Frame() cube.Frame {
	switch whole, part := math.Modf(p.cursor); {
	case len(p.lag) > 0:
		return p.lag[0].frame()
	case p.held.Move != cube.Move{}:
		return p.held
	case part == 0 || p.Still && p.Moving():
		return cube.Frame{State: p.line.At(int(whole))}
	default:
		return cube.Frame{State: p.line.At(int(whole)), Move: p.line.Moves[int(whole)], Progress: Ease(part)}
	}
}

// Ease starts and ends a turn gently. It is applied once, here, so all views share it.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Advance lets some seconds pass.
func (p *Player) Advance(seconds float64) {
	if p.Still {
		p.lag = nil
	}
	seconds = p.catchUp(seconds)
	left := p.goal - p.cursor
	if travel := seconds / p.pace(); travel < math.Abs(left) {
		p.cursor += math.Copysign(travel, left)
	} else {
		p.cursor, p.setOff = p.goal, p.goal
	}
}

// pace returns the seconds that the cursor now takes over a move.
func (p *Player) pace() float64 {
	steps := math.Ceil(math.Abs(p.goal - p.cursor))
	switch {
	case p.gait == rushing:
		return rushPace
	case p.gait == stepping && steps > 1: // the user is ahead of the picture
		return min(p.Pace, handPace) / (steps - 1)
	}
	return p.Pace
}

// Play runs to the end, from the start if it is there already.
func (p *Player) Play() {
	end := float64(len(p.line.Moves))
	if p.cursor == end {
		p.Seek(0)
	}
	p.goal, p.gait = end, playing
}

// Rush runs to the end quickly, whatever the pace.
func (p *Player) Rush() {
	p.goal = float64(len(p.line.Moves))
	p.gait = rushing
}

// Pause stops the cursor where it is, even in mid-turn.
func (p *Player) Pause() {
	p.goal, p.setOff = p.cursor, p.cursor
	p.gait = stepping
}

// Step plays on to the end of the next move, or back if by is negative.
// Steps that come faster than they can be shown add up.
func (p *Player) Step(by int) {
	if p.gait != stepping {
		p.Pause()
	}
	from := math.Floor(p.goal)
	if by < 0 {
		from = math.Ceil(p.goal)
	}
	p.goal = p.clamp(from + float64(by))
}

// Nudge goes some tenths of a move on from the last step asked for.
func (p *Player) Nudge(tenths int) {
	if p.gait != stepping {
		p.Pause()
	}
	p.Seek((math.Round(p.goal*10) + float64(tenths)) / 10)
}

// Seek cuts to a place on the timeline and pauses there.
func (p *Player) Seek(cursor float64) {
	p.cursor = p.clamp(cursor)
	p.lag, p.held = nil, cube.Frame{}
	p.Pause()
}

// Show cuts to the start of a move and makes it, briskly.
func (p *Player) Show(move int) {
	p.Seek(float64(move))
	p.goal = p.clamp(p.cursor + 1)
	p.Settle()
}

func (p *Player) clamp(cursor float64) float64 {
	return min(max(cursor, 0), float64(len(p.line.Moves)))
}

// PlayOrPause does whichever it is not doing.
func (p *Player) PlayOrPause() {
	if p.Playing() {
		p.Pause()
	} else {
		p.Play()
	}
}

// ToEnd cuts to the end of the timeline.
func (p *Player) ToEnd() { p.Seek(math.Inf(1)) }
