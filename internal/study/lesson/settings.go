package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/study/generators"
	"ringcube/solver"
)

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
		_, err := generators.Parse(value)
		s.Generators = value
		return err
	},
	"task": func(s *Step, value string) (err error) { s.challenge().Task, err = fillFigures(value); return err },
	"hint": func(s *Step, value string) (err error) { s.challenge().Hint, err = fillFigures(value); return err },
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
