package app

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
)

// entry is the field in which moves and stickers are typed.
type entry struct {
	widget.Field
	read    string // the text that has been, or is being, checked
	job     *job
	verdict string
	entered bool // the text has been used, or passed over
}

func newEntry() entry {
	return entry{Field: widget.Field{Name: "field"}}
}

func (e *entry) pending() bool { return !e.entered && strings.TrimSpace(e.Text) != "" }

func (a *App) drawEntry(r scene.Rect) {
	u, e := &a.ui, &a.entry
	if e.Placeholder = "Type or paste moves, colours or a link"; widget.Body.Width(e.Placeholder)+24 > r.W {
		e.Placeholder = "Moves, colours or a link"
	}
	if u.Field(r, &e.Field, a.copyText) {
		a.enter(nil)
	}
	if a.jobs.holding() {
		u.Spinner(scene.Pt(r.Right()-46, r.Centre().Y), u.Theme.Accent)
	}
	if e.Text != e.read {
		a.check()
	}
	a.notice.under = r
	if u.Focus == widget.Named(e.Name) {
		a.notice.verdict, a.notice.faulty = e.verdict, e.Faulty
	} else {
		a.notice.verdict = ""
	}
}

// check reads the text as it is typed, to say what it means or mark its fault.
func (a *App) check() {
	e := &a.entry
	text := e.Text
	e.read, e.entered, a.notice.text = text, false, ""
	a.jobs.cancel(e.job)
	e.job = a.start(func(context.Context) func() {
		reading, err := cube.Read(text)
		return func() { e.judge(reading, err) }
	})
}

// markFault shows in a field where its text cannot be read, if it cannot.
func markFault(f *widget.Field, err error) {
	f.Faulty, f.Fault = err != nil, -1
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		f.Fault = syntax.Offset
	}
}

func (e *entry) judge(r cube.Reading, err error) {
	markFault(&e.Field, err)
	e.verdict = ""
	switch impossible, ok := errors.AsType[*cube.ImpossibleError](err); {
	case ok:
		e.verdict = "No turns can solve this cube. " + sentence(impossible.Causes[0]) + "\nPress Enter to see it and mend it."
	case err != nil:
		e.verdict = sentence(err.Error())
	case r.HasStart && len(r.Moves) > 0:
		e.verdict = "A position and " + countMoves(r.Moves) + ". Press Enter to play."
	case r.HasStart:
		e.verdict = "A real cube. Press Enter to show it."
	case len(r.Moves) > 0:
		e.verdict = countMoves(r.Moves) + ". Press Enter to play."
	}
	if len(r.Notes) > 0 {
		e.verdict += "\n" + notes(&r)
	}
}

// enter puts the text on the timeline, and then does next. Moves go on from the
// cube as it will be, so a scramble and a solution can be entered one after the other.
func (a *App) enter(next func()) {
	e, p := &a.entry, a.player
	text, start, colours := e.Text, p.Position(), p.Timeline().Colours
	if p.Playing() && p.Timeline().Kind == player.Typed {
		start = p.Timeline().End()
	}
	a.start(func(context.Context) func() {
		reading, err := cube.Read(text)
		line := typedTimeline(&reading, start, colours)
		return func() {
			e.read = e.Text
			e.judge(reading, err)
			if impossible, ok := errors.AsType[*cube.ImpossibleError](err); ok {
				a.openPainting(impossible.Painting)
				a.noteReading(&reading)
				a.ui.Focus, e.entered = scene.Target{}, true
				return
			}
			if err != nil {
				a.ui.Focus = widget.Named(e.Name)
				_, n := utf8.DecodeRuneInString(e.Text[max(e.Fault, 0):])
				e.Select(max(e.Fault, 0), e.Fault+n)
				return
			}
			a.ui.Focus, e.entered = scene.Target{}, true
			e.Select(0, 0) // show how it begins
			if a.tab == myCubeTab {
				a.openPainting(paintingOf(reading.State(), reading.Colours))
				a.noteReading(&reading)
			} else if reading.HasStart || len(reading.Moves) > 0 {
				a.show(playTab)
				a.load(line)
				a.noteReading(&reading)
				p.Play()
			}
			if next != nil {
				next()
			}
		}
	}).holds = true
}

// typedTimeline plays what was read, from its own position if it has one.
func typedTimeline(r *cube.Reading, start cube.State, colours [6]cube.Face) *player.Timeline {
	if r.HasStart {
		start, colours = r.Start, r.Colours
	}
	stages := r.Stages
	if len(stages) == 0 && len(r.Moves) > 0 {
		stages = []cube.Stage{{Name: "Your moves", Moves: r.Moves}}
	}
	return player.NewTimeline(player.Typed, start, colours, algebra.AsTyped(stages...)...)
}

func notes(r *cube.Reading) string {
	var lines []string
	for _, note := range r.Notes {
		lines = append(lines, sentence(note))
	}
	return strings.Join(lines, "\n")
}

func (a *App) noteReading(r *cube.Reading) {
	if len(r.Notes) > 0 {
		a.tell(notes(r))
	}
}

func (a *App) focusEntry() {
	if a.classroom = false; a.tab != myCubeTab {
		a.show(playTab)
	}
	if t := widget.Named(a.entry.Name); a.ui.Focus != t {
		a.ui.Focus = t
		a.entry.SelectAll()
	}
}
