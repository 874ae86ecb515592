package rules

import (
	"strings"

	"ringcube/internal/text"
)

// Colours are what to call the colour that the method starts from, and the one opposite it.
type Colours struct{ First, Last text.Phrase }

// AnyColours serve where the cube's are not known.
var AnyColours = Colours{"the bottom colour", "the top colour"}

// Say words one of the phrases of a step or a rule.
func (c Colours) Say(p text.Phrase) text.Message { return text.New(p, c.First, c.Last) }

// Do says which formula to make, and how many times. It is empty if there is none.
func (r *Rule) Do() text.Message {
	switch r.Times {
	case 0:
		return text.Message{}
	case 1:
		return text.New("Make %v once.", r.Formula.Name)
	case 2:
		return text.New("Make %v twice.", r.Formula.Name)
	}
	return text.New("Make %v %d times.", r.Formula.Name, r.Times)
}

// Written returns the formula as many times as it is made, each in brackets.
func (r *Rule) Written() string {
	return strings.TrimSpace(strings.Repeat("("+r.Formula.Moves.String()+") ", r.Times))
}

// Written returns the moves, with each repetition of the formula in brackets.
func (c Case) Written() string { return strings.TrimSpace(c.Hold.String() + " " + c.Rule.Written()) }

// Words says the whole rule. It gives only the places that things are to be taken to,
// so it stays true while the cube is turned.
func (r *Rule) Words(c Colours) text.Message {
	if r.Times == 0 {
		return text.Sentences(c.Say(r.See), c.Say(r.Hold))
	}
	do := text.New("Make %v: %s.", r.Formula.Name, r.Written())
	return text.Sentences(c.Say(r.See), c.Say(r.Hold), do)
}
