package lesson

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/solver"
)

// An Error is a mistake in a lesson.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func at(line int, err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return &Error{line, syntax.Cause}
	}
	return &Error{line, err.Error()}
}

// shows are the words of a show line.
var shows = map[string]bool{
	"cube": true, "net": true, "rings": true, "morph": true, "square": true, "screwdriver": true, "my-cube": true,
	"numbers": true, "cycles": true, "recolour": true, "own": true, "bad-edges": true,
	"products": true, "commutator": true, "conjugate": true, "repeat": true, "qtm": true,
}

func (s *Step) challenge() *Challenge {
	if s.Challenge == nil {
		s.Challenge = &Challenge{}
	}
	return s.Challenge
}

// settings are the lines of the form "key: value".
var settings = map[string]func(s *Step, value string) error{
	"show": func(s *Step, value string) error {
		for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(value, ",", " "))) {
			if s.Show[word] = true; !shows[word] {
				return unknown("thing to show", word, shows)
			}
		}
		return nil
	},
	"from": func(s *Step, value string) error {
		r, err := cube.Read(value)
		s.From = r.State()
		return err
	},
	"play": func(s *Step, value string) error { // each line is a stage, named by its comment
		moves, err := cube.ParseMoves(value)
		if s.Play == nil {
			s.Play = &cube.Reading{}
		}
		_, name, _ := strings.Cut(value, "//")
		s.Play.Moves, s.Play.Stages = append(s.Play.Moves, moves...), append(s.Play.Stages, cube.Stage{Name: strings.TrimSpace(name), Moves: moves})
		return err
	},
	"solve": func(s *Step, value string) error {
		if s.Solve = strings.ToLower(value); !slices.Contains(solver.Methods(), solver.Method(s.Solve)) {
			return fmt.Errorf("unknown method %q; there are %v", value, solver.Methods())
		}
		return nil
	},
	"pad": func(s *Step, value string) (err error) {
		if s.Pad, err = cube.ParseMoves(value); len(s.Pad) > 6 {
			return errors.New("the pad has room for six turns")
		}
		return err
	},
	"band": func(s *Step, value string) error {
		moves, err := cube.ParseMoves(value)
		if len(moves) == 1 {
			s.Band = moves[0]
		}
		if _, lo, hi := s.Band.Layers(); err == nil && lo != hi {
			return errors.New("a band is one layer, such as U or M")
		}
		return err
	},
	"slider": func(s *Step, value string) (err error) {
		if s.Slider, err = strconv.ParseFloat(value, 64); err != nil || !(0 <= s.Slider && s.Slider <= 2) {
			return errors.New("the slider runs from 0 (cube) through 1 (net) to 2 (rings)")
		}
		return nil
	},
	"compare": func(s *Step, value string) error {
		a, b, two := strings.Cut(value, " with ")
		_, errA := cube.ParseMoves(a)
		_, errB := cube.ParseMoves(b)
		if s.A, s.B = a, b; !two {
			return errors.New(`write "compare: R U with U R"`)
		}
		return errors.Join(errA, errB)
	},
	"graph": func(s *Step, value string) error {
		_, err := subgroup.ParseGenerators(value)
		s.Generators = value
		return err
	},
	"task": func(s *Step, value string) (err error) { s.challenge().Task, err = fill(value); return err },
	"hint": func(s *Step, value string) (err error) { s.challenge().Hint, err = fill(value); return err },
	"goal": func(s *Step, value string) error {
		for part := range strings.SplitSeq(value, ";") {
			g, err := parseGoal(strings.TrimSpace(part))
			if err != nil {
				return err
			}
			s.challenge().goals = append(s.challenge().goals, g)
		}
		return nil
	},
	"answer": func(s *Step, value string) (err error) {
		c := s.challenge()
		for word := range strings.FieldsSeq(strings.ToLower(value)) {
			if tool, ok := toolNames[word]; ok {
				c.Tools = append(c.Tools, tool)
			}
		}
		if len(c.Tools) < len(strings.Fields(value)) && value != "slide" {
			c.Tools = nil
			c.Answer, err = cube.ParseMoves(value)
		}
		return err
	},
}

var (
	setting  = regexp.MustCompile(`^([A-Za-z]+)\s*:\s*(.*)$`)
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Parse reads a lesson. Any error is an [*Error].
func Parse(text string) (*Lesson, error) {
	l, began := &Lesson{}, 0
	var step *Step
	for i, line := range strings.Split(lineEnds.Replace(text)+"\n## ", "\n") {
		line = strings.TrimSpace(line)
		var err error
		switch match := setting.FindStringSubmatch(line); {
		case strings.HasPrefix(line, "//"), line == "" && step == nil:
		case strings.HasPrefix(line, "##"):
			if step != nil {
				if err := step.finish(); err != nil {
					return nil, at(began, err)
				}
				l.Steps = append(l.Steps, *step)
			}
			step, began = &Step{Title: strings.TrimSpace(line[2:]), Show: map[string]bool{}}, i+1
		case strings.HasPrefix(line, "#") && l.Title == "":
			l.Title = strings.TrimSpace(line[1:])
		case step == nil || strings.HasPrefix(line, "#"):
			err = errors.New(`a lesson has one "# Title", and each step begins with "## Its title"`)
		case match != nil && settings[strings.ToLower(match[1])] != nil:
			err = settings[strings.ToLower(match[1])](step, match[2])
		case match != nil && match[1] == strings.ToLower(match[1]): // prose begins with a capital
			err = unknown("setting", match[1], settings)
		case line == "":
			step.Text += "\n"
		default:
			line, err = fill(line)
			step.Text += line + " "
		}
		if err != nil {
			return nil, at(i+1, err)
		}
	}
	if l.Title == "" || len(l.Steps) == 0 {
		return nil, &Error{1, `a lesson needs a "# Title" and at least one "## Step"`}
	}
	return l, nil
}

// finish tidies a step's text, and tries its challenge, so that a teacher hears
// of an answer that does not work before the class does.
func (s *Step) finish() error {
	paragraphs := strings.FieldsFunc(s.Text, func(r rune) bool { return r == '\n' })
	s.Text = strings.ReplaceAll(strings.TrimSpace(strings.Join(paragraphs, "\n")), " \n", "\n")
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
