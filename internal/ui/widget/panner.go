package widget

import "ringcube/internal/picture/scene"

// A Panner is which part of something too large for a phone is in sight.
type Panner struct{ offset, grabbed scene.Point }

// Draw shows in r as much as fits of what draw draws at the given size. A finger or the wheel moves it.
func (p *Panner) Draw(u *UI, r scene.Rect, id ID, size scene.Point, draw func(scene.Rect)) {
	whole := scene.Rect{W: max(size.X, r.W), H: max(size.Y, r.H)}
	if u.Held == id.Target() {
		p.offset = p.grabbed.Sub(u.Event.At.Sub(u.Pressed.At))
	}
	if u.Event.Kind == Scroll {
		p.offset = p.offset.Add(scene.Pt(whole.W-r.W, whole.H-r.H).Unit().Mul(scrollStep * u.Event.Wheel))
	}
	p.offset = scene.Pt(max(min(p.offset.X, whole.W-r.W), 0), max(min(p.offset.Y, whole.H-r.H), 0))
	whole.X = r.X - p.offset.X
	whole.Y = r.Y - p.offset.Y
	outer := u.Clip(r)
	asOnADesktop(u, func() { draw(whole) })
	u.Unclip(outer)
	onGround := u.dragBegan && u.Held == scene.Target{} && r.Contains(u.Pressed.At)
	if onGround || swipeBegan(u, r) && !u.sliding {
		takeSwipe(u, id.Target())
		p.grabbed = p.offset
	}
	thumb := scene.Rect{
		X: r.X + r.W*p.offset.X/whole.W, Y: r.Y + r.H*p.offset.Y/whole.H,
		W: r.W * r.W / whole.W, H: r.H * r.H / whole.H,
	}
	if whole.W > r.W {
		u.Box(scene.Rect{X: thumb.X, Y: r.Bottom(), W: thumb.W, H: thumbWidth}, thumbWidth/2, u.Theme.Faint)
	}
	if whole.H > r.H {
		u.Box(scene.Rect{X: r.Right(), Y: thumb.Y, W: thumbWidth, H: thumb.H}, thumbWidth/2, u.Theme.Faint)
	}
}

func asOnADesktop(u *UI, draw func()) {
	before := u.Rows
	u.Rows = PointerRows
	draw()
	u.Rows = before
}

// PreviewID is that of a picture of something larger.
const PreviewID ID = "preview"

// Preview draws small, in r, what needs the given size, and reports whether it was clicked.
func Preview(u *UI, r scene.Rect, size scene.Point, draw func(scene.Rect)) bool {
	k := min(r.W/size.X, r.H/size.Y)
	asOnADesktop(u, func() { u.Shrunk(scene.Around(r.Centre(), k*size.X, k*size.Y), size.X, draw) })
	u.Area(r, PreviewID.Target())
	return u.ClickedByPointer(PreviewID.Target())
}
