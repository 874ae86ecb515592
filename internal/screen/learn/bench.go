package learn

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve"
	"ringcube/internal/study/generators"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const (
	answerPace    = 0.5 // seconds a move
	answerSeconds = 8   // for all that is typed, at most
)

// A bench is one step's cube, and how its challenge stands.
type bench struct {
	kit     *panel.Kit
	step    *lesson.Step
	from    cube.State
	colours [6]cube.Face

	views       *panel.Views
	strip       panel.Strip
	narrator    panel.Narrator
	scroll      widget.Scroller
	screwdriver screwdriver
	sequence    widget.Field
	waiting     bool // for the reply to a question
}

func newBench(kit *panel.Kit, step *lesson.Step, start cube.Reading) *bench {
	b := &bench{kit: kit, step: step, from: start.Start, colours: start.Colours}
	b.views = panel.NewViews(kit, nil, switchesOf(step))
	b.views.Emphasis.Recolour = step.Show["recolour"]
	b.views.Emphasis.BadEdges = step.Show["bad-edges"]
	b.views.Emphasis.Piece = step.Show["piece"]
	b.views.Emphasis.Crossing = step.Show["crossing"]
	b.views.Emphasis.Twists = step.Show["twists"]
	if step.Show["clock"] {
		b.views.Emphasis.Clock = step.Band
	}
	only, _ := generators.ParseOnly(step.Only) // the lesson has been checked
	b.views.Emphasis.Ignored = algebra.All &^ only.Shown()
	if followed, ok := algebra.StickerNamed(step.Follow); ok {
		b.views.Follow(followed)
	}
	b.views.Plain = true
	b.sequence = widget.Field{ID: sequenceID, Placeholder: "Or type moves", Plain: true}
	b.views.Wheels = step.Show["cycles"]
	if step.Show["morph"] {
		b.views.ShowMorph()
		b.views.Morph.Band = panel.BandOf(step.Band)
	}
	b.strip = panel.Strip{ID: panel.ChipID, Dot: b.views.PinDot}
	b.restart()
	return b
}

// switchesOf shows the views that a step names, or all if it names none.
func switchesOf(step *lesson.Step) *document.Switches {
	switches := &document.Switches{Numbers: step.Show["numbers"], Trails: true}
	// A step that picks out pieces is about their own colours.
	switches.TrueColours = step.Only != "" || step.Follow != ""
	for _, kind := range view.Kinds {
		if !step.Show[kind.Name] {
			switches.Hidden = append(switches.Hidden, kind.Name)
		}
	}
	return switches
}

// restart puts the cube as the step has it at first.
func (b *bench) restart() {
	b.screwdriver = screwdriver{}
	b.views.Morph.Set(b.step.Slider)
	if b.step.Play == nil {
		b.views.Player = player.New(player.NewTimeline(player.ByHand, b.from, b.colours))
		return
	}
	b.views.Player = player.New(player.OfReading(b.step.Play, b.from, b.colours))
	b.views.Player.Play()
}

// wait holds the cube still. If the question asks for a place, a click on one replies.
func (b *bench) wait(reply func(string)) {
	b.waiting = true
	b.views.Player.Seek(0)
	b.views.Pick = func(home cube.Sticker) {
		if b.step.Challenge.Question.Kind == lesson.Place {
			reply(b.views.Player.Position().Where(home).String())
		}
	}
}

// playTyped makes the moves in the field, from the step's start.
func (b *bench) playTyped() {
	typed := b.sequence.Text
	b.kit.Jobs.Hold(func(context.Context) func() {
		moves, err := cube.ParseMoves(typed)
		line := player.NewTimeline(player.ByHand, b.from, b.colours, algebra.Stage{Moves: moves})
		return func() {
			b.sequence.Marking = panel.MarkingOf(err)
			if err != nil {
				b.kit.Notices.Warn(err)
				return
			}
			b.kit.Notices.Dismiss()
			b.views.Player.Load(line)
			b.views.Player.Pace = min(answerPace, answerSeconds/float64(len(moves)+1))
			b.views.Player.Play()
		}
	})
}

// solve starts the search, if the step asks for one.
func (b *bench) solve(solver *panel.Solver) {
	if method, ok := solve.Named(b.step.Solve); ok {
		solver.SolveOn(b.views.Player, solve.Options{Method: method}, nil)
	}
}

// watched reports whether the step plays moves, rather than offering turns.
func (b *bench) watched() bool { return b.step.Play != nil || b.step.Solve != "" }

// turnsByHand returns the turns that the user has made from the step's start.
func (b *bench) turnsByHand() cube.Moves {
	line := b.views.Player.Timeline()
	if b.watched() || line.Kind != player.ByHand || line.At(0) != b.from {
		return nil
	}
	return line.Moves
}

// resume makes again the turns that turnsByHand gave.
func (b *bench) resume(turns cube.Moves) {
	if len(turns) == 0 || b.watched() {
		return
	}
	// Only the last are made one by one, which is what lets them be undone.
	const undoable = 1000
	older := max(len(turns)-undoable, 0)
	if older > 0 {
		b.views.Player.Revise(player.NewTimeline(player.ByHand, b.from, b.colours, algebra.Stage{Moves: turns[:older]}))
		b.views.Player.ToEnd()
	}
	for _, m := range turns[older:] {
		b.views.Player.Turn(m)
	}
	b.views.Player.ToEnd()
}

func (b *bench) showAnswer() {
	b.restart()
	switch c := b.step.Challenge; {
	case c.Slides():
		b.views.Morph.Goal = view.AsRings
	case c.Tools != nil:
		b.screwdriver.toShow = c.Tools
	default:
		p := b.views.Player
		answer := algebra.Stage{Name: text.New("One answer"), Moves: c.Answer}
		p.Load(player.NewTimeline(player.Typed, b.from, b.colours, answer))
		p.Pace = answerPace
		p.Play()
	}
}

// attempt is what has been done in this step, as far as it has been shown.
func (b *bench) attempt() lesson.Attempt {
	p := b.views.Player
	line := p.Timeline()
	played := int(p.Cursor())
	now := line.At(played)
	return lesson.Attempt{
		From: b.from, Now: now, Moves: line.Moves[:played],
		Slider: b.views.Morph.At, Orbits: b.screwdriver.visit(now),
	}
}
