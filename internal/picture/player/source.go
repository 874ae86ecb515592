package player

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/script"
	"ringcube/internal/text"
)

// A Source is the text that a timeline was made from, as far as it has one. It may have faults.
type Source struct {
	SetUp  string
	Moves  string
	Covers int  // how many of the timeline's moves that text makes; any more were turned by hand
	Faulty bool // that text cannot be read to its end, and the moves stop there
}

// longestSetUp is the most moves that a set-up is given as. A longer way there says less than the stickers do.
const longestSetUp = 100

// The names of stages that the user has not named.
const (
	HandSection  text.Phrase = "Your turns"
	TypedSection text.Phrase = "Your moves"
)

// SetUpText returns the start as a text: the moves that lead to it if they are known, and otherwise its colours.
func (t *Timeline) SetUpText() string {
	start := t.At(0)
	if t.Source.SetUp != "" || start == (cube.State{}) {
		return t.Source.SetUp
	}
	const colourLetters = "WRGYOB"
	var letters strings.Builder
	for place := range cube.NumStickers {
		if place > 0 && place == place.Face().Sticker(1) {
			letters.WriteByte(' ')
		}
		letters.WriteByte(colourLetters[t.Colours[start.At(place).Face()]])
	}
	return letters.String()
}

// SetUpAfter returns the set-up for a timeline that goes on from n moves of this one, or "" if it is not moves.
func (t *Timeline) SetUpAfter(n int) string {
	if n > longestSetUp || t.At(n) == (cube.State{}) {
		return ""
	}
	lead, err := cube.ParseMoves(t.Source.SetUp)
	if err != nil || len(lead)+n > longestSetUp || algebra.Effect(lead...) != t.At(0) {
		return ""
	}
	return algebra.Notation(slices.Concat(lead, t.Moves[:n]))
}

// MovesText returns the moves as they were typed, and any that were not in flat notation, a stage to a line.
func (t *Timeline) MovesText() string {
	rest := t.stagesFrom(t.Source.Covers)
	for i, stage := range rest {
		if unnamed(stage.Name) {
			rest[i].Name = text.Message{}
		}
	}
	if t.Source.Moves == "" || len(rest) == 0 {
		return t.Source.Moves + script.Write(rest)
	}
	return strings.TrimRight(t.Source.Moves, " \n") + "\n" + script.Write(rest)
}

func unnamed(name text.Message) bool {
	return byHand(name) || name.Is(TypedSection)
}

// byHand also knows the name as a comment, which keeps the language that it was written out in.
func byHand(name text.Message) bool { return text.IsWordingOf(HandSection, name.String()) }

// stagesFrom returns the stages, less the first n moves.
func (t *Timeline) stagesFrom(n int) (stages []algebra.Stage) {
	for i, section := range t.Sections {
		if end := t.SectionEnd(i); end > n || n == 0 {
			stages = append(stages, algebra.Stage{Name: section.Name, Moves: t.Moves[max(section.First, n):end]})
		}
	}
	return stages
}

// Editable reports whether the timeline is short enough to be edited as text.
func (t *Timeline) Editable() bool { return len(t.Moves) <= script.MostMoves }

// WithText returns the timeline that a text makes from the same start. A fault ends its moves early.
func (t *Timeline) WithText(moves string) *Timeline {
	r, err := script.ReadMoves(moves)
	next := OfReading(&r, t.At(0), t.Colours)
	next.Source = Source{SetUp: t.Source.SetUp, Moves: moves, Covers: len(r.Moves), Faulty: err != nil}
	return next
}

// WithSetUp returns the same moves from the position that a text gives. Moves keep the cube's colours.
func (t *Timeline) WithSetUp(setUp string) *Timeline {
	r, _ := script.Read(setUp) // the text keeps any fault
	colours := t.Colours
	if r.HasStart {
		colours = r.Colours
	}
	next := NewTimeline(Typed, r.State(), colours, t.Stages()...)
	next.Source = t.Source
	next.Source.SetUp = setUp
	return next
}

// WithStages returns other moves from the same start.
func (t *Timeline) WithStages(stages []algebra.Stage) *Timeline {
	next := NewTimeline(Typed, t.At(0), t.Colours, stages...)
	next.Source.SetUp = t.Source.SetUp
	return next
}

// WithHandTurnsOf returns the timeline, followed by the turns that were made by hand after another's text.
func (t *Timeline) WithHandTurnsOf(other *Timeline) *Timeline {
	next := t.WithStages(append(t.Stages(), other.stagesFrom(other.Source.Covers)...))
	next.Source = t.Source
	return next
}

// Spliced returns the timeline with some moves in place of those from one index up to another,
// of which there is at most one. Where it can, it changes just those in the text.
func (t *Timeline) Spliced(from, to int, moves ...cube.Move) *Timeline {
	want := slices.Concat(t.Moves[:from], moves, t.Moves[to:])
	if t.Source.Moves == "" || !t.Editable() {
		return t.WithStages(t.splicedStages(from, to, moves))
	}
	source := t.MovesText()
	start := script.CaretAfter(source, from)
	end := start
	if to > from {
		start, end = script.Span(source, from)
	}
	inPlace, _ := script.Replace(source, start, end, moves...)
	if next := t.WithText(inPlace); slices.Equal(next.Moves, want) && next.Source.Faulty == t.Source.Faulty {
		return next
	}
	writtenOut := t.WithStages(t.splicedStages(from, to, moves))
	if t.Source.Faulty { // what could not be read must stay
		unread := source[script.CaretAfter(source, len(t.Moves)):]
		writtenOut.Source.Moves = writtenOut.MovesText() + "\n" + strings.TrimSpace(unread)
		writtenOut.Source.Covers = len(want)
		writtenOut.Source.Faulty = true
	}
	return writtenOut
}

func (t *Timeline) splicedStages(from, to int, moves cube.Moves) []algebra.Stage {
	stages := t.Stages()
	if len(stages) == 0 {
		return []algebra.Stage{{Name: text.New(TypedSection), Moves: moves}}
	}
	section := t.SectionOf(max(to-1, 0))
	stage := &stages[section]
	first := t.Sections[section].First
	stage.Moves = slices.Concat(stage.Moves[:from-first], moves, stage.Moves[to-first:])
	if len(stage.Moves) == 0 {
		return slices.Delete(stages, section, section+1)
	}
	return stages
}
