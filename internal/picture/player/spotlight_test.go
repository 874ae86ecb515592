package player

import (
	"math"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func strength(p *Player) float64 {
	light := p.Spotlight()
	total := 0.0
	for _, lit := range light {
		if lit.Move != (cube.Move{}) {
			total += lit.Strength
		}
	}
	return total
}

func TestInSlowPlayTheLightRisesOnceAndFallsOnce(t *testing.T) {
	const frames = 64 // a move, so that some fall exactly between two
	p := New(OfMoves(cube.State{}, algebra.MustParse("R U x M2")))
	p.Play()
	last := 0.0
	for p.Moving() {
		p.Advance(DefaultPace / frames)
		now := strength(p)
		inTheMiddle := p.Cursor() > handover && p.Cursor() < 4-handover
		if math.Abs(now-last) > 0.15 || inTheMiddle && math.Abs(now-1) > 1e-9 {
			t.Fatalf("at %v the light goes from %v to %v", p.Cursor(), last, now)
		}
		last = now
	}
	if last != 0 {
		t.Errorf("at rest it is %v", last)
	}
}

func TestFastTurnsAreUnlitUntilPausedAndADragIsLit(t *testing.T) {
	p := New(OfMoves(cube.State{}, algebra.MustParse("R U F")))
	p.Pace = SlowPace / 2
	p.Play()
	p.Advance(p.Pace * 1.5)
	playing := strength(p)
	p.Pause()
	paused := strength(p)
	p.ToEnd()
	p.Turn(cube.D.Turn(1))
	p.Advance(handPace / 2)
	byHand := strength(p)
	p.Advance(1)
	p.Hold(cube.R.Turn(1), 0.4)
	if got := [...]float64{playing, paused, byHand, strength(p)}; got != [...]float64{0, 1, 0, 1} {
		t.Errorf("playing, paused, by hand and dragged: %v", got)
	}
}
