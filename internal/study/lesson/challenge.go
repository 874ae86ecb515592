package lesson

import (
	"ringcube/cube"
	"ringcube/internal/text"
)

// A Challenge is something to do on the cube.
type Challenge struct {
	Task, Hint string
	// The answer is moves, or else uses of the screwdriver, or else sliding the morph to its end.
	Answer cube.Moves
	Tools  []Tool

	goals []goal
}

// An Attempt is what the user has done in a step.
type Attempt struct {
	From, Now cube.State
	Moves     cube.Moves
	Slider    float64
	Orbits    int // how many have been visited
}

// Effect returns what the attempt has done to the cube.
func (a *Attempt) Effect() cube.State { return a.From.Inverse().Then(a.Now) }

// Met reports whether the attempt meets every goal.
func (c *Challenge) Met(a *Attempt) bool {
	for _, holds := range c.goals {
		if !holds(a) {
			return false
		}
	}
	return true
}

// Slides reports whether the answer is to slide the morph to its end.
func (c *Challenge) Slides() bool { return len(c.Answer) == 0 && c.Tools == nil }

// tryChallenge tries the step's challenge, if it has one, so that a teacher hears
// of an answer that does not work before the class does.
func (s *Step) tryChallenge() error {
	c := s.Challenge
	if c == nil {
		return nil
	}
	if err := s.budget.spend(len(c.goals) * len(c.Answer)); err != nil {
		return err
	}
	switch {
	case c.Task == "" || c.Hint == "" || len(c.goals) == 0:
		return text.Errorf("a challenge needs a task, a goal, a hint and an answer")
	case !s.leavesCubeToUser():
		return text.Errorf(
			"a challenge is done on the cube, so its step cannot also play, solve or show another screen")
	case c.Tools != nil && !s.Show["screwdriver"]:
		return text.Errorf(`its answer needs "show: screwdriver"`)
	case c.Met(s.untouched()):
		return text.Errorf("the challenge is met before anything has been done")
	case !c.Met(s.answered()):
		return text.Errorf("the challenge's answer is missing, or does not meet its goal")
	}
	return nil
}

func (s *Step) leavesCubeToUser() bool {
	plays := s.Play != nil || s.Solve != ""
	showsScreen := s.A != "" || s.Generators != "" || s.Show["my-cube"]
	return !plays && !showsScreen && !s.Show["own"]
}

// untouched returns the attempt of one who has done nothing yet.
func (s *Step) untouched() *Attempt {
	return &Attempt{From: s.From, Now: s.From, Slider: s.Slider, Orbits: 1}
}

// answered returns the attempt of one who has made the challenge's own answer.
func (s *Step) answered() *Attempt {
	c := s.Challenge
	attempt := s.untouched()
	attempt.Moves = c.Answer
	attempt.Now = s.From.Apply(c.Answer...)
	visited := map[int]bool{Orbit(s.From): true}
	for _, tool := range c.Tools {
		attempt.Now = tool.Apply(attempt.Now)
		visited[Orbit(attempt.Now)] = true
	}
	attempt.Orbits = len(visited)
	if c.Slides() && s.Show["morph"] {
		attempt.Slider = sliderEnd
	}
	return attempt
}
