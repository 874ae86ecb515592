package binder

import (
	"slices"
	"strconv"

	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the dialog.
const (
	PageID    widget.ID = "pages.page"
	TitleID   widget.ID = "pages.title"
	MoveID    widget.ID = "pages.move" // up, down
	RemoveID  widget.ID = "pages.remove"
	AddID     widget.ID = "pages.add"
	ShowID    widget.ID = "pages.show"
	PathID    widget.ID = "pages.path"
	BrowseID  widget.ID = "pages.browse" // to open, to save
	OpenID    widget.ID = "pages.open"
	SaveID    widget.ID = "pages.save"
	HandoutID widget.ID = "pages.handout"
	stopID    widget.ID = "pages.stop"
	listID    widget.ID = "pages.list"
)

const (
	dialogWidth = 720
	listHeight  = 7 * widget.ButtonRow
	formRow     = widget.ButtonRow + widget.Gap
)

// Draw draws the dialog that lists the pages, and saves and opens them.
func (b *Binder) Draw() {
	const height = listHeight + 4*formRow + 2*widget.TextRow + widget.Gap
	widget.Form(b.env.UI, text.Say("Pages for a class"), dialogWidth, height, b.drawForm)
}

func (b *Binder) drawForm(r *scene.Rect) {
	u := b.env.UI
	b.drawList(r.CutTop(listHeight, widget.Gap))
	b.drawPageRow(r)
	add := widget.Labelled(AddID, "Add the screen behind", "As a last page (Ctrl+B)")
	show := widget.Labelled(ShowID, "Show from this page", "Page Down and Page Up then turn them").As(widget.Primary)
	widget.RowOfActions(u, r,
		widget.Action{Control: add, Do: func() {
			b.Add()
			b.status.Clear()
			b.scroll.Offset = float64(len(b.pages.Pages)) * u.ButtonRow
		}},
		widget.Action{Control: show.If(len(b.pages.Pages) > 0), Do: func() {
			u.Popup = nil
			b.show(b.current)
		}})
	b.drawFileRow(r.CutTop(u.ButtonRow, widget.Gap))
	widget.RowOfActions(u, r, b.fileActions()...)
	b.drawStatus(r)
}

func (b *Binder) drawList(r scene.Rect) {
	u := b.env.UI
	u.Box(r.Inset(-widget.Tight, -widget.Tight), widget.ControlRadius, u.Theme.Page)
	if len(b.pages.Pages) == 0 {
		words := text.Say("A page keeps any screen just as it is: a cube and its moves, some loops, " +
			"a step of a lesson. Set a screen up, add it here, and go on to the next. " +
			"Then show the pages in order, or save them as one file.")
		u.Paragraph(words, r.Inset(widget.Pad, widget.Pad), scene.Left, widget.Lead, u.Theme.Soft)
		return
	}
	u.Scroller(r, &b.scroll, listID, func(list scene.Rect) float64 {
		for i, page := range b.pages.Pages {
			row := list.CutTop(u.ButtonRow, 0)
			if u.Button(row, widget.Control{ID: PageID, Index: i, Style: widget.Bare}.Styled(widget.Chosen,
				i == b.current)) {
				b.pick(i)
			}
			row = row.Inset(widget.Gap, 0)
			u.Caption(strconv.Itoa(i+1), row.CutLeft(widget.ButtonRow, 0), scene.Left, widget.Body, u.Theme.Soft)
			u.LabelRight(&row, text.Say(b.TabOf(page.Work.Screen()).Name), widget.Small, u.Theme.Soft)
			u.Caption(page.Title, row, scene.Left, widget.Strong, u.Theme.Text)
		}
		return float64(len(b.pages.Pages)) * u.ButtonRow
	})
}

// pick makes a page the current one, and shows it if the pages are in sight.
func (b *Binder) pick(page int) {
	b.current = page
	switch {
	case len(b.pages.Pages) == 0:
		b.Display(nil)
	case b.Showing():
		b.show(page)
	}
}

// drawPageRow draws what can be done to the current page.
func (b *Binder) drawPageRow(r *scene.Rect) {
	u, count := b.env.UI, len(b.pages.Pages)
	row := r.CutTop(u.ButtonRow, widget.Gap)
	if count == 0 {
		return
	}
	if u.ButtonRight(&row, widget.Labelled(RemoveID, "Remove", "")) {
		defer b.remove()
	}
	for i, label := range slices.Backward([]text.Phrase{"Move up", "Move down"}) {
		to := b.current + 2*i - 1
		if u.ButtonRight(&row, widget.Labelled(MoveID, label, "").At(i).If(to >= 0 && to < count)) {
			b.edit(func(pages []document.Page) []document.Page {
				pages[b.current], pages[to] = pages[to], pages[b.current]
				return pages
			})
			b.current = to
		}
	}
	if u.Compact {
		row = r.CutTop(u.ButtonRow, widget.Gap)
	}
	title := b.pages.Pages[b.current].Title
	if b.title.Text != title {
		b.title.Set(title)
	}
	u.LabelLeft(&row, text.Say("Title"), widget.Body, u.Theme.Soft)
	if u.Field(row, &b.title) {
		u.Blur()
	}
	if b.title.Text != title {
		b.edit(func(pages []document.Page) []document.Page {
			pages[b.current].Title = b.title.Text
			return pages
		})
	}
}

// remove takes out the current page. The last that was taken out can be put back.
func (b *Binder) remove() {
	b.removed = &removal{b.pages.Pages[b.current], b.current}
	b.edit(func(pages []document.Page) []document.Page { return slices.Delete(pages, b.current, b.current+1) })
	b.pick(b.current)
}

type removal struct {
	page document.Page
	at   int
}

func (b *Binder) drawFileRow(row scene.Rect) {
	u := b.env.UI
	idle := !b.status.Job.Active()
	hasPages := len(b.pages.Pages) > 0
	named := b.path.Text != ""
	if u.ButtonRight(&row, widget.Labelled(SaveID, "Save", "Under this name (Ctrl+S)").If(idle && hasPages && named)) {
		b.Save()
	}
	open := widget.Labelled(OpenID, "Open", "The file of this name")
	if !b.env.Platform.Diskless && u.ButtonRight(&row, open.If(idle && named)) {
		b.openFile(b.path.Text)
	}
	u.LabelLeft(&row, text.Say("File"), widget.Body, u.Theme.Soft)
	if u.Field(row, &b.path) {
		u.Blur()
	}
}

func (b *Binder) fileActions() (actions []widget.Action) {
	idle := !b.status.Job.Active()
	ready := idle && len(b.pages.Pages) > 0
	add := func(c widget.Control, do func()) { actions = append(actions, widget.Action{Control: c, Do: do}) }
	open := widget.Labelled(BrowseID, "Choose a file to open", "").If(idle)
	if b.env.Platform.Diskless {
		add(open, b.Pick)
	}
	if b.env.Platform.ChooseFile != nil {
		add(open, func() { b.browse(false) })
		add(widget.Labelled(BrowseID, "Choose where to save", "").At(1).If(ready), func() { b.browse(true) })
	}
	handout := widget.Labelled(HandoutID, "Handout", "One page to print from a browser, beside the file")
	add(handout.If(ready), b.printHandout)
	if b.removed != nil && len(b.pages.Pages) < document.MostPages {
		add(widget.Labelled(RemoveID, "Undo the removal", "").At(1), b.putBack)
	}
	return actions
}

func (b *Binder) putBack() {
	at := min(b.removed.at, len(b.pages.Pages))
	b.edit(func(pages []document.Page) []document.Page { return slices.Insert(pages, at, b.removed.page) })
	b.removed = nil
	b.pick(at)
}

func (b *Binder) drawStatus(r *scene.Rect) {
	state := text.Say("The pages are kept for next time, even if they are not saved in a file.")
	if b.pages.Path != "" && b.pages.Dirty {
		state = text.Say("The pages have changed since they were saved in their file.")
	}
	b.status.Draw(b.env.UI, r, stopID, state)
}
