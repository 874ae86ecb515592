package lesson

import "errors"

// tryChallenge tries the step's challenge, if it has one, so that a teacher hears
// of an answer that does not work before the class does.
func (s *Step) tryChallenge() error {
	c := s.Challenge
	if c == nil {
		return nil
	}
	attempt := Attempt{From: s.From, Now: s.From, Slider: s.Slider, Orbits: 1}
	switch {
	case c.Task == "" || c.Hint == "" || len(c.goals) == 0:
		return errors.New("a challenge needs a task, a goal, a hint and an answer")
	case s.Play != nil || s.Solve != "" || s.A != "" || s.Generators != "" || s.Show["my-cube"] || s.Show["own"]:
		return errors.New("a challenge is done on the cube, so its step cannot also play, solve or show another screen")
	case c.Tools != nil && !s.Show["screwdriver"]:
		return errors.New(`its answer needs "show: screwdriver"`)
	case c.Met(&attempt):
		return errors.New("the challenge is met before anything has been done")
	}
	attempt.Now, attempt.Moves = s.From.Apply(c.Answer...), c.Answer
	seen := map[int]bool{Orbit(s.From): true}
	for _, tool := range c.Tools {
		attempt.Now = tool.Apply(attempt.Now)
		seen[Orbit(attempt.Now)] = true
	}
	if attempt.Orbits = len(seen); c.Slides() && s.Show["morph"] {
		attempt.Slider = 2
	}
	if !c.Met(&attempt) {
		return errors.New("the challenge's answer is missing, or does not meet its goal")
	}
	return nil
}

// Slides reports whether the answer is to slide the morph to its end.
func (c *Challenge) Slides() bool { return len(c.Answer) == 0 && c.Tools == nil }
