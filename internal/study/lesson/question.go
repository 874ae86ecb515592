package lesson

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"ringcube/internal/algebra/loops"
	"ringcube/internal/text"
)

// A Question is a challenge that is met by a reply, and not by turning the cube.
type Question struct {
	Kind    Kind
	Right   []string // the replies that pass, each in its standard form
	Choices []Prose  // a reply is the index of one
	why     map[string]Prose
}

// A Kind is a kind of reply.
type Kind uint8

// The kinds.
const (
	Number Kind = iota + 1
	Place
	Cycles
	Choice
)

// standard returns the one way to write a reply, or says why it is none of the kind.
func (k Kind) standard(reply string) (string, error) {
	reply = strings.TrimSpace(width.Fold.String(reply))
	switch k {
	case Number:
		digits := strings.NewReplacer(",", "", " ", "", "\u00a0", "").Replace(strings.TrimRight(reply, ".。"))
		if digits == "" || strings.Trim(digits, "0123456789") != "" {
			return "", text.Errorf("%.20q is not a whole number; give just its digits", reply)
		}
		return cmp.Or(strings.TrimLeft(digits, "0"), "0"), nil
	case Place:
		places, err := parseStickers(reply)
		if err != nil || len(places) != 1 {
			return "", cmp.Or(err, text.Errorf("name one place, such as F2"))
		}
		return places[0].String(), nil
	case Cycles:
		if !strings.Contains(reply, "(") {
			reply = "(" + reply + ")"
		}
		r, err := loops.Read(reply)
		if len(r.Moves) > 0 {
			return "", text.Errorf("those are moves; write cycles of places, such as (U1 U3 U9 U7)")
		}
		return r.String(), err
	}
	return reply, nil
}

// Judge says whether a reply is right, and if not, why.
func (c *Challenge) Judge(reply string) (right bool, why Prose) {
	q := c.Question
	names := strings.FieldsFunc(width.Fold.String(reply), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	repeats := len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names)
	reply, err := q.Kind.standard(reply)
	switch {
	case err != nil:
		return false, plain(text.Sentence(err.Error()))
	case q.Kind == Cycles && repeats:
		return false, plain(text.Say("Work it out as cycles that name each place just once."))
	case slices.Contains(q.Right, reply):
		return true, nil
	case q.why[reply] != nil:
		return false, q.why[reply]
	}
	objection := q.objection(reply)
	return false, slices.Concat(plain(objection+text.Seam(objection, c.Hint.String())), c.Hint)
}

// objection says what is wrong with a reply that the lesson has not foreseen.
func (q *Question) objection(reply string) string {
	switch q.Kind {
	case Place:
		return text.Say("That is %v, and it is not the one.", reply)
	case Cycles:
		given, _ := loops.Read(reply) // both are in standard form
		wanted, _ := loops.Read(q.Right[0])
		if place, differs := given.Differs(wanted.Perm); differs && given.OfCube == wanted.OfCube {
			return text.Say("In your answer %v goes to %v, but it should not.", given.Name(place),
				given.Name(given.To(place)))
		}
	}
	return text.Say("It is not %.30s.", reply)
}

// RightReply returns a reply that passes, in words.
func (q *Question) RightReply() string {
	if q.Kind == Choice {
		i, _ := strconv.Atoi(q.Right[0]) // it was written from one
		return q.Choices[i].String()
	}
	return q.Right[0]
}

// question returns the step's question, which the first of its lines begins.
func (s *Step) question(kind Kind) (*Question, error) {
	c := s.challenge()
	if c.Question == nil {
		c.Question = &Question{Kind: kind, why: map[string]Prose{}}
	}
	if c.Question.Kind != kind {
		return nil, text.Errorf("a step asks one kind of question")
	}
	return c.Question, nil
}

// expect returns the setting that adds a right reply of a kind.
func expect(kind Kind) func(*Step, string) error {
	return func(s *Step, value string) error {
		q, errKind := s.question(kind)
		value, errFigures := s.budget.fillFigures(value)
		reply, err := kind.standard(value)
		if err := cmp.Or(errKind, errFigures, err); err != nil {
			return err
		}
		q.Right = append(q.Right, reply)
		return nil
	}
}

// addChoice reads a wrong choice, "words | why", or a right one, which has no why.
func (s *Step) addChoice(value string) error {
	words, why, isWrong := cutOutsideBraces(value)
	q, errKind := s.question(Choice)
	choice, errChoice := s.budget.readProse(words)
	reason, errReason := s.budget.readProse(why)
	if err := cmp.Or(errKind, errChoice, errReason); err != nil {
		return err
	}
	reply := strconv.Itoa(len(q.Choices))
	q.Choices = append(q.Choices, choice)
	if isWrong {
		q.why[reply] = reason
	} else {
		q.Right = append(q.Right, reply)
	}
	return nil
}

// addWrong reads a likely mistake, "reply | why".
func (s *Step) addWrong(value string) error {
	written, why, hasWhy := cutOutsideBraces(value)
	q := s.challenge().Question
	if q == nil || q.Kind == Choice || !hasWhy {
		return text.Errorf(`after a number, a place or cycles, write "wrong: 5 | why it is wrong"`)
	}
	written, errFigures := s.budget.fillFigures(written)
	reply, errReply := q.Kind.standard(written)
	reason, errReason := s.budget.readProse(why)
	if slices.Contains(q.Right, reply) {
		return text.Errorf("%s is the right answer", reply)
	}
	q.why[reply] = reason
	return cmp.Or(errFigures, errReply, errReason)
}

// cutOutsideBraces cuts at the first | that is not part of a {light}.
func cutOutsideBraces(value string) (before, after string, found bool) {
	masked := braces.ReplaceAllStringFunc(value, func(s string) string { return strings.Repeat(" ", len(s)) })
	i := strings.IndexAny(masked, "|｜")
	if i < 0 {
		return value, "", false
	}
	_, bar := utf8.DecodeRuneInString(value[i:])
	return strings.TrimSpace(value[:i]), strings.TrimSpace(value[i+bar:]), true
}

func (s *Step) tryQuestion() error {
	c := s.Challenge
	switch {
	case c.Task == nil || c.Question.Right == nil:
		return text.Errorf("a question needs a task and a right answer")
	case c.Question.Kind != Choice && c.Hint == nil:
		return text.Errorf("a question needs a hint, to tell one who is wrong")
	case c.goals != nil || c.Answer != nil || c.Tools != nil:
		return text.Errorf("a step has a question or a goal, but not both")
	case c.Question.Kind == Place && (s.Screen() != "" || s.Rows != nil || s.Show["open"]):
		return text.Errorf("a place is clicked on the step's own cube, which must wait for the answer")
	}
	return nil
}
