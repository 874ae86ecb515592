package primer

import (
	"context"
	"io"

	"ringcube/internal/job"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the book.
const (
	PageID  widget.ID = "rules.page" // by step
	PrintID widget.ID = "rules.print"
)

// The sizes in the book.
const (
	bookWidth  = 940
	goalSide   = 84
	ruleSide   = 112
	ruleHeight = 186
	bookHeight = widget.ButtonRow + goalSide + 2*ruleHeight + 3*widget.Gap + 2*widget.TextRow
)

// A book is the dialog with the rules, a step to a page.
type book struct {
	Primer
	kit    *panel.Kit
	step   int
	saving job.Job
}

// Open shows the rules of a step in a dialog.
func (p Primer) Open(k *panel.Kit, step int) {
	b := &book{Primer: p, kit: k, step: step}
	k.UI.Popup = b.draw
}

func (b *book) draw() {
	u := b.kit.UI
	r := u.Dialog(text.Say("The rules"), bookWidth, bookHeight)
	b.drawPages(r.CutTop(widget.ButtonRow, widget.Gap))
	step := rules.Steps[b.step]
	u.TextBottom(&r, b.Colours.Say(Notation).String(), scene.Left, widget.Small, u.Theme.Soft)

	goal := r.CutTop(goalSide, widget.Gap)
	b.DrawGoal(&u.Scene, goal.CutLeft(ruleSide, widget.Gap), b.step)
	goal.CutTop(widget.Gap, 0)
	u.TextTop(&goal, text.Say("Step %d: %v", b.step+1, step.Name), scene.Left, widget.LeadStrong, u.Theme.Accent)
	u.TextTop(&goal, b.Colours.Say(step.Goal).String(), scene.Left, widget.Body, u.Theme.Text)
	for i, rule := range step.Rules {
		b.drawRule(r.Cell(i%2, 2, i/2, 2, widget.Gap), rule)
	}
}

func (b *book) drawPages(row scene.Rect) {
	u := b.kit.UI
	if u.ButtonRight(&row, widget.Labelled(PrintID, "Save to print", "All seven steps, on two pages")) {
		b.save()
	}
	for i, step := range rules.Steps {
		if u.ButtonLeft(&row, widget.Labelled(PageID, step.Name, "").At(i).As(widget.Switch(i == b.step))) {
			b.step = i
		}
	}
}

func (b *book) drawRule(r scene.Rect, rule *rules.Rule) {
	u := b.kit.UI
	picture := r.CutLeft(ruleSide, widget.Gap)
	b.DrawRule(&u.Scene, picture.CutTop(ruleSide, 0), rule)
	u.TextTop(&r, text.Say(rule.Name), scene.Left, widget.Strong, u.Theme.Text)
	u.TextTop(&r, b.lookAndHold(rule), scene.Left, widget.Small, u.Theme.Text)
	if rule.Times > 0 {
		u.TextTop(&r, rule.Written(), scene.Left, widget.Strong, u.Theme.Accent)
	}
	u.TextTop(&r, b.doAndThen(rule), scene.Left, widget.Small, u.Theme.Soft)
}

func (b *book) save() {
	k := b.kit
	k.UI.Popup = nil
	path, err := k.ExportPath(handout.Extension)
	if err != nil {
		k.Notices.Warn(err)
		return
	}
	k.Jobs.Start(&b.saving, func(ctx context.Context, _ func(func())) func() {
		// The rules hold none of the user's words, so whatever the window can draw will do.
		write := func(w io.Writer) error { return b.Handout().Write(w, func([]rune) {}) }
		if err := k.Platform.WriteFile(ctx, path, write); err != nil {
			return func() { k.Notices.Warn(err) }
		}
		return func() { k.Notices.Tell(text.Say("Saved as %s. Open it in a browser to print it.", path)) }
	})
}
