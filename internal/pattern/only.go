package pattern

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Step is a goal that cubers have a name for.
type Step struct {
	Name         string // as it is typed, in any language
	Title, About text.Phrase
	Goal         Goal
}

const (
	crossEdges  = "DF DR DB DL"
	sliceEdges  = "FR FL BL BR"
	everyEdge   = "UF UR UB UL " + crossEdges + " " + sliceEdges
	everyCorner = "UFR UFL UBL UBR DFR DFL DBL DBR"
)

func placed(pieces string) Goal { return Goal{Pattern: Placed(MustPieces(pieces))} }

func alike(pieces string) Pattern { return Alike(MustPieces(pieces)) }

// Steps lists the named goals.
var Steps = []Step{
	{"cross", "stage::Cross", "The four bottom edges. For another colour, first turn it to the bottom",
		placed(crossEdges)},
	{"xcross", "X-cross", "The cross and the front-right pair", placed(crossEdges + " FR DFR")},
	{"first-block", "First block", "Roux's block, at the bottom left", placed("DL FL BL DFL DBL")},
	{"corners", "stage::Corners", "All eight corners", placed(everyCorner)},
	{"edges", "stage::Edges", "All twelve edges", placed(everyEdge)},
	{
		"eo", "Edge orientation", "No edge is flipped, so F and B need only half turns",
		Goal{Pattern: alike(everyEdge)},
	},
	{
		"dr", "Domino reduction", "Only U and D still need quarter turns",
		Goal{Pattern: alike(everyEdge).And(alike(sliceEdges)).And(alike(everyCorner))},
	},
	{
		"htr", "Half-turn reduction", "Half turns alone can finish",
		Goal{UpTo: algebra.MustParse("U2 D2 R2 L2 F2 B2")},
	},
}

// StepNames lists the steps' names, for a message.
func StepNames() text.Message {
	var names []string
	for _, step := range Steps {
		names = append(names, step.Name)
	}
	return text.Join("%v, %v", names...)
}

// OnlyWords cuts the text of [ParseOnly] into its names.
func OnlyWords(what string) []string {
	isBetween := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+、", r) }
	return strings.FieldsFunc(width.Fold.String(what), isBetween)
}

// ParseOnly reads the names of steps and pieces, in either case, as the goal of having them all.
func ParseOnly(what string) (Goal, error) {
	words := OnlyWords(what)
	if len(words) == 0 {
		return Goal{}, text.Errorf("name some pieces, such as DF or DFR, or a step: %v", StepNames())
	}
	all := Placed(0)
	for _, word := range words {
		goal, err := goalNamed(word)
		switch {
		case err != nil, len(words) == 1:
			return goal, err
		case goal.UpTo != nil:
			return Goal{}, text.Errorf("%s is about the whole cube, and does not go with other steps or pieces", word)
		}
		all = all.And(goal.Pattern)
	}
	return Goal{Pattern: all}, nil
}

func goalNamed(word string) (Goal, error) {
	bare := strings.NewReplacer("-", "", "_", "").Replace
	for _, step := range Steps {
		// DR is an edge, and dr the step.
		if strings.EqualFold(bare(word), bare(step.Name)) && word != "DR" {
			return step.Goal, nil
		}
	}
	piece, ok := algebra.PieceNamed(strings.ToUpper(word))
	switch {
	case !ok:
		return Goal{}, text.Errorf("%.20q is neither a piece, such as DF or DFR, nor a step: %v", word, StepNames())
	case algebra.KindOf(piece) == algebra.Centre:
		return Goal{}, text.Errorf("%s is a centre, which face turns never move; name edges and corners", word)
	}
	return Goal{Pattern: Placed(algebra.SetOf(piece))}, nil
}
