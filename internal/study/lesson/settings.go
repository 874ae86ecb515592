package lesson

import (
	"fmt"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

const (
	// sliderEnd is where the morph has become the rings; 0 is the cube, and 1 the net.
	sliderEnd  = 2
	padButtons = 6
)

// settings read the lines of the form "key: value".
var settings = map[string]func(s *Step, value string) error{
	"show":    (*Step).addShown,
	"from":    (*Step).setFrom,
	"play":    (*Step).addStage,
	"solve":   (*Step).setSolve,
	"pad":     (*Step).setPad,
	"band":    (*Step).setBand,
	"slider":  (*Step).setSlider,
	"compare": (*Step).setCompare,
	"graph":   (*Step).setGraph,
	"task":    (*Step).setTask,
	"hint":    (*Step).setHint,
	"goal":    (*Step).addGoals,
	"answer":  (*Step).setAnswer,
}

// lowerCaseSettings are those that the first format lacked. To it, a line that begins "Then:" was prose.
var lowerCaseSettings = map[string]func(s *Step, value string) error{
	"loops":    showPermutations(Loops),
	"multiply": showPermutations(Multiply),
	"swaps":    showPermutations(Swaps),
	"count":    (*Step).setCount,
	"subgroup": (*Step).setSubgroup,
	"only":     (*Step).setOnly,
	"follow":   (*Step).setFollow,
	"versus":   (*Step).addRow,
	"factor":   (*Step).addFactor,
	"number":   expect(Number),
	"place":    expect(Place),
	"cycles":   expect(Cycles),
	"choice":   (*Step).addChoice,
	"wrong":    (*Step).addWrong,
	"then":     (*Step).setThen,
}

// showWords are the words of a show line.
var showWords = map[string]bool{
	"cube": true, "net": true, "rings": true, "morph": true, "square": true, "screwdriver": true, "my-cube": true,
	"numbers": true, "cycles": true, "recolour": true, "own": true, "bad-edges": true,
	"piece": true, "crossing": true, "twists": true, "clock": true,
	"figure": true, "open": true, "funnel": true, "pieces": true, "made": true, "differences": true,
	"table": true, "collapsed": true, "search": true, "teach": true,
	"products": true, "commutator": true, "conjugate": true, "repeat": true, "qtm": true,
}

func (s *Step) addShown(value string) error {
	words := strings.ToLower(strings.ReplaceAll(value, ",", " "))
	for word := range strings.FieldsSeq(words) {
		if !showWords[word] {
			return text.Errorf("unknown thing to show %q; there are %v", word, listKeys(showWords))
		}
		s.Show[word] = true
	}
	return nil
}

func (s *Step) setFrom(value string) error {
	r, err := cube.Read(value)
	if err != nil {
		return err
	}
	s.From = r.State()
	if r.HasStart { // a link's set-up is work too
		r.Moves, _ = cube.ParseMoves(value)
	}
	return s.budget.spend(len(r.Moves))
}

// addStage reads a play line: a stage, named by its comment.
func (s *Step) addStage(value string) error {
	moves, err := s.budget.parseMoves(value)
	if err != nil {
		return err
	}
	row := s.lastRow()
	if row.Play == nil {
		row.Play = &cube.Reading{}
	}
	_, name, _ := strings.Cut(value, "//")
	row.Play.Moves = append(row.Play.Moves, moves...)
	row.Play.Stages = append(row.Play.Stages, cube.Stage{Name: strings.TrimSpace(name), Moves: moves})
	return nil
}

func (s *Step) setSolve(value string) error {
	row := s.lastRow()
	row.Solve = strings.ToLower(value)
	if _, known := solve.Named(row.Solve); !known {
		return text.Errorf("unknown method %q; there are %v", value, fmt.Sprint(solve.Methods()))
	}
	return nil
}

func (s *Step) setPad(value string) (err error) {
	s.Pad, err = s.budget.parseMoves(value)
	if len(s.Pad) > padButtons {
		return text.Errorf("the pad has room for six turns")
	}
	return err
}

func (s *Step) setBand(value string) error {
	moves, err := s.budget.parseMoves(value)
	if err != nil {
		return err
	}
	if len(moves) == 1 {
		s.Band = moves[0]
	}
	if _, lo, hi := s.Band.Layers(); lo != hi {
		return text.Errorf("a band is one layer, such as U or M")
	}
	return nil
}

func (s *Step) setSlider(value string) (err error) {
	s.Slider, err = strconv.ParseFloat(value, 64)
	inRange := 0 <= s.Slider && s.Slider <= sliderEnd // false for NaN
	if err != nil || !inRange {
		return text.Errorf("the slider runs from 0 (cube) through 1 (net) to 2 (rings)")
	}
	return nil
}

func (s *Step) setCompare(value string) error {
	a, b, hasBoth := strings.Cut(value, " with ") // not prose: a word of the format
	if !hasBoth {
		return text.Errorf(`write "compare: R U with U R"`)
	}
	s.A, s.B = a, b
	if _, err := s.budget.parseMoves(a); err != nil {
		return err
	}
	_, err := s.budget.parseMoves(b)
	return err
}

func (s *Step) setGraph(value string) error {
	s.Generators = value
	_, err := s.budget.parseGenerators(value)
	return err
}

// challenge returns the step's challenge, which the first of its lines begins.
func (s *Step) challenge() *Challenge {
	if s.Challenge == nil {
		s.Challenge = &Challenge{}
	}
	return s.Challenge
}

func (s *Step) setTask(value string) (err error) {
	s.challenge().Task, err = s.budget.readProse(value)
	return err
}

func (s *Step) setHint(value string) (err error) {
	s.challenge().Hint, err = s.budget.readProse(value)
	return err
}

func (s *Step) setThen(value string) (err error) {
	s.challenge().Then, err = s.budget.readProse(value)
	return err
}

func (s *Step) addGoals(value string) error { return s.challenge().addGoals(s.budget, value) }

// setAnswer reads the names of tools, or "slide", or else moves.
func (s *Step) setAnswer(value string) (err error) {
	c := s.challenge()
	words := strings.Fields(strings.ToLower(value))
	for _, word := range words {
		if tool, ok := toolNames[word]; ok {
			c.Tools = append(c.Tools, tool)
		}
	}
	if len(c.Tools) >= len(words) || value == "slide" {
		return nil
	}
	c.Tools = nil
	c.written = value
	c.Answer, err = s.budget.parseMoves(value)
	return err
}
