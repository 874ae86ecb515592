package widget

import (
	"sort"
	"strings"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// A TextBox edits several lines, which it wraps. It leaves Ctrl+Z to its owner, whose history is the wider one.
type TextBox struct {
	Editor
	Marking
	ID          ID
	Placeholder text.Phrase
	Lit         [2]int // a stretch of the text to pick out
	KeepsCaret  bool   // in sight without the focus, as its owner writes there too
	// Remark, if set, gives the offset from which the line that holds another is a comment.
	Remark func(source string, offset int) int
	// Note, if set, gives the words for the margin beside the row between two offsets.
	Note func(from, to int) string

	rows          []boxRow
	wrapped       wrapping // what rows is for
	revealed      wrapping // with caret, what the box last scrolled to
	revealedCaret int
	scroll        Scroller
}

// A boxRow is the text between two offsets, without the space or line end at which it was broken.
type boxRow struct{ from, to int }

type wrapping struct {
	text  string
	width float64
}

const (
	rowHeight   = TextRow + Hair
	marginWidth = 30 // for a Note
)

// BoxHeight returns the height of a TextBox with room for some rows.
func BoxHeight(rows int) float64 { return float64(rows)*rowHeight + 2*Tight }

func (b *TextBox) wrap(width float64) {
	if b.wrapped == (wrapping{b.Text, width}) {
		return
	}
	b.wrapped = wrapping{b.Text, width}
	b.rows = b.rows[:0]
	for at := 0; ; {
		line, rest := Body.Break(b.Text[at:], width)
		b.rows = append(b.rows, boxRow{at, at + len(line)})
		if at+len(line) == len(b.Text) {
			return
		}
		at = len(b.Text) - len(rest)
	}
}

func (b *TextBox) rowOf(offset int) int {
	return sort.Search(len(b.rows), func(i int) bool { return b.rows[i].from > offset }) - 1
}

// xOf returns how far along a row an offset lies. One that is outside the row is at its nearer end.
func (b *TextBox) xOf(r boxRow, offset int) float64 {
	return Body.Width(b.Text[r.from:min(max(offset, r.from), r.to)])
}

// offsetAt returns the offset nearest to a distance along a row. Above and below the text lie its two ends.
func (b *TextBox) offsetAt(index int, x float64) int {
	if index < 0 {
		return 0
	}
	if index >= len(b.rows) {
		return len(b.Text)
	}
	r := b.rows[index]
	for i, char := range b.Text[r.from:r.to] {
		advance := Body.Advance(char)
		if x < advance/2 {
			return r.from + i
		}
		x -= advance
	}
	return r.to
}

// handle applies a key, and reports whether it was for the box.
func (b *TextBox) handle(e Event, toClipboard func(string)) bool {
	index := b.rowOf(b.caret)
	x := b.xOf(b.rows[index], b.caret)
	switch {
	case e.Key == "Z":
		return false
	case e.Ctrl:
		return b.Handle(e, toClipboard)
	case e.Key == Enter:
		b.Insert("\n")
	case e.Key == Up:
		b.moveCaret(b.offsetAt(index-1, x), e.Shift)
	case e.Key == Down:
		b.moveCaret(b.offsetAt(index+1, x), e.Shift)
	case e.Key == Home:
		b.moveCaret(b.rows[index].from, e.Shift)
	case e.Key == End:
		b.moveCaret(b.rows[index].to, e.Shift)
	default:
		return b.Handle(e, toClipboard)
	}
	return true
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// plainLineEnds gives text pasted from other systems the one line end that the rows know.
func (b *TextBox) plainLineEnds() {
	if strings.Contains(b.Text, "\r") {
		caret := len(lineEnds.Replace(b.Text[:b.caret]))
		b.Text = lineEnds.Replace(b.Text)
		b.Select(caret, caret)
	}
}

// Show puts up a text that has changed by other means, and keeps the caret if it has not.
func (b *TextBox) Show(text string) {
	text = lineEnds.Replace(text)
	if text != b.Text {
		b.draft = draft{Text: text}
	}
}

func (b *TextBox) point(u *UI, inside scene.Rect) {
	e, t := u.Event, b.ID.Target()
	if e.Kind == Press && u.Held != t && u.Focus == t {
		u.Blur()
	}
	if u.Held != t {
		return
	}
	at := b.offsetAt(max(int((e.At.Y-inside.Y+b.scroll.Offset)/rowHeight), 0), e.At.X-inside.X)
	b.touched = u.Now
	if e.Kind == Press {
		b.press(u, at)
		u.Focus = t
	} else if u.Dragged {
		b.caret = at
	}
}

// reveal scrolls to the caret when that has moved.
func (b *TextBox) reveal(height float64) {
	if b.revealed == b.wrapped && b.revealedCaret == b.caret {
		return
	}
	b.revealed, b.revealedCaret = b.wrapped, b.caret
	top := float64(b.rowOf(b.caret)) * rowHeight
	b.scroll.height = float64(len(b.rows)) * rowHeight
	b.scroll.Offset = min(max(b.scroll.Offset, top+rowHeight-height), top)
}

// TextBox draws a box of text, and lets the user edit it.
func (u *UI) TextBox(r scene.Rect, b *TextBox) {
	inside := r.Inset(FieldMargin, Tight)
	width := inside.W
	if b.Note != nil {
		width -= marginWidth
	}
	b.plainLineEnds()
	b.wrap(width)
	b.point(u, inside)
	focused := u.offer(b.ID.Target())
	if focused {
		u.Editing = &b.Editor
	}
	if focused && u.Event.Kind >= KeyDown && b.handle(u.Event, u.Copy) {
		b.touched = u.Now
		u.Consume()
		b.wrap(width)
	}
	b.reveal(inside.H)

	u.drawTextFrame(r, b.ID, u.Theme.Page, b.Faulty)
	if b.Text == "" && (!focused || u.Composition == "") {
		u.Paragraph(text.Say(b.Placeholder), inside.Inset(0, Hair), scene.Left, Body, u.Theme.Faint)
	}
	u.Scroller(inside, &b.scroll, b.ID+".bar", func(top scene.Rect) float64 {
		first := max(int((inside.Y-top.Y)/rowHeight), 0)
		top.H = rowHeight
		top.Y += float64(first) * rowHeight
		for i := first; i < len(b.rows) && top.Y < inside.Bottom(); i++ {
			b.drawRow(u, top, i, focused)
			top.Y += rowHeight
		}
		return float64(len(b.rows)) * rowHeight
	})
}

func (b *TextBox) drawRow(u *UI, at scene.Rect, index int, focused bool) {
	r, theme := b.rows[index], u.Theme
	band := func(from, to int) scene.Rect {
		x := b.xOf(r, from)
		return scene.Rect{X: at.X + x, Y: at.Centre().Y - bandHeight/2, W: b.xOf(r, to) - x, H: bandHeight}
	}
	if lit := band(b.Lit[0], b.Lit[1]); lit.W > 0 {
		u.Box(lit.Inset(-Hair, 0), SmallRadius, theme.Accent.Fade(litOpacity))
	}
	if selected := band(b.Selection()); focused && selected.W > 0 {
		u.Box(selected, Hair, theme.Accent.Fade(selectionOpacity))
	}
	if b.Faulty && b.Fault >= 0 && b.rowOf(b.Fault) == index {
		u.drawFault(band(b.Fault, b.after(b.Fault)))
	}
	remark := r.to
	if b.Remark != nil {
		remark = min(max(b.Remark(b.Text, r.from), r.from), r.to)
	}
	pen := scene.Pt(at.X, at.Centre().Y)
	pen.X += u.Text(b.Text[r.from:remark], pen, scene.Left, Body, theme.Text)
	u.Text(b.Text[remark:r.to], pen, scene.Left, Body, theme.Accent.Mix(theme.Soft, 0.5))
	if b.Note != nil {
		u.Caption(b.Note(r.from, r.to), at, scene.Right, Small, theme.Soft)
	}
	if b.rowOf(b.caret) != index {
		return
	}
	caret := band(b.caret, b.caret).Inset(-caretWidth/2, 0)
	if focused {
		drawCaret(u, caret, at, b.touched)
	} else if b.KeepsCaret {
		u.Box(caret, 0, theme.Faint)
	}
}
