package panel

import (
	"context"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// shortening is how long a search is seen to improve its first answer.
const shortening = 700 * time.Millisecond

// A Solver solves one cube at a time for one screen. It goes on while other screens are shown.
type Solver struct {
	kit      *Kit
	job      job.Job
	request  Request
	progress solve.Progress
	declined bool // the offer to build the large table
}

// A Request is a cube to solve, and what to do with the answers.
type Request struct {
	From    cube.State
	Options solve.Options
	// Wanted reports whether the cube is still the one being solved.
	Wanted func() bool
	// Improved, unless nil, is given each shorter answer, and Ended the last.
	Improved, Ended func(solve.Solution)
	// Listed, unless nil, is given the answers whenever there is news of them.
	Listed func(solve.Solution)
}

func (r *Request) list(s solve.Solution) {
	if r.Listed != nil {
		r.Listed(s)
	}
}

// proves reports whether the search goes on until it has a proof.
func (r *Request) proves() bool { return r.Options.Method.Proves || r.Options.Endless }

// NewSolver returns an idle solver, whose progress the kit's Activity will show.
func NewSolver(k *Kit) *Solver {
	s := &Solver{kit: k}
	k.Activity.solvers = append(k.Activity.solvers, s)
	return s
}

// Running reports whether a search is under way.
func (s *Solver) Running() bool { return s.job.Active() }

// Cancel ends the search and drops its answers.
func (s *Solver) Cancel() { s.job.Cancel() }

// Start begins a search, in place of any that is under way.
func (s *Solver) Start(request Request) {
	request.Options.NoBuild = true
	request.Options.Textbook = true
	request.Options.Endless = request.Options.Only != ""
	if request.Options.Method.Shortens && request.Options.Only == "" && request.Options.Moves == "" {
		request.Options.Time = shortening
	}
	s.request = request
	s.progress = solve.Progress{}
	s.declined = false
	s.kit.Jobs.Start(&s.job, func(ctx context.Context, report func(func())) func() {
		options := request.Options
		options.Progress = func(p solve.Progress) { report(func() { s.advance(p) }) }
		solution, err := s.kit.Platform.Solve(ctx, request.From, options)
		return func() {
			if err != nil {
				s.kit.Notices.Warn(err)
			} else if request.Wanted() {
				request.list(solution)
				request.Ended(solution)
			}
		}
	})
}

func (s *Solver) hasAnswer() bool { return s.progress.Best.Method != nil }

func (s *Solver) advance(p solve.Progress) {
	shorter := p.Best.Method != nil && (!s.hasAnswer() || p.AtMost < s.progress.AtMost)
	s.progress = p
	if s.hasAnswer() {
		s.request.list(p.Best)
	}
	if shorter && s.request.Improved != nil && s.request.Wanted() {
		s.request.Improved(p.Best)
	}
}

// Stop settles for the best answer so far, and reports whether there was a search to stop.
func (s *Solver) Stop() bool {
	if !s.Running() {
		return false
	}
	s.Cancel()
	if s.hasAnswer() {
		s.request.Ended(s.progress.Best)
		if s.request.proves() && !s.progress.Best.Optimal {
			s.kit.Notices.Tell(text.Say("Stopped before the proof. The shortest solution has %v.", s.lengthRange()))
		}
	}
	return true
}

// cancelIfStale ends a search for a position that has since changed.
func (s *Solver) cancelIfStale() {
	if !s.Running() || s.request.Wanted() {
		return
	}
	s.Cancel()
	if !s.hasAnswer() || s.request.proves() {
		s.kit.Notices.Tell(text.Say("The cube changed, so the search was stopped."))
	}
}

// lengthRange says how long the shortest solution is known to be.
func (s *Solver) lengthRange() text.Message {
	least := s.progress.AtLeast
	most := s.progress.AtMost
	quarters := s.request.Options.Metric == algebra.QTM
	switch {
	case quarters && most-least == 2: // in quarter turns, all of a position's solutions are odd or all even
		return text.New("%d or %d quarter turns", least, most)
	case quarters:
		return text.New("%d to %d quarter turns", least, most)
	case most-least == 1:
		return text.New("%d or %d moves", least, most)
	}
	return text.New("%d to %d moves", least, most)
}

// SolveOn solves the cube on a player. It puts each answer on the timeline as it comes, and plays the last.
// Listed is as in a Request.
func (s *Solver) SolveOn(p *player.Player, options solve.Options, listed func(solve.Solution)) {
	p.Settle()
	from, line := p.Position(), p.Timeline()
	if goal, _ := options.Goal(); goal.MetBy(solve.Relative(from, options.To)) {
		already := text.Say("The cube is at the goal already. Press Scramble, or turn it yourself.")
		if from.Solved() {
			already = text.Say("The cube is solved already. Press Scramble, or turn it yourself.")
		}
		s.kit.Notices.Tell(already)
		return
	}
	setUp := line.SetUpAfter(p.Stop())
	shown := false // an answer is on the timeline, which the user may already be playing
	show := func(solution solve.Solution) {
		line = SolutionTimeline(from, line.Colours, solution)
		line.Source.SetUp = setUp
		if shown {
			p.Revise(line)
		} else {
			p.Load(line)
		}
		shown = true
	}
	s.Start(Request{
		From:     from,
		Options:  options,
		Wanted:   func() bool { return p.Timeline() == line && (shown || p.Position() == from) },
		Improved: show,
		Listed:   listed,
		Ended: func(solution solve.Solution) {
			show(solution)
			if p.Cursor() == 0 {
				p.Play()
			}
		},
	})
}

// SolutionTimeline lays out a solution, with the reasons for its moves.
func SolutionTimeline(from cube.State, colours [6]cube.Face, s solve.Solution) *player.Timeline {
	line := player.NewTimeline(player.Solution, from, colours, s.Headed()...)
	plan := &line.Plan
	if descent := s.Descent(); descent != nil {
		plan.Chain = descent.Chain
		plan.Levels = descent.Levels
	}
	plan.Plain = s.Method == solve.Methods()[0]
	first := 0
	for _, step := range s.Steps {
		if len(step.Moves) > 0 {
			reason := player.Step{First: first, Text: step.Text, Placing: step.Placing, Matter: step.Matter,
				Rule: step.Rule}
			plan.Steps = append(plan.Steps, reason)
		}
		first += len(step.Moves)
	}
	return line
}
