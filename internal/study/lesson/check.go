package lesson

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/text"
)

// A check is a claim of a step's text, written so that the program can try it. Some take
// a while, so they are tried by [Lesson.Verify], and not whenever a lesson is read.
type check struct {
	line  int
	claim string
}

// Verify tries every check. Any error is an [*Error].
func (l *Lesson) Verify() error {
	b := budget{checking: true}
	for i := range l.Steps {
		step := &l.Steps[i]
		for _, c := range step.checks {
			if err := step.try(&b, c.claim); err != nil {
				return errorAt(c.line, err)
			}
		}
	}
	return nil
}

// try tries "LEFT = RIGHT", or else "MOVES; goal; goal".
func (s *Step) try(b *budget, claim string) error {
	if left, right, isEquation := strings.Cut(claim, " = "); isEquation {
		return tryEquation(b, left, right)
	}
	subject, goals, hasGoals := strings.Cut(claim, ";")
	if !hasGoals {
		return text.Errorf(`write "check: {order U} = 4" or "check: R U; order 105"`)
	}
	attempts, err := s.attemptsOf(b, strings.TrimSpace(subject))
	if err != nil {
		return err
	}
	var c Challenge
	if err := c.addGoals(b, goals); err != nil {
		return err
	}
	for _, attempt := range attempts {
		if miss := c.Miss(attempt); miss != "" {
			return text.Errorf("the check fails: %s", miss)
		}
	}
	return nil
}

func tryEquation(b *budget, sides ...string) error {
	for i, side := range sides {
		value, err := b.fillFigures(side)
		if err != nil {
			return err
		}
		sides[i] = strings.Join(strings.Fields(value), " ")
	}
	if sides[0] != sides[1] {
		return text.Errorf("the check fails: %s is not %s", sides[0], sides[1])
	}
	return nil
}

// attemptsOf returns some moves made on a solved cube or, for "played", all that the step plays on its own.
func (s *Step) attemptsOf(b *budget, subject string) (attempts []*Attempt, err error) {
	if subject != "played" {
		moves, err := b.parseMoves(subject)
		return []*Attempt{attemptOf(cube.State{}, moves)}, err
	}
	for _, row := range append([]Row{s.Row}, s.Rows...) {
		if row.Play != nil {
			attempts = append(attempts, attemptOf(s.From, row.Play.Moves))
		}
	}
	if attempts == nil {
		return nil, text.Errorf("the step plays no moves")
	}
	return attempts, nil
}

func attemptOf(from cube.State, moves cube.Moves) *Attempt {
	return &Attempt{From: from, Now: from.Apply(moves...), Moves: moves}
}
