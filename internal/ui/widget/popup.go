package widget

import (
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

type tip struct {
	beside scene.Rect
	words  string
}

const (
	tipDelay  = 550 * time.Millisecond
	widestTip = 360
	menuWidth = 400
)

// The controls that every popup has.
const (
	backdropID ID = "backdrop"
	// CardID is the ground of whatever floats, which hides what is behind it.
	CardID  ID = "card"
	closeID ID = "dialog.close"
)

// Tip shows words near r once the pointer has rested on the target.
func (u *UI) Tip(t scene.Target, r scene.Rect, words string) {
	pointedAt := u.Hot == t && !u.used
	if words != "" && (pointedAt || u.Focus == t) && u.Held == (scene.Target{}) {
		u.tip = tip{r, words}
	}
}

func (u *UI) drawTip() {
	if u.tip.words == "" {
		return
	}
	if due := u.hotSince.Add(tipDelay); u.Now.Before(due) {
		u.Wake(due)
		return
	}
	w := min(Small.Width(u.tip.words)+1, widestTip)
	r := u.Beside(u.tip.beside, w+20, Small.Height(u.tip.words, w)+12)
	u.Box(r, 7, u.Theme.Text)
	u.Paragraph(u.tip.words, r.Inset(10, 6), scene.Left, Small, u.Theme.Page)
}

// Beside places a w by h box below r, or above it if there is no room, and on the page.
func (u *UI) Beside(r scene.Rect, w, h float64) scene.Rect {
	box := scene.Rect{X: max(min(r.Centre().X-w/2, u.Bounds.W-w-8), 8), Y: r.Bottom() + 6, W: w, H: h}
	if box.Bottom() > u.Bounds.H-8 {
		box.Y = max(r.Y-6-h, 8)
	}
	return box
}

// Card draws the ground of something that floats over the screen and stops clicks.
func (u *UI) Card(r scene.Rect) {
	u.Box(r.Inset(-3, -3), 13, u.Theme.Plastic.Fade(0.3))
	u.Box(r, 10, u.Theme.Control).Target = CardID.Target()
	u.Box(r, 10, u.Theme.Ring).Outline(1)
}

// backdrop shades the screen behind the popup, and closes that on a click outside it.
func (u *UI) backdrop(shade float64) {
	t := backdropID.Target()
	u.stops = u.stops[:0] // Tab stays within what floats
	u.Box(u.Bounds, 0, u.Theme.Plastic.Fade(shade)).Target = t
	if u.Event.Kind == Release && u.Held == t {
		u.Popup = nil
	}
}

// Dialog draws the frame of a popup in the middle of the page, and returns the room inside it.
func (u *UI) Dialog(title string, w, h float64) scene.Rect {
	u.backdrop(0.55)
	card := scene.Around(u.Bounds.Centre(), w, h)
	u.Card(card)
	u.Box(card.Inset(1, 1), 9, u.Theme.Panel)
	r := card.Inset(28, 22)
	top := r.CutTop(30, 12)
	if u.Button(top.CutRight(30, 0), Control{ID: closeID, Icon: Cross, Tip: text.Say("Close (Esc)")}) {
		u.Popup = nil
	}
	u.Caption(title, top, scene.Left, Title, u.Theme.Text)
	return r
}

// An Item is one line of a menu.
type Item struct {
	Label, Detail string
	Aside         string // at the right-hand end
}

// NoItem is the index of none of a menu's items.
const NoItem = -1

// Menu draws a popup list under r, with item number chosen ticked. It returns
// the item clicked, if one is, and then closes.
func (u *UI) Menu(r scene.Rect, id ID, items []Item, chosen int) (picked int, ok bool) {
	rowHeight := 46.0
	if items[0].Detail == "" {
		rowHeight = min(30, (u.Bounds.H-r.Bottom()-30)/float64(len(items)))
	}
	u.backdrop(0)
	box := u.Beside(r, menuWidth, rowHeight*float64(len(items))+12)
	u.Card(box)
	box = box.Inset(6, 6)
	for i, item := range items {
		if u.menuItem(box.CutTop(rowHeight, 0), id.At(i), item, i == chosen) {
			picked, ok = i, true
			u.Popup = nil
		}
	}
	return picked, ok
}

func (u *UI) menuItem(row scene.Rect, t scene.Target, item Item, ticked bool) bool {
	ground, ink := scene.Colour{}, u.Theme.Text
	if u.Over(t) {
		ground = u.Theme.ControlHot
	}
	u.Box(row, 7, ground).Target = t
	if tick := row.CutLeft(32, 0); ticked {
		ink = u.Theme.Accent
		u.Icon(Tick, tick.Centre(), 1, ink)
	}
	row = row.Inset(0, 4)
	row.W -= 10
	top := row.CutTop(min(row.H, 22), -2)
	u.Caption(item.Label, top, scene.Left, Strong, ink)
	u.Caption(item.Aside, top, scene.Right, Small, u.Theme.Text)
	u.Caption(item.Detail, row, scene.Left, Small, u.Theme.Soft)
	return u.Clicked(t)
}
