package mycube

import (
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A painter lets the pointer and the keys paint a draft.
type painter struct {
	kit   *panel.Kit
	draft *draft
	brush paint.Colour

	grip   view.Grip // of the 3D cube
	turned time.Time // when grip last moved
}

func (p *painter) keys() widget.Chapter {
	typeColour := func(key int) { p.typeColour(paint.Of(cube.Face(key))) }
	choose := func(key int) { p.brush = paint.Of(cube.Face(key)) }
	return widget.Chapter{Title: "PAINT", Bindings: []widget.Binding{
		widget.Gesture("Paint with the chosen colour, in any view", "Click", "Drag"),
		widget.Gesture("Clear a sticker", "Right-click"),
		widget.BindEach("Paint the framed sticker and go on", typeColour, colourKeys...),
		widget.BindEach("Choose a colour", choose, "1", "2", "3", "4", "5", "6"),
		widget.Bind("Clear the last sticker", p.draft.erase, "Backspace", "Delete"),
		widget.Bind("Undo", p.draft.takeBack, "Ctrl+Z"),
		widget.Bind("Redo", p.draft.putBack, "Ctrl+Shift+Z", "Ctrl+Y"),
	}}
}

// colourKeys are by the face that has the colour on a standard cube.
var colourKeys = []widget.Chord{"w", "r", "g", "y", "o", "b"}

// typeColour paints the sticker at the cursor and moves on. It stops at stickers
// that are filled in already too, so one can read a face out without looking up.
func (p *painter) typeColour(c paint.Colour) {
	d := p.draft
	was := d.study.Sheet[d.place()]
	switch {
	case !isCentre(d.place()) || was == c:
	case d.oneFace:
		p.kit.Notices.Tell(text.Say("The centre of this face is %v. Check the grip, and type all nine, "+
			"centre included.", p.nameOf(was)))
	default:
		p.kit.Notices.Tell(text.Say(
			"That key made the centre %v. If yours is %v, press Backspace: type all nine, centre included.",
			p.nameOf(c), p.nameOf(was)))
	}
	d.paint(d.place(), c)
	d.moveCursor(1)
	p.brush = c
}

func (p *painter) nameOf(c paint.Colour) text.Phrase { return p.kit.Scheme.Names[c.Face()] }

func (p *painter) colourOf(c paint.Colour) scene.Colour {
	theme := p.kit.UI.Theme
	if c == paint.Blank {
		return theme.ControlHot
	}
	return theme.Stickers[c.Face()]
}

// paintable returns the place that a target stands for, on the large face or in any view.
func paintable(t scene.Target) (cube.Sticker, bool) {
	if stickerID.Has(t) {
		return cube.Sticker(t.Index), true
	}
	touch, ok := panel.Touched(t, cube.Frame{})
	return touch.Place, ok
}

// handleBrush paints under the pointer. A whole drag is one step of undo.
func (p *painter) handleBrush() {
	u := p.kit.UI
	first, painting := paintable(u.Held)
	place, over := paintable(u.Hot)
	if over {
		u.Cursor = widget.Hand
	}
	// A drag passes over centres, and stays on its face.
	inStroke := !isCentre(place) && place.Face() == first.Face()
	if painting && over && p.draft.mayPaint(place) && (u.Event.Kind == widget.Press || inStroke) {
		p.brushOver(place)
	}
	if !painting || u.Event.Kind == widget.Release {
		p.draft.stroke = false
	}
}

// brushOver paints one sticker of a stroke, or clears it if the right button is down.
func (p *painter) brushOver(place cube.Sticker) {
	u, d := p.kit.UI, p.draft
	colour := p.brush
	if u.Pressed.Button == widget.RightButton {
		colour = paint.Blank
	}
	if d.sheet[place] != colour {
		d.paint(place, colour)
		d.stroke = true
	}
	if u.Held.Name != view.CubeTarget { // the 3D cube must not swing away under the brush
		d.goTo(place)
	}
}

// turnToFace swings the 3D cube towards the face being asked for.
func (p *painter) turnToFace() {
	// In radians and seconds: slow enough to copy with the real cube, and easing off at the end.
	const topSpeed, braking, creep, nearEnough = 2.6, 7, 0.1, 0.002
	u := p.kit.UI
	want := view.GripFor(p.draft.face())
	yaw := math.Remainder(want.Yaw-p.grip.Yaw, 2*math.Pi)
	pitch := want.Pitch - p.grip.Pitch
	left := math.Hypot(yaw, pitch)
	if left < nearEnough || p.kit.Prefs.ReducedMotion {
		p.grip = want
		p.turned = time.Time{}
		return
	}
	if !p.turned.IsZero() {
		speed := min(topSpeed, braking*left+creep)
		part := min(speed*u.Now.Sub(p.turned).Seconds()/left, 1)
		p.grip = view.Grip{Yaw: p.grip.Yaw + part*yaw, Pitch: p.grip.Pitch + part*pitch}
	}
	p.turned = u.Now
	u.Wake(u.Now)
}

// look paints a solved cube with the sheet, so each sticker's home is its place.
func (p *painter) look() view.Look {
	d := p.draft
	look := view.Look{Theme: p.kit.UI.Theme}
	for place := range cube.NumStickers {
		c := d.study.Sheet[place]
		look.Fill[place] = p.colourOf(c)
		if c != d.sheet[place] && !isCentre(place) {
			look.Marks[place] = view.Deduced
		}
	}
	if d.impossible != nil && d.impossible.Mended != nil && !d.revising {
		for place, c := range d.impossible.Mended {
			if c != d.impossible.Painting[place] {
				look.Marks[place] = view.Lit
			}
		}
	}
	for _, place := range d.suspects() {
		look.Marks[place] = view.Wrong
	}
	p.previewRepair(&look)
	return look
}

// previewRepair shows each new colour at the corner of its sticker, and all over it while the button is pointed at.
func (p *painter) previewRepair(look *view.Look) {
	sheet, changed := p.draft.repaired()
	for _, place := range changed {
		look.Instead[place] = p.colourOf(sheet[place])
		if repairID.Has(p.kit.UI.Hot) {
			look.Fill[place] = look.Instead[place]
			look.Marks[place] = view.Lit
		}
	}
}
