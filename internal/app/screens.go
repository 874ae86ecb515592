package app

import (
	"ringcube/internal/scene"
	"ringcube/internal/widget"
)

// A screen is one tab of the window. Each keeps its state in the App, so
// leaving one loses nothing.
type screen struct {
	name     string
	bar      func(*App, scene.Rect) // its part of the top bar
	draw     func(*App, scene.Rect)
	controls func(*App) []chapter
}

// The screens, as indices into screens.
const (
	playTab = iota
	myCubeTab
)

func screens() []screen {
	return []screen{
		playTab:   {"Play", (*App).playBar, (*App).playScreen, playControls},
		myCubeTab: {"My cube", (*App).myCubeBar, (*App).myCubeScreen, myCubeControls},
	}
}

func (a *App) show(tab int) {
	if tab != a.tab {
		a.letGo(true)
		a.player.Pause()
		a.tab, a.notice, a.ui.Focus = tab, notice{}, scene.Target{}
	}
}

func (a *App) build() {
	u := &a.ui
	page := u.Bounds.Inset(widget.Pad, 0)
	page.H -= widget.Pad
	if a.popup != nil && u.Event.Kind >= widget.KeyDown {
		// A key closes what floats, and Esc and ? do nothing else.
		if a.popup = nil; u.Event.Key == widget.Escape || u.Event.Text == "?" {
			u.Consume()
		}
	}
	if u.Event.Kind == widget.Drop {
		a.drop(u.Event.Files)
	}
	current := a.screens[a.tab]
	current.bar(a, a.tabs(page.CutTop(62, 0).Inset(0, 14)))
	current.draw(a, page)
	a.drawWork()
	a.drawNotice()
	a.shortcuts()
	if a.popup != nil {
		a.popup(a)
	}
}

// tabs draws what the top bar always has, and returns the room left.
func (a *App) tabs(r scene.Rect) scene.Rect {
	u := &a.ui
	u.Caption("ringcube", r.CutLeft(104, 4).Inset(4, 0), scene.Left, widget.Title, u.Theme.Text)
	for i, s := range a.screens {
		tab := widget.Control{Target: scene.Target{Name: "tab", Index: i}, Label: s.name, Style: widget.Bare}
		if i == a.tab {
			tab.Style = widget.Chosen
		}
		if u.Button(r.CutLeft(tab.Width()-4, 2), tab) {
			a.show(i)
		}
	}
	r.CutLeft(10, 0)
	if u.Button(r.CutRight(r.H, barGap), widget.Control{Label: "?", Tip: "Every control (?)"}) {
		a.popup = (*App).help
	}
	return r
}

const barGap = 8
