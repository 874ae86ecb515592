package play

import (
	"slices"
	"strconv"
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/script"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the editor.
const (
	EditID      widget.ID = "edit"
	setUpBoxID  widget.ID = "edit.set-up"
	movesBoxID  widget.ID = "edit.moves"
	editNotesID widget.ID = "edit.notes"
)

// burst is the longest pause in typing that Undo passes over.
const burst = 1200 * time.Millisecond

// An editor is the drawer with the timeline as text. Each follows the other: a key makes a new
// timeline at once, and a timeline that changes by other means is written out afresh.
type editor struct {
	kit    *panel.Kit
	player *player.Player
	edited func() // is told when it has changed the timeline

	setUp, moves           widget.TextBox
	setUpFault, movesFault error
	language               text.Watch

	// What the boxes showed when they were last in step with the player.
	line          *player.Timeline
	setUpText     string
	movesText     string
	caret, cursor int

	typedAt time.Time   // zero if the timeline was not made by typing
	made    map[int]int // the moves before an offset, for the margin
	scroll  widget.Scroller
}

func (e *editor) init(kit *panel.Kit, p *player.Player, edited func()) {
	*e = editor{kit: kit, player: p, edited: edited}
	e.setUp = widget.TextBox{ID: setUpBoxID, Placeholder: "A solved cube. Type a scramble, or paste colours."}
	e.moves = widget.TextBox{
		ID: movesBoxID, Placeholder: "R U R' U' // a comment names a stage", Note: e.count, KeepsCaret: true,
		Remark: script.CommentAt,
	}
}

func (*editor) heading() text.Phrase { return "EDIT" }

func (e *editor) opened() {
	e.player.Settle()
	e.line = nil
	if e.player.Timeline().Editable() {
		e.kit.UI.Focus = movesBoxID.Target()
	}
}

func (e *editor) draw(r scene.Rect) {
	const setUpRows = 2
	u, noteRows := e.kit.UI, 4.0
	if u.Compact {
		noteRows = 2
	}
	if !e.player.Timeline().Editable() {
		refusal := text.Say("This is too long to edit here: the editor takes at most %d moves.", script.MostMoves)
		u.Paragraph(refusal, r, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	e.followPlayer()
	notes := r.CutBottom(noteRows*widget.Small.Leading(), widget.Tight)
	u.Caption(text.Say("Set-up"), r.CutTop(widget.TextRow, 0), scene.Left, widget.Small, u.Theme.Soft)
	u.TextBox(r.CutTop(widget.BoxHeight(setUpRows), widget.Tight), &e.setUp)
	label := r.CutTop(widget.TextRow, 0)
	u.Caption(text.Say("Moves"), label, scene.Left, widget.Small, u.Theme.Soft)
	u.TextBox(r, &e.moves)
	e.leadPlayer()
	u.Caption(lengthInWords(e.line.Moves), label, scene.Right, widget.Small, u.Theme.Soft)
	e.drawNotes(notes)
}

func (e *editor) drawNotes(r scene.Rect) {
	u := e.kit.UI
	ink := u.Theme.Bad
	var words string
	switch {
	case e.setUpFault != nil:
		words = text.Say("In the set-up, %v", e.setUpFault)
	case e.movesFault != nil:
		words = text.Sentence(e.movesFault.Error())
	default:
		ink = u.Theme.Soft
		words = text.Say("The cube follows the caret, and a turn by hand is written there. " +
			"A // comment names the moves before it; the margin counts them.")
	}
	u.Scroller(r, &e.scroll, editNotesID, func(r scene.Rect) float64 {
		return u.Paragraph(words, r, scene.Left, widget.Small, ink)
	})
}

// followPlayer writes out a timeline that has changed, and takes the caret to a cursor that has moved.
func (e *editor) followPlayer() {
	if line := e.player.Timeline(); e.language.Changed() || line != e.line {
		e.setUp.Show(line.SetUpText())
		e.moves.Show(line.MovesText())
		e.typedAt = time.Time{}
		e.inStepWith(line)
		e.cursor = -1
	}
	if cursor := e.player.Stop(); cursor != e.cursor {
		caret := script.CaretAfter(e.moves.Text, cursor)
		e.moves.Select(caret, caret)
		e.caretAt(cursor)
	}
}

// inStepWith notes that the boxes hold the text of a timeline, and marks its faults.
func (e *editor) inStepWith(line *player.Timeline) {
	e.line = line
	e.setUpText = e.setUp.Text
	e.movesText = e.moves.Text
	e.made = map[int]int{}
	_, e.setUpFault = script.Read(e.setUpText)
	_, e.movesFault = script.ReadMoves(e.movesText)
	e.setUp.Marking = panel.MarkingOf(e.setUpFault)
	e.moves.Marking = panel.MarkingOf(e.movesFault)
}

// caretAt notes that the caret stands for a cursor, and lights the move before it.
func (e *editor) caretAt(cursor int) {
	e.caret = e.moves.Caret()
	e.cursor = cursor
	e.moves.Lit = [2]int{}
	if cursor > 0 {
		e.moves.Lit[0], e.moves.Lit[1] = script.Span(e.moves.Text, cursor-1)
	}
}

// leadPlayer makes a timeline of what has been typed, and takes the cursor to a caret that has moved.
func (e *editor) leadPlayer() {
	u := e.kit.UI
	line := e.line
	if e.setUp.Text != e.setUpText {
		line = line.WithSetUp(e.setUp.Text)
	}
	if e.moves.Text != e.movesText {
		line = line.WithText(e.moves.Text)
	}
	clicked := u.Event.Kind == widget.Press && u.Held == movesBoxID.Target()
	if line == e.line && e.moves.Caret() == e.caret && !clicked {
		return
	}
	cursor := min(script.MovesBefore(e.moves.Text, e.moves.Caret()), len(line.Moves))
	if u.Focused(setUpBoxID) {
		cursor = 0
	}
	switch {
	case line == e.line:
		e.player.Glide(cursor)
	case u.Now.Sub(e.typedAt) < burst:
		e.player.Amend(line, cursor)
	default:
		e.player.Edit(line, cursor)
	}
	if line != e.line {
		e.typedAt = u.Now
		e.inStepWith(line)
		e.edited()
	}
	e.caretAt(cursor)
}

// insert is the player's way to make a turn by hand while the editor is open: it is written at the caret.
func (e *editor) insert(line *player.Timeline, at int, m cube.Move) *player.Timeline {
	e.edited()
	if line != e.line || e.movesFault != nil {
		return line.Spliced(at, at, m)
	}
	changed, caret := script.Replace(e.moves.Text, e.moves.Caret(), e.moves.Caret(), m)
	next := line.WithText(changed)
	if !slices.Equal(next.Moves, slices.Concat(line.Moves[:at], cube.Moves{m}, line.Moves[at:])) {
		return line.Spliced(at, at, m) // the caret is in a comment or a repeat
	}
	e.moves.Show(changed)
	e.moves.Select(caret, caret)
	e.typedAt = time.Time{}
	e.inStepWith(next)
	e.caretAt(at + 1)
	return next
}

// count gives the length of the stages that end between two offsets.
func (e *editor) count(from, to int) string {
	if e.moves.Text != e.movesText { // the timeline is a key behind
		e.kit.UI.Wake(e.kit.UI.Now)
		return ""
	}
	before := e.movesBefore(from)
	after := e.movesBefore(to)
	if after <= before {
		return ""
	}
	last := e.line.SectionOf(after - 1)
	if e.line.SectionEnd(last) > after {
		last--
	}
	first := e.line.SectionOf(before)
	if last < first {
		return ""
	}
	return strconv.Itoa(panel.Length(e.line.Moves[e.line.Sections[first].First:e.line.SectionEnd(last)]))
}

func (e *editor) movesBefore(offset int) int {
	if _, known := e.made[offset]; !known {
		e.made[offset] = min(script.MovesBefore(e.movesText, offset), len(e.line.Moves))
	}
	return e.made[offset]
}

func lengthInWords(moves cube.Moves) string {
	if turns := panel.Length(moves); turns < len(moves) {
		return text.Say("%d moves and %d rotations", turns, len(moves)-turns)
	}
	return text.Say("%d moves", len(moves))
}
