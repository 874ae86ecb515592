package play

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/player"
	"ringcube/internal/solve"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// usualCount is how many answers the goal's drawer lists, until the user asks for another number.
const usualCount = 5

// A goal is what Solve is to reach, and with which turns. Its words are those of the command's flags.
type goal struct {
	only  string
	to    widget.Field
	turns solve.Turns
	count int

	// What the words mean, as of when they were last read.
	readOnly, readTo string
	wanted           pattern.Goal
	target           cube.Reading
	fault            error // in the target
	language         text.Watch

	answers []*player.Timeline
}

func (g *goal) init() {
	*g = goal{count: usualCount, target: cube.Reading{Colours: player.StandardColours}}
	g.turns, _ = solve.ParseTurns("") // all of them
	g.to = widget.Field{ID: goalToID, Placeholder: "The solved cube"}
}

// reread brings the meaning up to date with the words.
func (g *goal) reread() {
	if g.only != g.readOnly {
		g.readOnly = g.only
		g.wanted, _ = solve.Options{Only: g.only}.Goal() // the words are made here, or checked by restore
	}
	if g.language.Changed() || g.to.Text != g.readTo {
		g.readTo = g.to.Text
		g.target, g.fault = sequence.ReadTarget(g.to.Text, "")
		g.to.Marking = panel.MarkingOf(g.fault)
	}
}

// moves returns the turns as a list, or "" if all are free.
func (g *goal) moves() string {
	if all, _ := solve.ParseTurns(""); g.turns == all {
		return ""
	}
	return g.turns.String()
}

func (g *goal) hasTarget() bool { return strings.TrimSpace(g.to.Text) != "" }

func (g *goal) isUsual() bool { return g.only == "" && g.moves() == "" && !g.hasTarget() }

// targetFor returns the position to reach, for a cube of some colours.
func (g *goal) targetFor(colours [6]cube.Face) cube.State {
	if !g.hasTarget() || g.fault != nil {
		return cube.State{}
	}
	return sequence.InColours(g.target, colours)
}

// apply adds the goal to a method's options. If the method has its own way to the whole cube, the default stands in.
func (g *goal) apply(o solve.Options, colours [6]cube.Face, listing bool) solve.Options {
	o.To = g.targetFor(colours)
	o.Only = g.only
	o.Moves = g.moves()
	if o.Check() != nil {
		o.Method = solve.Methods()[0]
	}
	if listing && o.Method.Searches() {
		o.Count = g.count
	}
	return o
}

// toggle makes the piece with some home matter, or no longer.
func (g *goal) toggle(piece cube.Sticker) {
	var words []string
	for _, word := range pattern.OnlyWords(g.only) {
		if named, _ := pattern.ParseOnly(word); named.UpTo == nil && named.Fixed() == 0 {
			words = append(words, word) // it is about turns, which no click can say
		}
	}
	var placed algebra.Set
	if g.only != "" && g.wanted.UpTo == nil {
		placed = g.wanted.Fixed()
	}
	placed ^= algebra.PieceOf(piece)
	for _, first := range algebra.Pieces {
		if placed.Has(first) && algebra.KindOf(first) != algebra.Centre {
			words = append(words, algebra.PieceName(first))
		}
	}
	g.only = strings.Join(words, " ")
	g.reread()
	// Pieces that make up a step go by its name.
	if i := slices.IndexFunc(pattern.Steps, g.is); i >= 0 {
		g.only = pattern.Steps[i].Name
	}
}

// isPieces reports whether the goal is pieces that no step names.
func (g *goal) isPieces() bool { return g.only != "" && !slices.ContainsFunc(pattern.Steps, g.is) }

func (g *goal) is(step pattern.Step) bool {
	return g.only != "" && step.Goal.Pattern == g.wanted.Pattern && slices.Equal(step.Goal.UpTo, g.wanted.UpTo)
}

// title says in a word or two what is unusual about the goal.
func (g *goal) title() string {
	switch step := slices.IndexFunc(pattern.Steps, g.is); {
	case step >= 0:
		return text.Say(pattern.Steps[step].Title)
	case g.only != "":
		return text.Say("Some pieces")
	case g.hasTarget():
		return text.Say("A pattern")
	case g.moves() != "":
		return text.Say("Some turns")
	}
	return text.Say("Goal")
}

func (g *goal) save() *document.Goal {
	saved := &document.Goal{Only: g.only, To: g.to.Text, Moves: g.moves(), Count: g.count}
	for _, line := range g.answers {
		saved.Answers = append(saved.Answers, document.Timeline{Line: line})
	}
	return saved
}

func (g *goal) restore(saved *document.Goal) {
	g.init()
	if o := (solve.Options{Only: saved.Only, Moves: saved.Moves, Count: saved.Count}); o.Check() == nil {
		g.only = saved.Only
		g.turns, _ = solve.ParseTurns(saved.Moves)
		g.count = max(saved.Count, 1)
	}
	g.to.Set(saved.To)
	for _, answer := range saved.Answers {
		g.answers = append(g.answers, answer.Line)
	}
	g.reread()
}
