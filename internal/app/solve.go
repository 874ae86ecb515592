package app

import (
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
	"ringcube/solver"
)

// solve solves the cube that the user means: what they have typed and not yet
// entered, or the end of a scramble that is still playing, or else what they see.
func (a *App) solve() {
	if a.entry.pending() {
		a.enter(a.solve)
		return
	}
	p := a.player
	if line := p.Timeline(); p.Playing() && line.Kind == player.Typed && !line.End().Solved() {
		a.toEnd()
		a.tell("Solving the position at the end of your moves. Pause first to solve one on the way.")
	}
	a.solveWith(a.method.options)
}

func (a *App) solveWith(options solver.Options) {
	p := a.player
	p.Settle()
	from, line := p.Position(), p.Timeline()
	if from.Solved() {
		a.tell("The cube is solved already. Press Scramble, or turn it yourself.")
		return
	}
	shown := false // an answer is on the timeline, which the user may already be playing
	show := func(s solver.Solution) {
		next := solutionTimeline(from, line.Colours, s)
		if shown {
			p.Revise(next)
		} else {
			p.Load(next)
		}
		line, shown = next, true
	}
	a.startSearch(from, &search{
		options:  options,
		wanted:   func() bool { return p.Timeline() == line && (shown || p.Position() == from) },
		improved: show,
		ended: func(s solver.Solution) {
			if show(s); p.Cursor() == 0 && a.onStage() {
				p.Play()
			}
		},
	})
}

// scramble starts from solved, so that the moves shown work on a real cube too.
func (a *App) scramble() {
	rng, colours := rand.New(rand.NewPCG(a.rng.Uint64(), 0)), a.player.Timeline().Colours
	a.start(func(ctx context.Context) func() {
		moves, err := solver.Scramble(ctx, rng)
		return func() {
			if err != nil {
				a.warn(err.Error())
				return
			}
			a.load(player.NewTimeline(player.Scramble, cube.State{}, colours, algebra.Stage{Name: text.Verbatim("Scramble"), Moves: moves}))
			a.player.Rush()
		}
	}).holds = true
}

func (a *App) reset() {
	line := a.player.Timeline()
	if len(line.Moves) > 0 || line.End() != (cube.State{}) || line.Colours != a.homeColours() {
		a.load(player.NewTimeline(player.ByHand, cube.State{}, a.homeColours()))
	}
}

// load puts up a new timeline, to which old messages and searches do not apply.
func (a *App) load(t *player.Timeline) {
	a.dropSearch()
	if t.Kind != player.Typed && a.entry.entered {
		a.entry.Set("") // it no longer describes the cube
	}
	a.notice, a.entry.entered = notice{}, true
	a.player.Load(t)
}
