package lesson

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Challenge is something to do on the cube, or a question.
type Challenge struct {
	Task, Hint Prose
	Then       Prose     // what is said once it has been met
	Question   *Question // nil for something to do
	// The answer is moves, or else uses of the screwdriver, or else sliding the morph to its end.
	Answer cube.Moves
	Tools  []Tool

	written string // the Answer as it was typed
	goals   []goal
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
func (c *Challenge) Met(a *Attempt) bool { return c.Miss(a) == "" }

// Miss says how the attempt falls short of the first goal that it does not meet, if there is one.
func (c *Challenge) Miss(a *Attempt) string {
	for _, goal := range c.goals {
		if miss := goal(a); miss != "" {
			return miss
		}
	}
	return ""
}

func (c *Challenge) addGoals(b *budget, list string) error {
	for written := range strings.SplitSeq(list, ";") {
		g, err := parseGoal(b, strings.TrimSpace(written))
		if err != nil {
			return err
		}
		c.goals = append(c.goals, g)
	}
	return nil
}

// Solution gives an answer, and what is to be said of it.
func (c *Challenge) Solution() Prose {
	var answer Prose
	switch {
	case c.Question != nil:
		answer = Prose{{Text: c.Question.RightReply(), Style: Term}}
	case c.written != "":
		answer = plain(text.Say("One way: %.200s", c.written))
	case c.Then == nil:
		return c.Hint
	}
	if answer != nil && c.Then != nil {
		answer = append(answer, Run{Text: "\n"})
	}
	return append(answer, c.Then...)
}

// SquareTurns is the size of the square's group.
const SquareTurns = 4

// Table returns the cells of the square's multiplication table, row by row, that
// the attempt's turns have filled, and the last of them or else -1.
func (a *Attempt) Table() (filled map[int]bool, last int) {
	filled, last = map[int]bool{}, -1
	row := 0
	for a.From != algebra.Effect(cube.U.Turn(row)) && row < SquareTurns-1 {
		row++
	}
	for _, m := range a.Moves {
		if algebra.SameLayers(m, cube.U.Turn(1)) {
			column := (m.Turns() + SquareTurns) % SquareTurns
			last = row*SquareTurns + column
			filled[last] = true
			row = (row + column) % SquareTurns
		}
	}
	return filled, last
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
	if c.Question != nil {
		return s.tryQuestion()
	}
	if err := s.budget.spend(len(c.goals) * len(c.Answer)); err != nil {
		return err
	}
	switch {
	case c.Task.String() == "" || c.Hint.String() == "" || len(c.goals) == 0:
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
	plays := s.Play != nil || s.Solve != "" || s.Rows != nil
	return !plays && s.Screen() == "" && !s.Show["own"]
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
