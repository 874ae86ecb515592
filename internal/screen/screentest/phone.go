package screentest

import (
	"strings"

	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/ui/widget"
)

// What a phone needs, in points.
const smallestType, smallestTarget = 14, 44

// BePhone gives the window a phone's size in points.
func (u *User) BePhone(width, height float64) {
	const density = 3
	u.Input.Width = width * density
	u.Input.Height = height * density
	u.Input.Density = density
	u.Send()
}

// OnAPhone checks that the screen looks right and suits a finger, upright and on its side, at each
// place that a column scrolls to. The size stays a phone's.
func (u *User) OnAPhone() {
	u.Helper()
	const pages, notchesAPage = 4, 5
	for _, size := range [][2]float64{{844, 390}, {390, 844}} {
		u.BePhone(size[0], size[1])
		column := scene.Pt(u.Scene.Bounds.W-widget.Wide, 0.7*u.Scene.Bounds.H)
		before := u.Input.Pointer
		for range pages {
			u.LooksRight()
			u.suitsAFinger()
			u.Input.Pointer = column.Mul(u.Scene.Scale)
			u.Send(widget.Event{Kind: widget.Scroll, Wheel: notchesAPage})
		}
		u.Send(widget.Event{Kind: widget.Scroll, Wheel: -pages * notchesAPage})
		u.Input.Pointer = before
		u.Send()
	}
}

// suitsAFinger checks the sizes of type and of targets. The stickers and labels of a picture go by its size.
func (u *User) suitsAFinger() {
	u.Helper()
	const rounding = 0.05
	points := u.Scene.Scale / u.Input.Density
	for i := range u.Scene.Shapes {
		shape := &u.Scene.Shapes[i]
		box := shape.Bounds()
		top := u.Scene.Hit(box.Centre())
		if !shape.Clip.Contains(box.Centre()) || shape.InFigure() || widget.PreviewID.Has(top) {
			continue
		}
		if size := shape.Font.Size * points; shape.Text != "" && !shape.Glides && size < smallestType-rounding {
			u.Errorf("%q is in type of %.1f points", shape.Text, size)
		}
		side := min(box.W, box.H) * points
		if top == shape.Target && isControl(top) && side < smallestTarget-rounding {
			u.Errorf("%v is only %.1f points across", top, side)
		}
	}
}

// isControl leaves out what only lights up, and the stickers of a picture.
func isControl(t scene.Target) bool {
	_, sticker := view.KindNamed(t.Name)
	return t.Name != "" && !sticker && !strings.HasSuffix(t.Name, ".words")
}

// Tap touches a place for some seconds.
func (u *User) Tap(at scene.Point, seconds float64) {
	u.Input.Pointer = at.Mul(u.Scene.Scale)
	u.Send(widget.Event{Kind: widget.Press, Touch: true})
	u.Wait(seconds)
	u.Send(widget.Event{Kind: widget.Release})
}

// Swipe draws a finger along a path, and stops before it lifts.
func (u *User) Swipe(path ...scene.Point) {
	u.Input.Pointer = path[0].Mul(u.Scene.Scale)
	u.Send(widget.Event{Kind: widget.Press, Touch: true})
	for _, p := range path[1:] {
		u.MoveTo(p)
	}
	u.Wait(1)
	u.Send(widget.Event{Kind: widget.Release})
}
