package panel

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
	"ringcube/rings"
)

// pointer is what the mouse is doing to the views.
type pointer struct {
	hovered, pinned optionalSticker
	hint            cube.Move // what a click would turn
	// Offered is the move of the pad's button under the pointer. The pad is drawn later, so it sets the next.
	offered, nextOffered cube.Move
	keptWheel            int // or noWheel
	drag                 *view.Drag
	dragEnded            bool // by a key, though the button is still down
	orbitFrom            view.Camera
}

type optionalSticker struct {
	home cube.Sticker
	set  bool
}

// A Touch is a sticker that a target stands for.
type Touch struct {
	Kind  *view.Kind
	Place cube.Sticker // where the sticker is in the frame's position
	Seen  cube.Sticker // the place at which the user sees it
}

// Touched returns the sticker that a target of any view stands for in a frame.
func Touched(t scene.Target, f cube.Frame) (touch Touch, ok bool) {
	touch.Kind, ok = view.KindNamed(t.Name)
	switch {
	case !ok:
	case t.Index >= view.Moving:
		touch.Place = cube.Sticker(t.Index - view.Moving)
		touch.Seen = view.Nearest(touch.Place, f)
	default:
		f.Progress = -f.Progress
		touch.Seen = cube.Sticker(t.Index)
		touch.Place = view.Nearest(touch.Seen, f)
	}
	return touch, ok
}

// clickTurn returns the move that a click on a target makes.
func clickTurn(t scene.Target, f cube.Frame, back bool) (m cube.Move) {
	if touch, ok := Touched(t, f); ok {
		m = touch.Seen.Face().Turn(1)
	} else if t.Name == view.RingTarget {
		m = view.RingTurn(t.Index)
	}
	return inverseIf(back, m)
}

func (v *Views) handlePointer() {
	u, p := v.kit.UI, &v.pointer
	e := u.Event
	if e.Chord() != "" && e.Key != widget.Escape { // a key acts on the cube as the drag has left it
		v.EndDrag(true)
	}
	if e.Kind == widget.Press {
		p.orbitFrom, p.dragEnded = v.camera, false
	}
	f := v.Player.Frame()
	held, holding := Touched(u.Held, f)
	dragging := holding && u.Dragged
	p.offered = p.nextOffered
	p.nextOffered = cube.Move{}
	p.hint = p.offered
	switch {
	case p.dragEnded && u.Held != scene.Target{}:
	case orbitID.Has(u.Held) || dragging && held.Kind.Orbits && u.Pressed.Button != widget.LeftButton:
		v.orbit()
	case dragging:
		v.dragLayer(held)
	case e.Kind == widget.Release && holding && (e.Ctrl || e.Button == widget.MiddleButton):
		p.pin(optionalSticker{f.State.At(held.Place), true})
	case e.Kind == widget.Release && holding && v.Pick != nil:
		v.Pick(f.State.At(held.Place))
	case e.Kind == widget.Release:
		if m := clickTurn(u.Held, f, e.Shift || e.Button == widget.RightButton); m != (cube.Move{}) && !u.Dragged {
			v.Turn(m)
		}
	default:
		v.hover(f)
	}
}

func (v *Views) orbit() {
	const radiansPerUnit = 0.011
	u := v.kit.UI
	pull := u.Event.At.Sub(u.Pressed.At).Mul(radiansPerUnit)
	v.camera = v.pointer.orbitFrom.Orbit(pull.X, pull.Y)
	v.pointer.hovered = optionalSticker{}
	u.Cursor = widget.Grabbing
}

func (v *Views) hover(f cube.Frame) {
	u, p := v.kit.UI, &v.pointer
	p.hovered = optionalSticker{}
	if !u.Over(u.Hot) {
		return
	}
	if m := clickTurn(u.Hot, f, u.Shift); m != (cube.Move{}) {
		p.hint, u.Cursor = m, widget.Hand
	}
	if _, onSticker := Touched(u.Hot, f); onSticker && v.Pick != nil {
		p.hint = cube.Move{}
	}
	// In a moving layer, a resting place has no sticker in it to name.
	if touch, ok := Touched(u.Hot, f); ok && (u.Hot.Index >= view.Moving || !f.Move.Carries(touch.Place)) {
		p.hovered = optionalSticker{f.State.At(touch.Place), true}
	}
}

func (v *Views) dragLayer(held Touch) {
	u, p := v.kit.UI, &v.pointer
	if p.drag == nil {
		in := v.paneNamed(held.Kind.Name).view
		if in == nil { // it is the square, which can only be clicked
			return
		}
		p.drag = view.Grab(in, held.Seen, u.Pressed.At, u.Event.At)
		p.hovered = optionalSticker{v.Player.Position().At(held.Seen), true}
	}
	p.drag.MoveTo(u.Event.At)
	v.Player.Hold(p.drag.Quarter, p.drag.Angle)
	u.Cursor = widget.Grabbing
	if u.Event.Kind == widget.Release {
		v.EndDrag(true)
	}
}

// EndDrag lets go of a layer, which snaps on if keep is set and otherwise back. It reports whether one was held.
func (v *Views) EndDrag(keep bool) bool {
	p := &v.pointer
	if p.drag == nil {
		return false
	}
	p.drag, p.dragEnded = nil, true
	v.byHand(func() { v.Player.Release(keep) })
	return true
}

// Turn makes a move by hand.
func (v *Views) Turn(m cube.Move) {
	v.byHand(func() { v.Player.Turn(m) })
}

// byHand makes a turn, and says so if that has cut moves from the timeline.
func (v *Views) byHand(turn func()) {
	before := v.Player.Timeline()
	turn()
	if after := v.Player.Timeline(); after != before && len(after.Moves) <= len(before.Moves) {
		v.kit.Notices.Tell(text.Say("The moves not yet played have been set aside. Undo brings them back."))
	}
}

// pin pins a sticker, or unpins it if it is pinned already.
func (p *pointer) pin(s optionalSticker) {
	if s == p.pinned {
		s = optionalSticker{}
	}
	p.pinned = s
}

// PinDot is a [Strip.Dot] that marks each move which carries the pinned sticker.
func (v *Views) PinDot(move int) (scene.Colour, bool) {
	pin := v.pointer.pinned
	line := v.Player.Timeline()
	if !pin.set {
		return scene.Colour{}, false
	}
	place := line.At(move).Where(pin.home)
	return v.look.Fill[pin.home], line.Moves[move].To(place) != place
}

// light marks the hovered and pinned stickers, and shows what a click would turn.
func (p *pointer) light(look *view.Look, f cube.Frame, e Emphasis) {
	if f.Move == (cube.Move{}) && (!p.hovered.set || !e.Crossing) {
		look.Hint = p.hint
	}
	if p.hovered.set && e.Piece {
		for _, mate := range p.hovered.home.Piece() {
			look.Marks[mate] = view.Mate
		}
	}
	if p.hovered.set && e.Crossing {
		for i, ring := range rings.Through(view.Nearest(f.State.Where(p.hovered.home), f)) {
			look.Rings[view.RingIndex(ring.Axis, ring.Layer)] = look.Theme.Bands[i]
		}
	}
	if p.hovered.set {
		look.Marks[p.hovered.home] = view.Lit
	}
	if p.pinned.set {
		look.Marks[p.pinned.home] = view.Pinned
	}
}
