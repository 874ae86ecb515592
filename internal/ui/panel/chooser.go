package panel

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/notation"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/list"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the chooser.
const (
	ChoiceID   widget.ID = "chooser.position"
	AllAsOneID widget.ID = "chooser.all"
	choicesID  widget.ID = "chooser.list"
)

// mostChoices is more than anyone scrolls through.
const mostChoices = 20_000

// A Chooser is the dialog that offers the positions in a list.
type Chooser struct {
	entries []list.Entry
	whole   string // the text, if it can also be read as one sequence
	cut     bool   // there are more entries
	scroll  widget.Scroller
}

// ChooserFor returns nil unless a text is a list. It may take a while.
//
// Lines of moves are also how people write one solution. So what is typed or pasted is a list only if it
// is nothing else, or if it is several long lines; what is dropped, unless its lines name their stages.
func ChooserFor(ctx context.Context, source string, dropped bool) *Chooser {
	c := &Chooser{}
	for e, err := range list.Read(strings.NewReader(source), "") {
		c.cut = len(c.entries) == mostChoices
		if err != nil || ctx.Err() != nil || c.cut {
			break
		}
		c.entries = append(c.entries, e)
	}
	faults := 0
	for _, e := range c.entries {
		if e.Err != nil {
			faults++
		}
	}
	r, err := cube.Read(source)
	if err != nil {
		if faults == len(c.entries) || faults > 0 && !dropped {
			return nil
		}
		return c
	}
	c.whole = source
	const fewestLines = 3
	short := func(e list.Entry) bool { return len(e.Reading.Moves) < notation.ShortestScramble }
	scrambles := len(c.entries) >= fewestLines && !slices.ContainsFunc(c.entries, short)
	annotated := r.Stages != nil && strings.ContainsAny(source, "/#:：")
	if r.HasStart || len(c.entries) < 2 || !scrambles && (annotated || !dropped) {
		return nil
	}
	return c
}

// Offer asks which position to take into a field, unless there is only one.
func (c *Chooser) Offer(into *Entry) {
	if len(c.entries) == 1 {
		into.takeListed(&c.entries[0])
		return
	}
	into.kit.UI.Focus = ChoiceID.At(0)
	into.kit.UI.Popup = func() { c.draw(into) }
}

const (
	chooserWidth = 720
	choiceHeight = 60
)

func (c *Chooser) draw(into *Entry) {
	u := into.kit.UI
	const footer = widget.ButtonRow + widget.Gap
	height := min(float64(len(c.entries))*choiceHeight, u.Bounds.H*0.6)
	r := u.Dialog(text.Say("Choose one of %d positions", len(c.entries)), min(chooserWidth, u.Bounds.W-4*widget.Wide),
		height+footer)
	bottom := r.CutBottom(u.ButtonRow, widget.Gap)
	all := widget.Labelled(AllAsOneID, "Take all as one sequence", "For a solution that is written a stage to a line")
	if c.whole != "" && u.ButtonRight(&bottom, all) {
		u.Popup = nil
		into.TakeWhole(c.whole)
	}
	hint := text.Say("Each starts from a solved cube.")
	if c.cut {
		hint = text.Say("Only the first %d are offered; the solve command takes a list of any length.", mostChoices)
	}
	u.Paragraph(hint, bottom.Inset(0, widget.Tight), scene.Left, widget.Small, u.Theme.Soft)
	c.followArrows(u, r.H)
	u.Scroller(r, &c.scroll, choicesID, func(page scene.Rect) float64 {
		first := int(c.scroll.Offset / choiceHeight)
		for i := first; i < min(first+int(r.H/choiceHeight)+2, len(c.entries)); i++ {
			row := scene.Rect{X: page.X, Y: page.Y + float64(i)*choiceHeight, W: page.W, H: choiceHeight}
			c.drawChoice(into, row, i)
		}
		return float64(len(c.entries)) * choiceHeight
	})
}

// followArrows moves the focus from row to row, and keeps it within the height in sight.
func (c *Chooser) followArrows(u *widget.UI, height float64) {
	by := map[widget.Key]int{widget.Up: -1, widget.Down: 1}[u.Event.Key]
	if by == 0 || !ChoiceID.Has(u.Focus) {
		return
	}
	u.Consume()
	u.Focus.Index = min(max(u.Focus.Index+by, 0), len(c.entries)-1)
	top := float64(u.Focus.Index) * choiceHeight
	c.scroll.Offset = min(max(c.scroll.Offset, top+choiceHeight-height), top)
}

func (c *Chooser) drawChoice(into *Entry, row scene.Rect, i int) {
	u, e := into.kit.UI, &c.entries[i]
	target := ChoiceID.At(i)
	if u.Over(target) {
		u.Box(row, widget.ControlRadius, u.Theme.Control)
	}
	inside := row.Inset(widget.Tight, widget.Tight)
	number := inside.CutLeft(widget.Strong.Width(strconv.Itoa(len(c.entries)))+widget.Tight, widget.Gap)
	u.Caption(strconv.Itoa(e.Number), number, scene.Right, widget.Strong, u.Theme.Soft)
	picture := inside.CutLeft(inside.H, widget.Gap)
	detail, ink := e.Place(), u.Theme.Soft
	if others := strings.Replace(e.Record, e.Text, " ", 1); others != "" {
		detail = text.Say("%s: %.80s", detail, strings.Join(strings.Fields(others), " "))
	}
	if e.Err != nil {
		detail, ink = e.Fault().Error(), u.Theme.Bad
	} else {
		look := into.kit.Look(fromSolved(e.Reading, into.kit.Scheme.Home).Colours)
		view.NewSolid(picture, view.Corner).Draw(&u.Scene, cube.Frame{State: e.Reading.State()}, &look)
	}
	written := strings.Join(strings.Fields(e.Text[:min(len(e.Text), 400)]), " ")
	u.Caption(strings.ToValidUTF8(written, ""), inside.CutTop(inside.H/2, 0), scene.Left, widget.Body, u.Theme.Text)
	u.Caption(text.Sentence(detail), inside, scene.Left, widget.Small, ink)
	u.Area(row, target) // over the picture's own targets
	if u.Clicked(target) {
		u.Popup = nil
		into.takeListed(e)
	}
}
