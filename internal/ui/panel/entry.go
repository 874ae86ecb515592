package panel

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/notation"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/list"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// EntryID is that of a screen's main field.
const EntryID widget.ID = "field"

// An Entry is the field in which moves and stickers are typed. It reads them as they come.
type Entry struct {
	widget.Field
	submit   func()
	kit      *Kit
	checker  *job.Latest[string, readText]
	verdict  string
	language text.Watch
	used     string // the text, if it has been entered or passed over
	made     correctable
	whole    string      // a text that is not to be taken for a list
	listed   *list.Entry // where the text came from, if from a list
}

// correctable is the text last entered, for as long as a change to it means a correction.
type correctable struct {
	text   string // "" if there is none
	starts int
}

type readText struct {
	reading   cube.Reading
	err       error
	chooser   *Chooser // if the text is a list
	leadsAway bool     // it is a link to a screen or a lesson
}

func read(ctx context.Context, typed string) readText {
	if link, found, err := notation.ScanOwnLink(typed); found && err == nil && !link.HasCube {
		_, _, err := document.ReadLink(typed)
		return readText{err: err, leadsAway: err == nil}
	}
	reading, err := cube.Read(typed)
	return readText{reading: reading, err: err, chooser: ChooserFor(ctx, typed, false)}
}

// mendable returns the error of an impossible cube, unless its colours alone would not show the fault.
func (t *readText) mendable() (*cube.ImpossibleError, bool) {
	impossible, ok := errors.AsType[*cube.ImpossibleError](t.err)
	if !ok {
		return nil, false
	}
	_, err := impossible.Painting.Read()
	return impossible, err != nil
}

// NewEntry returns an empty field. Submit is what Enter does, and is likely to call Read.
func NewEntry(k *Kit, submit func()) *Entry {
	e := &Entry{Field: widget.Field{ID: EntryID}, submit: submit, kit: k}
	e.checker = job.NewLatest(k.Jobs, read, e.judge)
	return e
}

// Pending returns the text, unless it has been entered already or is blank.
func (e *Entry) Pending() string {
	if e.Text == e.used || strings.TrimSpace(e.Text) == "" {
		return ""
	}
	return e.Text
}

// Take does what typing some text and pressing Enter would.
func (e *Entry) Take(typed string) {
	e.Set(typed)
	e.submit()
}

// TakeWhole is Take for a text that is one position or sequence, even if it could be a list.
func (e *Entry) TakeWhole(typed string) {
	e.whole = typed
	e.Take(typed)
}

func (e *Entry) takeListed(listed *list.Entry) {
	e.listed = listed
	e.WithdrawCorrection()
	e.TakeWhole(listed.Text)
}

// fromSolved makes moves start from a solved cube in the given colours, and not from the cube as it is.
func fromSolved(r cube.Reading, colours [6]cube.Face) cube.Reading {
	if !r.HasStart {
		r.HasStart, r.Colours = true, colours
	}
	return r
}

// PassOver says that the cube has been replaced by other means. If the text had
// been entered and is stale, as it no longer describes the cube, it is cleared.
func (e *Entry) PassOver(stale bool) {
	if stale && e.Text == e.used {
		e.Set("")
	}
	e.used = e.Text
	e.WithdrawCorrection()
}

// WithdrawCorrection says that there is nothing left for a corrected text to replace.
func (e *Entry) WithdrawCorrection() { e.made = correctable{} }

// OfferCorrection says that the text has made something which a corrected text would replace.
func (e *Entry) OfferCorrection() { e.made = correctable{e.Text, e.Starts()} }

// Corrects reports whether the text is that one, edited, and not a new one typed over it or after clearing it.
func (e *Entry) Corrects() bool {
	return e.made.text != "" && e.made.starts == e.Starts() && e.made.text != e.Text
}

// placeholders run from the longest to the shortest.
var placeholders = []text.Phrase{"Type or paste moves, colours or a link", "Moves, colours or a link", "Type moves"}

