package widget

import "ringcube/internal/picture/scene"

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

// MenuWithFoot is Menu with a line and a row of controls below the items, which foot cuts off the top of its room.
func MenuWithFoot(u *UI, r scene.Rect, id ID, items []Item, chosen int, foot func(*scene.Rect)) (picked int, ok bool) {
	lines := func(box *scene.Rect, heightOf func(Item) float64) {
		for i, item := range items {
			if menuItem(u, box.CutTop(heightOf(item), 0), id.At(i), item, i == chosen) {
				picked, ok = i, true
				u.Popup = nil
			}
		}
		if foot != nil {
			box.CutTop(Tight, 0)
			*box = box.Inset(Gap, 0)
			foot(box)
		}
	}
	if u.Compact {
		Form(u, "", 0, 0, func(box *scene.Rect) {
			*box = box.Inset(-Tight, 0)
			lines(box, func(item Item) float64 { return item.wrappedHeight(box.W) })
		})
		return picked, ok
	}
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
	lines(&box, func(Item) float64 { return rowHeight })
	return picked, ok
}

// widths returns the room for the label and for the detail, in a line of some width.
func (i *Item) widths(line float64) (label, detail float64) {
	detail = line - ButtonRow - Gap
	return detail - Small.Width(i.Aside) - Tight, detail
}

func (i *Item) wordsHeight(line float64) float64 {
	label, detail := i.widths(line)
	return Strong.Height(i.Label, label) + Small.Height(i.Detail, detail)
}

func (i *Item) wrappedHeight(line float64) float64 { return max(i.wordsHeight(line)+Gap, FingerRow) }

func menuItem(u *UI, row scene.Rect, t scene.Target, item Item, ticked bool) bool {
	ground, ink := scene.Colour{}, u.Theme.Text
	if u.Over(t) {
		ground = u.Theme.ControlHot
	}
	u.Box(row, ControlRadius, ground).Target = t
	labelWidth, detailWidth := item.widths(row.W)
	words := scene.Around(row.Centre(), row.W, item.wordsHeight(row.W))
	if tick := words.CutLeft(ButtonRow, 0); ticked {
		ink = u.Theme.Accent
		u.Icon(Tick, tick.Centre(), 1, ink)
	}
	words.W = detailWidth
	label := words
	label.W = labelWidth
	height := u.Paragraph(item.Label, label, scene.Left, Strong, ink)
	u.Paragraph(item.Aside, words.CutTop(height, 0).Inset(0, 1), scene.Right, Small, u.Theme.Text)
	u.Paragraph(item.Detail, words, scene.Left, Small, u.Theme.Soft)
	return u.Clicked(t)
}
