package panel

import (
	"math"
	"time"
)

// A Glide is a number that moves at an even pace to where it is wanted, as a slider does by itself.
type Glide struct {
	At, Goal float64
	moved    time.Time
}

// Set cuts to a value, and stays there.
func (g *Glide) Set(value float64) { *g = Glide{At: value, Goal: value} }

// Moving reports whether it has yet to arrive.
func (g *Glide) Moving() bool { return g.At != g.Goal }

// Advance moves on by the time since the last call. Call it whenever the value is drawn.
func (g *Glide) Advance(k *Kit, secondsAUnit float64) {
	u := k.UI
	if !g.moved.IsZero() {
		step := u.Now.Sub(g.moved).Seconds() / secondsAUnit
		arrives := math.Abs(g.Goal-g.At) <= step
		g.At += math.Copysign(step, g.Goal-g.At)
		if arrives {
			g.At = g.Goal
		}
	}
	if !g.Moving() || k.Prefs.ReducedMotion {
		g.Set(g.Goal)
		return
	}
	g.moved = u.Now
	u.Wake(u.Now)
}