// Draw draws the field.
func (e *Entry) Draw(r scene.Rect) {
	u, notices := e.kit.UI, &e.kit.Notices
	for _, e.Placeholder = range placeholders {
		if widget.Body.Width(text.Say(e.Placeholder))+2*widget.FieldMargin <= r.W {
			break
		}
	}
	if u.Field(r, &e.Field) {
		e.submit()
	}
	if e.kit.Jobs.Holding() {
		FieldSpinner(u, r)
	}
	if e.language.Changed() {
		e.checker.AskAgain(e.Text)
	}
	if e.checker.Ask(e.Text) {
		e.used = ""
		notices.Dismiss()
	}
	notices.HangFrom(r)
	notices.verdict = notice{}
	if u.Focused(e.ID) {
		notices.verdict = notice{e.verdict, e.Faulty}
	}
}

// FieldSpinner shows in a field that its text is being worked on.
func FieldSpinner(u *widget.UI, field scene.Rect) {
	u.Spinner(scene.Pt(field.Right()-field.H-widget.Pad, field.Centre().Y), u.Theme.Accent)
}

// MarkingOf shows where a text cannot be read, if it cannot.
func MarkingOf(err error) widget.Marking {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return widget.Marking{Faulty: true, Fault: syntax.Offset}
	}
	return widget.Marking{Faulty: err != nil, Fault: -1}
}

// judge says what the text means, or marks its fault.
func (e *Entry) judge(t readText) {
	e.Marking = MarkingOf(t.err)
	r := t.reading
	switch impossible, ok := t.mendable(); {
	case t.chooser != nil:
		e.Marking = widget.Marking{}
		e.verdict = text.Say("A list of %d positions. Press Enter to choose.", len(t.chooser.entries))
		return
	case t.leadsAway:
		e.verdict = text.Say("A ringcube link. Press Enter to open it.")
	case ok:
		cause := text.Sentence(impossible.Causes[0])
		e.verdict = text.Say("No turns can solve this cube. %s\nPress Enter to see it and mend it.", cause)
	case t.err != nil:
		e.verdict = text.Sentence(t.err.Error())
	case r.HasStart && len(r.Moves) > 0:
		e.verdict = text.Say("A position and %d moves. Press Enter to play.", Length(r.Moves))
	case r.HasStart:
		e.verdict = text.Say("A real cube. Press Enter to show it.")
	case len(r.Moves) > 0 && e.Corrects():
		e.verdict = text.Say("%d moves. Press Enter to replace what you entered before.", Length(r.Moves))
	case len(r.Moves) > 0 && e.made.text != "":
		e.verdict = text.Say("%d moves. Press Enter to go on from the cube as it is.", Length(r.Moves))
	case len(r.Moves) > 0:
		e.verdict = text.Say("%d moves. Press Enter to play.", Length(r.Moves))
	default:
		e.verdict = ""
	}
	if len(r.Notes) > 0 {
		e.verdict += "\n" + sentences(r.Notes)
	}
}

// Read reads the text, while later input waits. If it can be read, use is called
// in the background, and what that returns is run afterwards. The stickers of an
// impossible cube go to mend. Any other fault is selected in the field.
func (e *Entry) Read(use func(*cube.Reading) (apply func()), mend func(cube.Painting)) {
	typed := e.Text
	isWhole := typed == e.whole
	listed := e.listed
	home := e.kit.Scheme.Home
	e.kit.Jobs.Hold(func(ctx context.Context) func() {
		t := read(ctx, typed)
		if t.chooser != nil && !isWhole {
			return func() { t.chooser.Offer(e) }
		}
		if t.leadsAway {
			return func() {
				e.Set("")
				e.kit.UI.Blur()
				e.kit.Follow(typed)
			}
		}
		t.chooser = nil
		if listed != nil && listed.Text == typed && t.err == nil {
			t.reading = fromSolved(listed.Reading, home)
		}
		var apply func()
		if impossible, ok := t.mendable(); ok {
			apply = func() { mend(impossible.Painting) }
		} else if t.err == nil {
			apply = use(&t.reading)
		}
		return func() {
			e.checker.Answered(typed)
			e.judge(t)
			if apply == nil {
				e.selectFault()
				return
			}
			e.kit.UI.Blur()
			e.used = typed
			e.Select(0, 0) // show how it begins
			apply()
			e.kit.Notices.Note(t.reading.Notes)
		}
	})
}

func (e *Entry) selectFault() {
	e.kit.UI.Focus = e.ID.Target()
	at := max(e.Fault, 0)
	_, size := utf8.DecodeRuneInString(e.Text[at:])
	e.Select(at, at+size)
}
