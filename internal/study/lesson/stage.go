package lesson

import (
	"cmp"
	"strings"

	"ringcube/internal/algebra"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
)

// An Instrument is a screen that a step can show in place of its own cube.
type Instrument string

// The instruments.
const (
	Compare  Instrument = "compare"
	Graph    Instrument = "graph"
	Count    Instrument = "count"
	Loops    Instrument = "loops"
	Multiply Instrument = "multiply"
	Swaps    Instrument = "swaps"
	Funnel   Instrument = "funnel"
	MyCube   Instrument = "my-cube"
)

// Screen returns the instrument that the step shows, or "" for its own cube.
func (s *Step) Screen() Instrument {
	switch {
	case s.instrument != "":
		return s.instrument
	case s.A != "":
		return Compare
	case s.Generators != "":
		return Graph
	case s.Show[string(MyCube)]:
		return MyCube
	case s.Show[string(Funnel)]:
		return Funnel
	}
	return ""
}

// showPermutations returns the setting that shows one permutation, or two, on an instrument.
func showPermutations(on Instrument) func(*Step, string) error {
	return func(s *Step, value string) error {
		a, b, hasBoth := strings.Cut(value, " with ") // not prose: a word of the format
		if hasBoth != (on == Multiply) {
			return text.Errorf(`write "multiply: (1 2) with (2 3)", and give loops or swaps one permutation`)
		}
		s.instrument = on
		s.A, s.B = a, b
		_, errA := s.budget.readPerm(a)
		_, errB := s.budget.readPerm(b)
		return cmp.Or(errA, errB)
	}
}

func (s *Step) setCount(value string) error {
	s.instrument = Count
	return s.setGraph(value)
}

func (s *Step) setSubgroup(value string) error {
	s.Subgroup = value
	_, err := s.budget.parseGenerators(value)
	return err
}

func (s *Step) setOnly(value string) error {
	s.Only = value
	_, err := generators.ParseOnly(value)
	return err
}

func (s *Step) setFollow(value string) error {
	s.Follow = strings.ToUpper(value)
	if _, ok := algebra.StickerNamed(s.Follow); !ok {
		return text.Errorf("%q is not a sticker; they are named U1 to B9", value)
	}
	return nil
}

const mostRows = 4

// addRow begins a row, to which the play and solve lines after it belong.
func (s *Step) addRow(title string) error {
	if len(s.Rows) == mostRows {
		return text.Errorf("there is room for %d rows", mostRows)
	}
	s.Rows = append(s.Rows, Row{Name: title})
	return nil
}

func (s *Step) lastRow() *Row {
	if len(s.Rows) == 0 {
		return &s.Row
	}
	return &s.Rows[len(s.Rows)-1]
}

const mostFactors = 7

// addFactor reads "8! | what it counts".
func (s *Step) addFactor(value string) error {
	written, about, _ := cutOutsideBraces(value)
	if len(s.Factors) == mostFactors {
		return text.Errorf("there is room for %d rows", mostFactors)
	}
	all := written
	if n := len(s.Factors); n > 0 {
		all = s.Factors[n-1].all + " " + written
	}
	total, errTotal := product(s.budget, all)
	words, errWords := s.budget.fillFigures(about)
	sign := "× "
	switch {
	case strings.HasPrefix(written, "/"):
		sign, written = "÷ ", written[1:]
	case s.Factors == nil:
		sign = ""
	}
	s.Factors = append(s.Factors, Factor{typeset(sign + written), words, total, all})
	return cmp.Or(errTotal, errWords)
}
