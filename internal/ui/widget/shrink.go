package widget

import "ringcube/internal/picture/scene"

// Shrunk draws into r something that needs to be at least width wide, scaled down if need be.
func (u *UI) Shrunk(r scene.Rect, width float64, draw func(scene.Rect)) {
	k := min(r.W/width, 1)
	zoom := scene.Pt(r.X, r.Y).Lerp
	zoomRect := func(r scene.Rect, k float64) scene.Rect {
		corner := zoom(scene.Pt(r.X, r.Y), k)
		return scene.Rect{X: corner.X, Y: corner.Y, W: r.W * k, H: r.H * k}
	}

	// It is drawn large, with the pointer moved to match, and then its shapes are brought down.
	at, pressed := u.Event.At, u.Pressed.At
	first, tip := len(u.Shapes), u.tip
	editing := u.Editing
	u.Event.At = zoom(at, 1/k)
	u.Pressed.At = zoom(pressed, 1/k)
	outer := u.Clip(r)
	u.Unclip(zoomRect(outer, 1/k))
	draw(zoomRect(r, 1/k))
	u.Unclip(outer)
	u.Event.At, u.Pressed.At = at, pressed
	if u.Editing != editing {
		u.Caret = zoomRect(u.Caret, k)
	}
	if u.tip != tip {
		u.tip.beside = zoomRect(u.tip.beside, k)
	}
	for i := range u.Shapes[first:] {
		s := &u.Shapes[first+i]
		for j, p := range s.Corners {
			s.Corners[j] = zoom(p, k)
		}
		s.Radius *= k
		s.Stroke *= k
		s.Font.Size *= k
		s.Clip = zoomRect(s.Clip, k)
	}
}
