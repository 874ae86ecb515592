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
	u := b.env.UI
	r := u.Dialog(text.Say("Pages for a class"), dialogWidth, listHeight+4*formRow+2*widget.TextRow+widget.Gap)
	b.drawList(r.CutTop(listHeight, widget.Gap))
	b.drawPageRow(r.CutTop(widget.ButtonRow, widget.Gap))
	row := r.CutTop(widget.ButtonRow, widget.Gap)
	if u.ButtonLeft(&row, widget.Labelled(AddID, "Add the screen behind", "As a last page (Ctrl+B)")) {
		b.Add()
		b.status.Clear()
		b.scroll.Offset = float64(len(b.pages.Pages)) * widget.ButtonRow
	}
	show := widget.Labelled(ShowID, "Show from this page", "Page Down and Page Up then turn them").As(widget.Primary)
	if u.ButtonRight(&row, show.If(len(b.pages.Pages) > 0)) {
		u.Popup = nil
		b.show(b.current)
	}
	b.drawFileRows(&r)
	b.drawStatus(r)
}

func (b *Binder) drawList(r scene.Rect) {
	u := b.env.UI
	u.Box(r.Inset(-widget.Tight, -widget.Tight), widget.ControlRadius, u.Theme.Page)
	if len(b.pages.Pages) == 0 {
		words := text.Say("A page keeps any screen just as it is: a cube and its moves, some loops, " +
			"a step of a lesson. Set a screen up, add it here, and go on to the next. " +
			"Then show the pages in order, or save them as one file.")
		u.Paragraph(words, r.Inset(widget.Wide, widget.Wide), scene.Left, widget.Lead, u.Theme.Soft)
		return
	}
	u.Scroller(r, &b.scroll, listID, func(list scene.Rect) float64 {
		for i, page := range b.pages.Pages {
			row := list.CutTop(widget.ButtonRow, 0)
			if u.Button(row, widget.Control{ID: PageID, Index: i, Style: widget.Bare}.Styled(widget.Chosen,
				i == b.current)) {
				b.pick(i)
			}
			row = row.Inset(widget.Gap, 0)
			u.Caption(strconv.Itoa(i+1), row.CutLeft(widget.ButtonRow, 0), scene.Left, widget.Body, u.Theme.Soft)
			u.LabelRight(&row, text.Say(b.TabOf(page.Work.Screen()).Name), widget.Small, u.Theme.Soft)
			u.Caption(page.Title, row, scene.Left, widget.Strong, u.Theme.Text)
		}
		return float64(len(b.pages.Pages)) * widget.ButtonRow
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
func (b *Binder) drawPageRow(row scene.Rect) {
	u, count := b.env.UI, len(b.pages.Pages)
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

func (b *Binder) drawFileRows(r *scene.Rect) {
	u := b.env.UI
	idle := !b.status.Job.Active()
	hasPages := len(b.pages.Pages) > 0
	named := b.path.Text != ""
	row := r.CutTop(widget.ButtonRow, widget.Gap)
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
	row = r.CutTop(widget.ButtonRow, widget.Gap)
	if b.env.Platform.Diskless && u.ButtonLeft(&row, widget.Labelled(BrowseID, "Choose a file to open", "")) {
		b.Pick()
	}
	if b.env.Platform.ChooseFile != nil {
		if u.ButtonLeft(&row, widget.Labelled(BrowseID, "Choose a file to open", "").If(idle)) {
			b.browse(false)
		}
		if u.ButtonLeft(&row, widget.Labelled(BrowseID, "Choose where to save", "").At(1).If(idle && hasPages)) {
			b.browse(true)
		}
	}
	handout := widget.Labelled(HandoutID, "Handout", "One page to print from a browser, beside the file")
	if u.ButtonRight(&row, handout.If(idle && hasPages)) {
		b.printHandout()
	}
	hasRoom := len(b.pages.Pages) < document.MostPages
	if b.removed != nil && hasRoom && u.ButtonRight(&row, widget.Labelled(RemoveID, "Undo the removal", "").At(1)) {
		at := min(b.removed.at, len(b.pages.Pages))
		b.edit(func(pages []document.Page) []document.Page { return slices.Insert(pages, at, b.removed.page) })
		b.removed = nil
		b.pick(at)
	}
}

func (b *Binder) drawStatus(r scene.Rect) {
	state := text.Say("The pages are kept for next time, even if they are not saved in a file.")
	if b.pages.Path != "" && b.pages.Dirty {
		state = text.Say("The pages have changed since they were saved in their file.")
	}
	b.status.Draw(b.env.UI, r, stopID, state)
}
