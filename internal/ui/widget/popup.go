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
	tipDelay   = 550 * time.Millisecond
	widestTip  = 360
	cardRadius = ControlRadius + Hair
	shadow     = 3
	// dialogTitle is the height of a dialog's title, with the gap below it.
	dialogTitle = ButtonRow + Gap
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
	r := u.Beside(u.tip.beside, w+2*Gap, Small.Height(u.tip.words, w)+2*Tight)
	u.Box(r, ControlRadius, u.Theme.Text)
	u.Paragraph(u.tip.words, r.Inset(Gap, Tight), scene.Left, Small, u.Theme.Page)
}

// Beside places a w by h box below r, or above it if there is no room, and on the page.
func (u *UI) Beside(r scene.Rect, w, h float64) scene.Rect {
	box := scene.Rect{X: max(min(r.Centre().X-w/2, u.Bounds.W-w-Gap), Gap), Y: r.Bottom() + Tight, W: w, H: h}
	if box.Bottom() > u.Bounds.H-Gap {
		box.Y = max(r.Y-Tight-h, Gap)
	}
	return box
}

// Card draws the ground of something that floats over the screen and stops clicks.
func (u *UI) Card(r scene.Rect) {
	u.Box(r.Inset(-shadow, -shadow), cardRadius+shadow, u.Theme.Plastic.Fade(0.3))
	u.Box(r, cardRadius, u.Theme.Control).Target = CardID.Target()
	u.Box(r, cardRadius, u.Theme.Ring).Outline(1)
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

// Dialog draws the frame of a popup in the middle of the page, and returns the w by h room inside it.
func (u *UI) Dialog(title string, w, h float64) scene.Rect {
	u.backdrop(0.55)
	card := scene.Around(u.Bounds.Centre(), w+2*Wide, h+dialogTitle+2*Wide)
	u.Card(card)
	u.Box(card.Inset(1, 1), cardRadius-1, u.Theme.Panel)
	r := card.Inset(Wide, Wide)
	top := r.CutTop(ButtonRow, Gap)
	if u.ButtonRight(&top, Control{ID: closeID, Icon: Cross, Tip: text.Say("Close (Esc)")}) {
		u.Popup = nil
	}
	u.Caption(title, top, scene.Left, Title, u.Theme.Text)
	return r
}

// Floating draws the frame of a popup beside r, and returns the w by h room inside it.
func (u *UI) Floating(r scene.Rect, w, h float64) scene.Rect {
	u.backdrop(0)
	card := u.Beside(r, w+2*Gap, h+2*Gap)
	u.Card(card)
	return card.Inset(Gap, Gap)
}

// An Item is one line of a menu.
type Item struct {
	Label, Detail string
	Aside         string // at the right-hand end
}

// width leaves room for a tick, and for an aside that comes later.
func (i *Item) width() float64 {
	const leastAside = 120
	top := Strong.Width(i.Label) + Pad + max(Small.Width(i.Aside), leastAside)
	return ButtonRow + max(top, Small.Width(i.Detail)) + Gap
}

// NoItem is the index of none of a menu's items.
const NoItem = -1

// Menu draws a popup list under r, with item number chosen ticked. It returns
// the item clicked, if one is, and then closes.
func (u *UI) Menu(r scene.Rect, id ID, items []Item, chosen int) (picked int, ok bool) {
	return MenuWithFoot(u, r, id, items, chosen, nil)
}

// MenuWithFoot is Menu with a row of controls below the items, which foot draws unless it is nil.
func MenuWithFoot(u *UI, r scene.Rect, id ID, items []Item, chosen int, foot func(scene.Rect)) (picked int, ok bool) {
	rowHeight := float64(2*TextRow + Hair)
	if items[0].Detail == "" {
		rowHeight = min(ButtonRow, (u.Bounds.H-r.Bottom()-ButtonRow)/float64(len(items)))
	}
	width := 0.0
	for _, item := range items {
		width = max(width, item.width())
	}
	u.backdrop(0)
	height := rowHeight*float64(len(items)) + 2*Tight
	if foot != nil {
		height += TextRow + ButtonRow + Gap
	}
	box := u.Beside(r, min(width+2*Tight, u.Bounds.W-2*Gap), height)
	u.Card(box)
	box = box.Inset(Tight, Tight)
	for i, item := range items {
		if u.menuItem(box.CutTop(rowHeight, 0), id.At(i), item, i == chosen) {
			picked, ok = i, true
			u.Popup = nil
		}
	}
	if foot != nil {
		foot(box.Inset(Gap, Tight))
	}
	return picked, ok
}

func (u *UI) menuItem(row scene.Rect, t scene.Target, item Item, ticked bool) bool {
	ground, ink := scene.Colour{}, u.Theme.Text
	if u.Over(t) {
		ground = u.Theme.ControlHot
	}
	u.Box(row, ControlRadius, ground).Target = t
	if tick := row.CutLeft(ButtonRow, 0); ticked {
		ink = u.Theme.Accent
		u.Icon(Tick, tick.Centre(), 1, ink)
	}
	row = row.Inset(0, Tight)
	row.W -= Gap
	top := row.CutTop(min(row.H, TextRow), -Hair)
	u.Caption(item.Label, top, scene.Left, Strong, ink)
	u.Caption(item.Aside, top, scene.Right, Small, u.Theme.Text)
	u.Caption(item.Detail, row, scene.Left, Small, u.Theme.Soft)
	return u.Clicked(t)
}
