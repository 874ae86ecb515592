package app

import (
	"slices"

	"ringcube/internal/app/dialog"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls that the top bar always has.
const (
	tabID    widget.ID = "app.tab"
	groupID  widget.ID = "app.group" // by the index of its first screen
	extrasID widget.ID = "app.extras"
	extraID  widget.ID = "app.extra"
	helpID   widget.ID = "app.help"
)

// narrowestWithName is the least width of page at which the program's name does not crowd out the text field.
const narrowestWithName = 1300

// An extra is a line of the menu at the right of the top bar.
type extra struct {
	label, detail text.Phrase
	key           widget.Chord
	open          func(*App)
}

const classroomKey widget.Chord = "F11"

var extras = []extra{
	{
		"Export and copy", "This figure, an animation, a handout to print, a link", "Ctrl+E",
		func(a *App) { a.env.UI.Popup = a.export.Draw },
	},
	{
		"Keep as a page", "Add this screen to the pages for a class", "Ctrl+B",
		func(a *App) { a.binder.Add() },
	},
	{
		"Pages: open, save, show", "Any screens in order, as one .ringcube file", "Ctrl+O",
		func(a *App) { a.env.UI.Popup = a.binder.Draw },
	},
	{"Open a file", "Pages, saved work, moves and photographs", "", (*App).pickFile},
	{"Paste", "Moves, colours or a link", "Ctrl+V", func(a *App) { a.host.Paste() }},
	{
		"Classroom", "Full screen and large type; on Play, only the views and the moves", classroomKey,
		func(a *App) { a.env.Classroom = !a.env.Classroom },
	},
	{
		"Settings", "Language, theme, colours, keys, motion", "Ctrl+P",
		func(a *App) { a.env.UI.Popup = a.settings.Draw },
	},
}

func (a *App) keys() []widget.Binding {
	open := func(what text.Phrase, keys ...widget.Chord) widget.Binding {
		return widget.BindEach(what, func(key int) {
			a.openExtra(slices.IndexFunc(extras, func(e extra) bool { return e.key == keys[key] }))
		}, keys...)
	}
	return []widget.Binding{
		open("Export, classroom, settings", "Ctrl+E", classroomKey, "Ctrl+P"),
		open("Keep this screen as a page; all pages", "Ctrl+B", "Ctrl+O"),
		widget.Bind("Save the pages", func() { a.binder.Save() }, "Ctrl+S"),
		widget.BindPair("The page before, or the next", func(by int) { a.binder.Turn(by) }, "PgUp", "PgDn"),
		widget.Bind("This help", a.openHelp, "?"),
	}
}

func (a *App) openExtra(i int) {
	a.env.UI.Blur()
	extras[i].open(a)
}

func (a *App) openHelp() {
	u := a.env.UI
	u.Popup = func() { dialog.Help(u, a.host.Shown.Keys()) }
}

// drawTabs draws what the top of the page always has, and returns the room left in the bar.
// The screens of a group have a row of their own, which it cuts off the page.
func (a *App) drawTabs(r scene.Rect, page *scene.Rect) scene.Rect {
	u := a.env.UI
	if u.Compact {
		a.drawCompactTabs(r)
		return scene.Rect{}
	}
	if u.Bounds.W >= narrowestWithName {
		r.CutLeft(widget.Tight, 0)
		u.LabelLeft(&r, "ringcube", widget.Title, u.Theme.Text)
		r.CutLeft(widget.Tight, 0)
	}
	own := !a.binder.Showing() // a page is none of the tabs, so that any leads back to the user's work
	for i, tab := range tabs {
		switch {
		case tab.Under == nil:
			a.drawTab(&r, widget.Labelled(tabID, tab.Name, tab.About).At(i), own && i == a.shown, i)
		case tab.Under != tabs[i-1].Under:
			button := widget.Labelled(groupID, tab.Under.Name, tab.Under.About).At(i)
			a.drawTab(&r, button, own && tab.Under == tabs[a.shown].Under, max(a.lastUnder[tab.Under], i))
		}
	}
	if group := tabs[a.shown].Under; group != nil && own {
		a.drawGroup(page.CutTop(widget.SmallButton, widget.Gap), group)
	}
	r.CutLeft(widget.Gap, 0)
	a.drawExtrasButton(r.CutRight(r.H, widget.Tight))
	if u.ButtonRight(&r, widget.Labelled(helpID, "?", "Every control (?)")) {
		a.openHelp()
	}
	return r
}

func (a *App) drawExtrasButton(at scene.Rect) {
	u := a.env.UI
	tip := text.Say("Export, pages, classroom, settings")
	if u.Button(at, widget.Control{ID: extrasID, Icon: widget.Burger, Tip: tip}) {
		u.Popup = func() { a.drawExtras(at) }
	}
}

func (a *App) drawExtras(under scene.Rect) {
	u := a.env.UI
	var items []widget.Item
	var actions []func()
	if a.env.Platform.Address != nil {
		share := widget.Item{
			Label: text.Say("Copy a link to share"), Detail: text.Say("It opens this cube, or this step of a lesson"),
		}
		items = append(items, share)
		actions = append(actions, a.export.CopyOwnLink)
	}
	for i, extra := range extras {
		if u.Compact && extra.key == classroomKey {
			continue
		}
		item := widget.Item{Label: text.Say(extra.label), Detail: text.Say(extra.detail)}
		if !u.Compact && u.Gets(extra.key) {
			item.Aside = string(extra.key)
		}
		items = append(items, item)
		actions = append(actions, func() { a.openExtra(i) })
	}
	for i, tab := range tabs {
		if u.Compact && tab.Under != nil {
			aside := text.Say(tab.Under.Name)
			items = append(items, widget.Item{Label: text.Say(tab.Name), Detail: text.Say(tab.About), Aside: aside})
			actions = append(actions, func() { a.show(i) })
		}
	}
	if picked, ok := u.Menu(under, extraID, items, widget.NoItem); ok {
		actions[picked]()
	}
}

func (a *App) drawTab(row *scene.Rect, button widget.Control, chosen bool, leadsTo int) {
	button = button.As(widget.Bare).Styled(widget.Chosen, chosen)
	if a.env.UI.Button(row.CutLeft(button.WidthAt(row.H), 0), button) {
		a.show(leadsTo)
	}
}

// drawGroup draws the tabs of a group's screens, and says what the one in sight is for.
func (a *App) drawGroup(row scene.Rect, group *screen.Group) {
	u := a.env.UI
	for i, tab := range tabs {
		if tab.Under == group {
			a.drawTab(&row, widget.Labelled(tabID, tab.Name, tab.About).At(i), i == a.shown, i)
		}
	}
	a.lastUnder[group] = a.shown
	row.CutLeft(widget.Pad, 0)
	u.Caption(text.Say(tabs[a.shown].About), row, scene.Left, widget.Small, u.Theme.Soft)
}
