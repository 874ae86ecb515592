package app

import (
	"ringcube/internal/app/dialog"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls that the top bar always has.
const (
	tabID        widget.ID = "app.tab"
	screenItemID widget.ID = "app.screens.item"
	screenMenuID widget.ID = "app.screens"
	extrasID     widget.ID = "app.extras"
	extraID      widget.ID = "app.extra"
	helpID       widget.ID = "app.help"
)

// narrowestWithTabs is the least width of page at which the tabs do not crowd out the text field.
const narrowestWithTabs = 1400

// extras are the lines of the menu at the right of the top bar.
var extras = []struct {
	label, detail text.Phrase
	key           widget.Chord
	open          func(*App)
}{
	{
		"Export and copy", "Pictures, an animation, a sheet to print, a link", "Ctrl+E",
		func(a *App) { a.env.UI.Popup = a.export.Draw },
	},
	{
		"Classroom", "Full screen and large type; on Play, only the views", "F11",
		func(a *App) { a.env.Classroom = !a.env.Classroom },
	},
	{
		"Settings", "Theme, colours, keys, motion", "Ctrl+P",
		func(a *App) { a.env.UI.Popup = a.settings.Draw },
	},
}

func (a *App) keys() []widget.Binding {
	var chords []widget.Chord
	for _, extra := range extras {
		chords = append(chords, extra.key)
	}
	return []widget.Binding{
		widget.BindEach("Export, classroom, settings", a.openExtra, chords...),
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

// drawTabs draws what the top bar always has, and returns the room left.
func (a *App) drawTabs(r scene.Rect) scene.Rect {
	u := a.env.UI
	r.CutLeft(widget.Tight, 0)
	u.LabelLeft(&r, "ringcube", widget.Title, u.Theme.Text)
	r.CutLeft(widget.Tight, 0)
	if u.Bounds.W < narrowestWithTabs {
		a.drawScreenButton(&r)
	} else {
		for i, tab := range tabs {
			button := widget.Labelled(tabID, tab.Name, tab.About).At(i).As(widget.Bare)
			if u.Button(r.CutLeft(button.WidthAt(r.H), 0), button.Styled(widget.Chosen, i == a.shown)) {
				a.show(i)
			}
		}
	}
	r.CutLeft(widget.Gap, 0)
	at := r.CutRight(r.H, widget.Tight)
	if u.Button(at, widget.Control{ID: extrasID, Icon: widget.Burger, Tip: text.Say("Export, classroom, settings")}) {
		u.Popup = func() { a.drawExtras(at) }
	}
	if u.ButtonRight(&r, widget.Labelled(helpID, "?", "Every control (?)")) {
		a.openHelp()
	}
	return r
}

func (a *App) drawScreenButton(bar *scene.Rect) {
	u := a.env.UI
	button := widget.Labelled(screenMenuID, tabs[a.shown].Name, "").As(widget.Chosen)
	button.Icon = widget.Chevron
	at := bar.CutLeft(button.WidthAt(bar.H), 0)
	if u.Button(at, button) {
		u.Popup = func() { a.drawScreenMenu(at) }
	}
}

func (a *App) drawScreenMenu(under scene.Rect) {
	items := make([]widget.Item, len(tabs))
	for i, tab := range tabs {
		items[i] = widget.Item{Label: text.Say(tab.Name), Detail: text.Say(tab.About)}
	}
	if picked, ok := a.env.UI.Menu(under, screenItemID, items, a.shown); ok {
		a.show(picked)
	}
}

func (a *App) drawExtras(under scene.Rect) {
	items := make([]widget.Item, len(extras))
	for i, extra := range extras {
		items[i] = widget.Item{Label: text.Say(extra.label), Detail: text.Say(extra.detail), Aside: string(extra.key)}
	}
	if picked, ok := a.env.UI.Menu(under, extraID, items, widget.NoItem); ok {
		a.openExtra(picked)
	}
}
