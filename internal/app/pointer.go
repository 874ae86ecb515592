package app

import (
	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/rings"
)

var orbitTarget = widget.Named("orbit")

// pointer is what the mouse is doing to the views.
type pointer struct {
	hovered, pinned maybe // stickers, by their homes
	hint            cube.Move
	buttonHint      cube.Move // of the pad's button under the pointer
	drag            *view.Drag
	dropped         bool // Esc has ended the drag, though the button is still down
	orbitFrom       view.Camera
}

// A maybe is a sticker or none.
type maybe struct {
	home cube.Sticker
	set  bool
}

// touched returns the pane and the sticker of a target: where that is in the
// frame, and the place at which the user sees it.
func touched(t scene.Target, f cube.Frame) (pane int, place, seen cube.Sticker, ok bool) {
	for pane := range panes {
		if t.Name != paneNames[pane].target {
			continue
		}
		if t.Index >= view.Moving {
			place = cube.Sticker(t.Index - view.Moving)
			return pane, place, view.Nearest(place, f), true
		}
		seen, f.Progress = cube.Sticker(t.Index), -f.Progress
		return pane, view.Nearest(seen, f), seen, true
	}
	return 0, 0, 0, false
}

// clickTurn returns the move that a click on a target makes.
func clickTurn(t scene.Target, f cube.Frame, back bool) (m cube.Move) {
	if _, _, seen, ok := touched(t, f); ok {
		m = seen.Face().Turn(1)
	} else if t.Name == view.RingTarget {
		m = view.RingTurn(t.Index)
	}
	return inverseIf(back, m)
}

func (a *App) handlePointer() {
	u, p, e := &a.ui, &a.stage.pointer, a.ui.Event
	f := a.player.Frame()
	if e.Kind == widget.Press {
		p.orbitFrom, p.dropped = a.stage.camera, false
	}
	pane, place, seen, holding := touched(u.Held, f)
	p.hint = p.buttonHint
	switch {
	case p.dropped && u.Held != scene.Target{}:
	case u.Held == orbitTarget || holding && u.Dragged && pane == cubePane && u.Pressed.Button != widget.LeftButton:
		const radiansPerUnit = 0.011
		pull := e.At.Sub(u.Pressed.At).Mul(radiansPerUnit)
		a.stage.camera, u.Cursor, p.hovered = p.orbitFrom.Orbit(pull.X, pull.Y), widget.Grabbing, maybe{}
	case holding && u.Dragged:
		a.dragLayer(a.stage.view(pane), seen)
	case e.Kind == widget.Release && holding && (e.Ctrl || e.Button == widget.MiddleButton):
		p.pin(maybe{f.State.At(place), true})
	case e.Kind == widget.Release:
		if m := clickTurn(u.Held, f, e.Shift || e.Button == widget.RightButton); m != (cube.Move{}) && !u.Dragged {
			a.turn(m)
		}
	default:
		a.hover(f)
	}
	p.buttonHint = cube.Move{}
}

func (a *App) hover(f cube.Frame) {
	u, p := &a.ui, &a.stage.pointer
	p.hovered = maybe{}
	if !u.Over(u.Hot) {
		return
	}
	if m := clickTurn(u.Hot, f, a.shift); m != (cube.Move{}) {
		p.hint, u.Cursor = m, widget.Hand
	}
	// In a moving layer, a resting place has no sticker in it to name.
	if _, place, _, ok := touched(u.Hot, f); ok && (u.Hot.Index >= view.Moving || !f.Move.Carries(place)) {
		p.hovered = maybe{f.State.At(place), true}
	}
}

func (a *App) dragLayer(v view.View, place cube.Sticker) {
	u, p := &a.ui, &a.stage.pointer
	if p.drag == nil {
		p.drag = view.Grab(v, place, u.Pressed.At, u.Event.At)
		p.hovered = maybe{a.player.Position().At(place), true}
	}
	p.drag.MoveTo(u.Event.At)
	a.player.Hold(p.drag.Quarter, p.drag.Angle)
	if u.Cursor = widget.Grabbing; u.Event.Kind == widget.Release {
		a.letGo(true)
	}
}

// letGo ends a drag, if there is one.
func (a *App) letGo(keep bool) {
	if p := &a.stage.pointer; p.drag != nil {
		p.drag, p.dropped = nil, true
		a.byHand(func() { a.player.Release(keep) })
	}
}

func (a *App) turn(m cube.Move) {
	a.byHand(func() { a.player.Turn(m) })
}

// byHand makes a turn, and says so if that has cut moves from the timeline.
func (a *App) byHand(turn func()) {
	before := a.player.Timeline()
	turn()
	if after := a.player.Timeline(); after != before && len(after.Moves) <= len(before.Moves) {
		a.tell("The moves not yet played have been set aside. Undo brings them back.")
	}
}

// pin pins a sticker, or unpins it if it is pinned already.
func (p *pointer) pin(s maybe) {
	if s == p.pinned {
		s = maybe{}
	}
	p.pinned = s
}

// light marks the hovered and pinned stickers, with their pieces and rings.
func (p *pointer) light(look *view.Look, f cube.Frame) {
	if f.Move == (cube.Move{}) {
		look.Hint = p.hint
	}
	if p.hovered.set {
		for _, mate := range p.hovered.home.Piece() {
			look.Marks[mate] = view.Mate
		}
		look.Marks[p.hovered.home] = view.Lit
		for i, ring := range rings.Through(view.Nearest(f.State.Where(p.hovered.home), f)) {
			look.Rings[view.RingIndex(ring.Axis, ring.Layer)] = look.Theme.Bands[i]
		}
	}
	if p.pinned.set {
		look.Marks[p.pinned.home] = view.Pinned
	}
}
