package app

import (
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
)

// A screen is one tab of the window. Each keeps its state in the App, so
// leaving one loses nothing.
type screen struct {
	name, about string
	bar         func(*App, scene.Rect) // its part of the top bar
	draw        func(*App, scene.Rect)
	controls    func(*App) []chapter
	player      func(*App) *player.Player // the one that time should move; may return nil
}

// The screens, as indices into screens.
const (
	playTab = iota
	myCubeTab
	compareTab
	graphTab
	findTab
	learnTab
)

func screens() []screen {
	return []screen{
		playTab:    {"Play", "Turn the cube, and watch it solved", (*App).playBar, (*App).playScreen, playControls, func(a *App) *player.Player { return a.player }},
		myCubeTab:  {"My cube", "Copy in a real cube and solve it by hand", (*App).myCubeBar, (*App).myCubeScreen, myCubeControls, (*App).guidePlayer},
		compareTab: {"Compare", "Two sequences side by side; commutators", (*App).compareBar, (*App).compareScreen, compareControls, (*App).comparePlayer},
		graphTab:   {"Graph", "Walk the graph of a subgroup", (*App).graphBar, (*App).graphScreen, graphControls, (*App).graphPlayer},
		findTab:    {"Find", "Search for a sequence with a given effect", (*App).findBar, (*App).findScreen, findControls, (*App).findPlayer},
		learnTab:   {"Learn", "Fourteen short lessons on why it all works", (*App).learnBar, (*App).learnScreen, learnControls, (*App).learnPlayer},
	}
}

func (a *App) show(tab int) {
	if tab != a.tab {
		a.letGo(true)
		a.player.Pause()
		if a.tab == learnTab || tab == learnTab {
			a.swapCubes()
		}
		a.tab, a.notice, a.ui.Focus = tab, notice{}, scene.Target{}
	}
}

// onStage reports whether the screen shows a.player's cube, to be turned.
func (a *App) onStage() bool { return a.tab == playTab || a.tab == learnTab && a.borrowed() == nil }

func (a *App) build() {
	u := &a.ui
	page := u.Bounds.Inset(widget.Pad, 0)
	page.H -= widget.Pad
	if a.popup != nil && (u.Event.Key == widget.Escape || u.Event.Text == "?") {
		a.popup, u.Focus = nil, scene.Target{}
		u.Consume()
	}
	if u.Event.Kind == widget.Drop {
		a.drop(u.Event.Files)
	}
	if a.presenting() {
		a.classroomScreen(u.Bounds.Inset(widget.Gap, widget.Gap))
	} else {
		bar := a.tabs(page.CutTop(62, 0).Inset(0, 14))
		a.screens[a.tab].bar(a, bar) // either may change the screen
		a.screens[a.tab].draw(a, page)
	}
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
	if u.Bounds.W < 1400 { // the tabs would crowd out the text field
		button := widget.Control{Target: widget.Named("screens"), Label: a.screens[a.tab].name, Icon: widget.Chevron, Style: widget.Chosen}
		if at := r.CutLeft(button.Width()+12, 0); u.Button(at, button) {
			a.popup = func(a *App) { a.screenMenu(at) }
		}
	} else {
		for i, s := range a.screens {
			tab := widget.Control{Target: scene.Target{Name: "tab", Index: i}, Label: s.name, Style: widget.Bare, Tip: s.about}
			if i == a.tab {
				tab.Style = widget.Chosen
			}
			if u.Button(r.CutLeft(tab.Width()-6, 2), tab) {
				a.show(i)
			}
		}
	}
	r.CutLeft(10, 0)
	if at := r.CutRight(r.H, 4); u.Button(at, widget.Control{Target: widget.Named("extras"), Icon: widget.Burger, Tip: "Export, classroom, settings"}) {
		a.popup = func(a *App) { a.extrasMenu(at) }
	}
	if u.Button(r.CutRight(r.H, barGap), widget.Control{Label: "?", Tip: "Every control (?)"}) {
		a.popup = (*App).help
	}
	return r
}

const barGap = 8

func (a *App) screenMenu(under scene.Rect) {
	items := make([]widget.Item, len(a.screens))
	for i, s := range a.screens {
		items[i] = widget.Item{Label: s.name, Detail: s.about}
	}
	picked, done := a.ui.Menu(under, "tab", items, a.tab)
	if picked >= 0 {
		a.show(picked)
	}
	if done {
		a.popup = nil
	}
}
