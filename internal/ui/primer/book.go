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
	widget.Form(b.kit.UI, text.Say("The rules"), bookWidth, bookHeight, b.drawPage)
}

// drawPage has the rules two to a row or, on a phone, one.
func (b *book) drawPage(r *scene.Rect) {
	u := b.kit.UI
	widget.RowOfActions(u, r, b.actions()...)
	step := rules.Steps[b.step]
	goal := *r
	picture := goal.CutLeft(ruleSide, widget.Gap)
	b.DrawGoal(&u.Scene, picture.CutTop(goalSide, 0), b.step)
	goal.CutTop(widget.Gap, 0)
	u.TextTop(&goal, text.Say("Step %d: %v", b.step+1, step.Name), scene.Left, widget.LeadStrong, u.Theme.Accent)
	u.TextTop(&goal, b.Colours.Say(step.Goal).String(), scene.Left, widget.Body, u.Theme.Text)
	r.CutTop(max(goalSide, goal.Y-r.Y), widget.Gap)
	notation := b.Colours.Say(Notation).String()
	if u.Compact {
		for _, rule := range step.Rules {
			r.CutTop(b.drawRule(*r, rule), widget.Gap)
		}
		u.TextTop(r, notation, scene.Left, widget.Small, u.Theme.Soft)
		return
	}
	u.TextBottom(r, notation, scene.Left, widget.Small, u.Theme.Soft)
	for i, rule := range step.Rules {
		b.drawRule(r.Cell(i%2, 2, i/2, 2, widget.Gap), rule)
	}
}

func (b *book) actions() (actions []widget.Action) {
	for i, step := range rules.Steps {
		page := widget.Labelled(PageID, step.Name, "").At(i).As(widget.Switch(i == b.step))
		actions = append(actions, widget.Action{Control: page, Do: func() { b.step = i }})
	}
	save := widget.Labelled(PrintID, "Save to print", "All seven steps, on two pages")
	return append(actions, widget.Action{Control: save, Do: b.save})
}

func (b *book) drawRule(r scene.Rect, rule *rules.Rule) (height float64) {
	u, top := b.kit.UI, r.Y
	picture := r.CutLeft(ruleSide, widget.Gap)
	b.DrawRule(&u.Scene, picture.CutTop(ruleSide, 0), rule)
	u.TextTop(&r, text.Say(rule.Name), scene.Left, widget.Strong, u.Theme.Text)
	u.TextTop(&r, b.lookAndHold(rule), scene.Left, widget.Small, u.Theme.Text)
	if rule.Times > 0 {
		u.TextTop(&r, rule.Written(), scene.Left, widget.Strong, u.Theme.Accent)
	}
	u.TextTop(&r, b.doAndThen(rule), scene.Left, widget.Small, u.Theme.Soft)
	return max(r.Y-top, ruleSide)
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
