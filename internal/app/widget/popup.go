package widget

import (
	"time"

	"ringcube/internal/picture/scene"
)

type tip struct {
	beside scene.Rect
	text   string
}

const tipDelay = 550 * time.Millisecond

// Tip shows text near r once the pointer has rested on the target.
func (u *UI) Tip(t scene.Target, r scene.Rect, text string) {
	if text != "" && (u.Hot == t && !u.used || u.Focus == t) && u.Held == (scene.Target{}) {
		u.tip = tip{r, text}
	}
}

func (u *UI) drawTip() {
	if u.tip.text == "" {
		return
	}
	if due := u.hotSince.Add(tipDelay); u.Now.Before(due) {
		u.Wake(due)
		return
	}
	w := min(Small.Width(u.tip.text)+1, 360)
	r := u.Beside(u.tip.beside, w+20, Small.Height(u.tip.text, w)+12)
	u.Box(r, 7, u.Theme.Text)
	u.Paragraph(u.tip.text, r.Inset(10, 6), scene.Left, Small, u.Theme.Page)
}

// Beside places a w by h box below r, or above it if there is no room, and on the page.
func (u *UI) Beside(r scene.Rect, w, h float64) scene.Rect {
	box := scene.Rect{X: max(min(r.Centre().X-w/2, u.Bounds.W-w-8), 8), Y: r.Bottom() + 6, W: w, H: h}
	if box.Bottom() > u.Bounds.H-8 {
		box.Y = max(r.Y-6-h, 8)
	}
	return box
}

// Backdrop shades the screen behind something that floats, and reports whether
// the user has dismissed that by clicking outside it.
func (u *UI) Backdrop(shade float64) bool {
	t := Named("backdrop")
	u.stops = u.stops[:0] // Tab stays within what floats
	u.Box(u.Bounds, 0, u.Theme.Plastic.Fade(shade)).Target = t
	return u.Event.Kind == Release && u.Held == t
}

// An Item is one line of a menu.
type Item struct {
	Label, Detail string
	Aside         string // at the right-hand end
}

// Menu draws a list under r, with item number chosen ticked. It returns the item
// clicked, or -1, and whether the menu should close.
func (u *UI) Menu(r scene.Rect, name string, items []Item, chosen int) (picked int, done bool) {
	rowHeight := 46.0
	if items[0].Detail == "" {
		rowHeight = min(30, (u.Bounds.H-r.Bottom()-30)/float64(len(items)))
	}
	picked, done = -1, u.Backdrop(0)
	box := u.Beside(r, 400, rowHeight*float64(len(items))+12)
	u.Card(box)
	box = box.Inset(6, 6)
	for i, item := range items {
		row, t := box.CutTop(rowHeight, 0), scene.Target{Name: name, Index: i}
		ground, ink := scene.Colour{}, u.Theme.Text
		if u.Over(t) {
			ground = u.Theme.ControlHot
		}
		u.Box(row, 7, ground).Target = t
		if tick := row.CutLeft(32, 0); i == chosen {
			ink = u.Theme.Accent
			u.Icon(Tick, tick.Centre(), 1, ink)
		}
		row = row.Inset(0, 4)
		row.W -= 10
		top := row.CutTop(min(row.H, 22), -2)
		u.Caption(item.Label, top, scene.Left, Strong, ink)
		u.Caption(item.Aside, top, scene.Right, Small, u.Theme.Text)
		u.Caption(item.Detail, row, scene.Left, Small, u.Theme.Soft)
		if u.Clicked(t) {
			picked, done = i, true
		}
	}
	return picked, done
}
