package export

import (
	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/player"
)

// A moment is what one picture shows.
type moment struct {
	cursor float64
	frame  cube.Frame
	turn   cube.Move // whose wheels are drawn: the one under way, or else the last made, or else the first
	light  player.Spotlight
	whole  *loops.Perm // if not nil, its loops are drawn in place of the wheels
}

// pausedAt returns the timeline as the window shows it when paused at a cursor.
func (j Job) pausedAt(cursor float64) moment {
	p := player.New(j.Line)
	p.Seek(cursor)
	at := moment{cursor: cursor, frame: p.Frame(), light: p.Spotlight()}
	if len(j.Line.Moves) > 0 {
		at.turn = j.Line.Moves[max(p.Current(), 0)]
	}
	if j.Wheels { // they are the key to the views, so those are lit even at rest
		at.light[0].Move = at.turn
	}
	return at
}

// playingAt returns the timeline as the window shows it in play, at the job's pace.
func (j Job) playingAt(cursor float64) moment {
	at := j.pausedAt(cursor)
	at.light = player.Spotlight{}
	if j.TurnTime.Seconds() >= player.SlowPace {
		at.light = j.Line.Spotlight(cursor, 0, float64(len(j.Line.Moves)))
	}
	return at
}

// atEnd returns the end of the timeline. The cycles there are those of all the moves, unless there is just one.
func (j Job) atEnd() moment {
	at := j.pausedAt(float64(len(j.Line.Moves)))
	if j.Wheels && len(j.Line.Moves) > 1 {
		at.whole = new(loops.Of(j.Line.At(0).Inverse().Then(at.frame.State)))
		at.light = player.Spotlight{}
	}
	return at
}
