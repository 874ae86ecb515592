// Package binder keeps the user's pages, and shows them. A page is shown on an
// instance of its screen that is the binder's own, so it cannot touch the user's work.
package binder

import (
	"cmp"
	"context"
	"slices"

	"ringcube/internal/app/dialog"
	"ringcube/internal/app/printer"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls under a page.
const (
	PreviousID widget.ID = "page.previous"
	NextID     widget.ID = "page.next"
	UpdateID   widget.ID = "page.update"
	ListID     widget.ID = "page.list"
	CloseID    widget.ID = "page.close"
)

// A Window is what the binder needs of the app.
type Window struct {
	Host  *screen.Host
	Shelf *document.Shelf
	// TabOf returns the tab of a screen, by its identifier.
	TabOf   func(id string) screen.Tab
	Printer func() printer.Printer
	// Display puts a screen in sight, or with nil the user's own.
	Display func(screen.Screen)
	// Pick asks for a file with the system's dialog, and opens it.
	Pick func()
}

// A Binder is the pages, and the place in them.
type Binder struct {
	Window
	env     *screen.Env
	pages   *document.Pages // replaced, and never changed
	current int
	showing screen.Screen // of the current page, or nil

	title, path widget.Field
	scroll      widget.Scroller
	removed     *removal
	status      dialog.Status
	overwrite   string // the file that a second press of Save may replace
}

// New returns a binder of some pages.
func New(w Window, pages *document.Pages) *Binder {
	b := &Binder{Window: w, env: w.Host.Env, pages: pages}
	b.title = widget.Field{ID: TitleID, Placeholder: "The page's title", Plain: true}
	b.path = widget.Field{ID: PathID, Placeholder: "~/class.ringcube"}
	b.path.Set(pages.Path)
	if b.env.Platform.Diskless && pages.Path == "" { // a download replaces nothing, so any name will do
		b.path.Set(text.Say("class.ringcube"))
	}
	return b
}

// Pages returns what is to be kept to the next run.
func (b *Binder) Pages() *document.Pages { return b.pages }

// Showing reports whether a page is in sight.
func (b *Binder) Showing() bool { return b.showing != nil && b.Host.Shown == b.showing }

// edit replaces the pages with a changed copy.
func (b *Binder) edit(change func([]document.Page) []document.Page) {
	edited := *b.pages
	edited.Pages = change(slices.Clone(edited.Pages))
	edited.Dirty = true
	b.pages = &edited
	b.current = max(min(b.current, len(b.pages.Pages)-1), 0)
}

// Add makes a last page of the screen in sight.
func (b *Binder) Add() {
	if len(b.pages.Pages) >= document.MostPages {
		b.report("", text.Errorf("a document has at most %d pages", document.MostPages))
		return
	}
	work := b.Host.Shown.Save()
	title := text.Say(b.TabOf(work.Screen()).Name)
	if subject := subjectOf(work); subject != "" {
		title = text.Say("%s: %.40s", title, subject)
	}
	if teacher, ok := b.Host.Shown.(printer.Teacher); ok {
		_, step := teacher.Place()
		title = step.Title
	}
	b.edit(func(pages []document.Page) []document.Page { return append(pages, document.PageOf(title, work)) })
	if !b.Showing() {
		b.current = len(b.pages.Pages) - 1
	}
	b.report(text.Say("This screen is now page %d. Pages, in the menu, lists and saves them.", len(b.pages.Pages)), nil)
}

// subjectOf returns a few words that tell some work from other work on its screen.
func subjectOf(work document.Part) string {
	switch w := work.(type) {
	case *document.Play:
		const few = 10
		moves := w.Timeline.Line.Moves
		return moves[:min(len(moves), few)].String()
	case *document.Loops:
		return w.A
	case *document.Compare:
		return w.A + ", " + w.B
	case *document.Graph:
		return w.Generators
	case *document.Count:
		return cmp.Or(w.Only, w.Generators)
	case *document.Find:
		return w.Effect
	}
	return ""
}

// show puts a page in sight, as it was kept.
func (b *Binder) show(page int) {
	b.current = page
	work := b.pages.Pages[page].Work
	if left, ok := b.showing.(screen.Escaper); ok {
		left.Escape() // so that no search goes on for a screen that is gone
	}
	b.showing = b.TabOf(work.Screen()).New(b.env)
	b.Display(b.showing)
	b.showing.Restore(work)
}

// Turn goes on or back a page or, from the user's own screens, back to the pages.
func (b *Binder) Turn(by int) {
	switch next := b.current + by; {
	case len(b.pages.Pages) == 0:
		b.env.Notices.Tell(text.Say("There are no pages yet. The menu can keep this screen as one."))
	case !b.Showing():
		b.show(b.current)
	case next >= 0 && next < len(b.pages.Pages):
		b.show(next)
	}
}

// Claim takes a clicker's keys while a page is in sight, even if that is a step of a lesson.
func (b *Binder) Claim(e widget.Event) func() {
	by := map[widget.Key]int{widget.PageUp: -1, widget.PageDown: 1}[e.Key]
	if by == 0 || !b.Showing() {
		return nil
	}
	return func() { b.Turn(by) }
}

// Open shows other pages. Any that have not been saved are first kept aside.
func (b *Binder) Open(pages *document.Pages) {
	b.status.Job.Cancel() // or a Save would give its name to the new pages
	old := b.pages
	b.env.Jobs.Hold(func(context.Context) func() {
		var keptAs string
		var err error
		if len(old.Pages) > 0 && (old.Dirty || old.Path == "") {
			keptAs, err = b.Shelf.KeepPagesAside(old)
		}
		return func() {
			if err != nil {
				b.report("", text.Errorf("your work could not be saved: %w", err))
				return
			}
			b.pages = pages
			b.removed = nil
			b.overwrite = ""
			b.status.Clear()
			b.path.Set(pages.Path)
			b.env.UI.Popup = nil
			b.show(0)
			if keptAs != "" {
				b.report(text.Say("What was here before is kept as %s. Drop that file here to open it.", keptAs), nil)
			}
		}
	})
}

// report says how things went.
func (b *Binder) report(success string, err error) { b.status.Report(b.env.Kit, success, err) }

// DrawFoot cuts a row off the bottom of a page that is in sight, for its title and the ways on and back.
func (b *Binder) DrawFoot(page *scene.Rect) {
	if !b.Showing() {
		return
	}
	u, count := b.env.UI, len(b.pages.Pages)
	row := page.CutBottom(u.SmallButton, widget.Tight)
	if u.ButtonLeft(&row, widget.Labelled(PreviousID, "page::Previous", "Page Up").If(b.current > 0)) {
		defer b.Turn(-1)
	}
	next := widget.Labelled(NextID, "page::Next", "Page Down").As(widget.Primary)
	if u.ButtonLeft(&row, next.If(b.current+1 < count)) {
		defer b.Turn(1)
	}
	if !b.env.Classroom && !u.Compact { // there, any tab leads back
		b.drawPageTools(&row)
	}
	row.CutLeft(widget.Tight, 0)
	u.LabelLeft(&row, text.Say("Page %d of %d", b.current+1, count), widget.Body, u.Theme.Soft)
	title := b.pages.Pages[b.current].Title
	if !u.Compact || widget.LeadStrong.Width(title) <= row.W {
		u.Caption(title, row, scene.Left, widget.LeadStrong, u.Theme.Text)
	}
}

func (b *Binder) drawPageTools(row *scene.Rect) {
	u := b.env.UI
	if u.ButtonRight(row, widget.Labelled(CloseID, "Back to my work", "Page Down returns to the pages")) {
		b.Display(nil)
	}
	if u.ButtonRight(row, widget.Labelled(ListID, "All pages", "Ctrl+O")) {
		u.Popup = b.Draw
	}
	update := widget.Labelled(UpdateID, "Keep changes", "Make the page what you see now; or else it returns as it was")
	if u.ButtonRight(row, update) {
		b.edit(func(pages []document.Page) []document.Page {
			pages[b.current] = document.PageOf(pages[b.current].Title, b.showing.Save())
			return pages
		})
		b.report(text.Say("Page %d is now as you see it.", b.current+1), nil)
	}
}

func (b *Binder) home() string { return cmp.Or(b.env.Platform.Home, ".") }
