package app

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/group"
	"ringcube/internal/player"
	"ringcube/internal/widget"
	"ringcube/solver"
)

// methods gives each of the solver's methods its words in the menu.
var methods = map[solver.Method]widget.Item{
	solver.Thistlethwaite:     {Label: "Thistlethwaite", Detail: "Four stages, each allowing fewer kinds of turn"},
	solver.Thistlethwaite1981: {Label: "Thistlethwaite 1981", Detail: "The same on his own axes: U and D go first"},
}

func (a *App) chain() group.Chain {
	if a.method == solver.Thistlethwaite1981 {
		return group.Original
	}
	return group.Modern
}

// solving is a search under way, and the position that it is for.
type solving struct {
	job  *job
	line *player.Timeline
	from cube.State
}

func (a *App) isSolving() bool { return a.solving != nil && a.jobs.active(a.solving.job) }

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
	p.Settle()
	from, line, method := p.Position(), p.Timeline(), a.method
	if from.Solved() {
		a.tell("The cube is solved already. Press Scramble, or turn it yourself.")
		return
	}
	a.stopSolving()
	a.solving = &solving{line: line, from: from, job: a.start(func(ctx context.Context) func() {
		solution, err := solver.Solve(ctx, from, solver.Options{Method: method})
		return func() {
			switch {
			case err != nil:
				a.warn(err.Error())
			case a.solving.current(p):
				p.Load(player.NewTimeline(player.Solution, from, line.Colours, numbered(solution.Stages)...))
				p.Play()
			}
		}
	})}
}

func numbered(stages []cube.Stage) []cube.Stage {
	if stages = slices.Clone(stages); len(stages) > 1 {
		for i := range stages {
			stages[i].Name = strconv.Itoa(i+1) + "  " + stages[i].Name
		}
	}
	return stages
}

func (s *solving) current(p *player.Player) bool {
	return p.Timeline() == s.line && p.Position() == s.from
}

// dropStaleSolve ends a search for a position that has since changed.
func (a *App) dropStaleSolve() {
	if a.isSolving() && !a.solving.current(a.player) {
		a.stopSolving()
		a.tell("The cube changed, so the search was stopped. Press Solve again.")
	}
}

func (a *App) stopSolving() {
	if a.solving != nil {
		a.jobs.cancel(a.solving.job)
	}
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
			a.load(player.NewTimeline(player.Scramble, cube.State{}, colours, cube.Stage{Name: "Scramble", Moves: moves}))
			a.player.Rush()
		}
	}).holds = true
}

func (a *App) reset() {
	line := a.player.Timeline()
	if len(line.Moves) > 0 || line.End() != (cube.State{}) || line.Colours != player.StandardColours {
		a.load(player.NewTimeline(player.ByHand, cube.State{}, player.StandardColours))
	}
}

// load puts up a new timeline, to which old messages and searches do not apply.
func (a *App) load(t *player.Timeline) {
	a.stopSolving()
	if t.Kind != player.Typed && a.entry.entered {
		a.entry.Set("") // it no longer describes the cube
	}
	a.notice, a.entry.entered = notice{}, true
	a.player.Load(t)
}
