package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
)

// position returns the cube in the user's hands, or a solved one until the painting is whole and real.
func (s *myCubeScreen) position() (cube.State, [6]cube.Face) {
	switch {
	case s.guide != nil:
		return s.guide.player.Position(), s.guide.line().Colours
	case s.draft.reading != nil:
		return s.draft.reading.Start, s.draft.reading.Colours
	}
	return cube.State{}, player.StandardColours
}

// method returns the key of the guide's method, or else of the one that the user prefers.
func (s *myCubeScreen) method() string {
	if s.guide != nil {
		return s.guide.method
	}
	return s.env.Prefs.Method
}

// chooseMethod goes on by another method from where the guide has got to.
func (s *myCubeScreen) chooseMethod(choice *panel.MethodChoice) {
	switch g := s.guide; {
	case g == nil:
		s.env.Prefs.Method = choice.Key
	case g.player.Stop() == 0 && g.earlier != nil && g.earlier.method == choice.Key && g.method != choice.Key:
		s.guide = g.earlier // the user has only had a look at another method
	default:
		s.solveBy(choice)
		s.env.Notices.Tell(text.Say("This is a new solution, from the cube as it is now. " +
			"Back returns to the one before."))
	}
}

func (s *myCubeScreen) chooseFirst() {
	if choice := panel.MethodKeyed(s.method()); s.guide != nil && choice.Options.Method.ByHand {
		s.chooseMethod(choice)
	}
}

// quickMethod returns the chosen method, unless that is the one that teaches.
func (s *myCubeScreen) quickMethod() *panel.MethodChoice {
	if chosen := s.env.Method(); chosen.Options.Method != solve.Beginner {
		return chosen
	}
	return &panel.MethodChoices[0]
}

func (s *myCubeScreen) teach() { s.solveBy(panel.MethodKeyed(solve.Beginner.Name)) }

func (s *myCubeScreen) solveBy(choice *panel.MethodChoice) {
	if s.guide == nil && s.draft.reading == nil {
		return
	}
	from, colours := s.position()
	s.startGuide(from, choice.Key, s.env.OptionsFor(choice, colours))
}

// goOnByTheRules teaches from a position that the user has reached by a choice of their own.
func (s *myCubeScreen) goOnByTheRules(from cube.State) {
	s.startGuide(from, solve.Beginner.Name, solve.Options{Method: solve.Beginner})
}

// startGuide shows only the last answer, since someone following along cannot change course.
func (s *myCubeScreen) startGuide(from cube.State, method string, options solve.Options) {
	earlier, sheet := s.guide, s.draft.sheet
	asked, colours := s.position()
	s.solver.Start(panel.Request{
		From:    from,
		Options: options,
		Wanted: func() bool {
			now, _ := s.position()
			return s.guide == earlier && s.draft.sheet == sheet && now == asked
		},
		Ended: func(solution solve.Solution) {
			s.rescue = nil
			s.env.UI.Blur()
			s.guide = newGuide(s.env.Kit, panel.SolutionTimeline(from, colours, solution), method)
			s.guide.takeOverFrom(earlier)
		},
	})
}
