package app

import (
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
)

const easelTarget = "easel"

func (a *App) paintScreen(page scene.Rect) {
	u, m := &a.ui, &a.my
	a.handleBrush()
	a.turnToFace()
	look := a.sheetLook()
	a.faceSteps(page.CutBottom(88, widget.Gap), &look)
	left, right := page.CutLeft(0.27*page.W, widget.Gap), page.CutRight(0.42*page.W, widget.Gap)

	solid := u.Panel(left.CutTop(0.55*left.H, widget.Gap), "HOLD IT LIKE THIS")
	view.NewSolid(solid.Inset(-10, -6), view.Camera{Yaw: 0.3, Pitch: 0.36, Grip: m.grip}).Draw(&u.Scene, cube.Frame{}, &look)
	view.NewNet(u.Panel(left, "NET")).Draw(&u.Scene, cube.Frame{}, &look)
	a.verdictPanel(right.CutBottom(max(0.5*right.H, 320), widget.Gap))
	u.Panel(right, "NINE RINGS")
	view.NewRings(right.Inset(10, 10)).Draw(&u.Scene, cube.Frame{}, &look)
	a.easel(u.Panel(page, ""), &look)
}

func (a *App) colourOf(c paint.Colour) scene.Colour {
	if c == paint.Blank {
		return a.ui.Theme.ControlHot
	}
	return a.ui.Theme.Stickers[c.Face()]
}

// sheetLook paints a solved cube with the sheet, so each sticker's home is its place.
func (a *App) sheetLook() view.Look {
	m := &a.my
	look := view.Look{Theme: a.ui.Theme}
	for place, c := range m.study.Sheet {
		look.Fill[place] = a.colourOf(c)
		if c != m.sheet[place] && place%9 != 4 {
			look.Marks[place] = view.Deduced
		}
	}
	if m.impossible != nil && m.impossible.Mended != nil {
		for place, c := range m.impossible.Mended {
			if c != m.impossible.Painting[place] {
				look.Marks[place] = view.Lit
			}
		}
	}
	for _, place := range m.suspects() {
		look.Marks[place] = view.Wrong
	}
	if a.ui.Hot == widget.Named(repairLabel) && m.repair < len(m.repairs()) {
		look.Marks = [cube.NumStickers]view.Mark{}
		for place, c := range paint.SheetOf(m.repairs()[m.repair].Painting) {
			if c != m.study.Sheet[place] {
				look.Fill[place], look.Marks[place] = a.colourOf(c), view.Lit
			}
		}
	}
	return look
}

func paintable(t scene.Target) (cube.Sticker, bool) {
	_, place, _, ok := touched(t, cube.Frame{})
	if t.Name == easelTarget {
		return cube.Sticker(t.Index), true
	}
	return place, ok
}

// handleBrush paints under the pointer. A whole drag is one step of undo.
func (a *App) handleBrush() {
	u, m := &a.ui, &a.my
	first, painting := paintable(u.Held)
	place, over := paintable(u.Hot)
	if over {
		u.Cursor = widget.Hand
	}
	// A drag passes over centres, and stays on its face.
	if painting && over && (u.Event.Kind == widget.Press || place%9 != 4 && place.Face() == first.Face()) {
		colour, steps := m.brush, len(m.undo)
		if u.Pressed.Button == widget.RightButton {
			colour = paint.Blank
		}
		m.paint(place, colour)
		m.stroke = m.stroke || len(m.undo) > steps
		// The 3D cube must not swing away under the brush.
		if u.Held.Name != view.CubeTarget {
			m.goTo(place)
		}
	}
	if !painting || u.Event.Kind == widget.Release {
		m.stroke = false
	}
}

// neighbours returns the faces above, right of, below and left of a face in the net's sense.
func neighbours(f cube.Face) (faces [4]cube.Face) {
	for i, n := range [4]int{2, 6, 8, 4} {
		for _, s := range f.Sticker(n).Piece() {
			if s.Face() != f {
				faces[i] = s.Face()
			}
		}
	}
	return faces
}

var howToGetThere = [6]string{
	"If your centres differ, paint them as they are.",
	"From the first face, turn the whole cube to the left.",
	"Turn the whole cube to the left again.",
	"And to the left once more.",
	"Back to the first face, then tip the top towards you.",
	"Back to the first face, then tip the top away from you.",
}

// easel is the face being asked for, large, with the palette below it.
func (a *App) easel(r scene.Rect, look *view.Look) {
	u, m := &a.ui, &a.my
	face, around := m.face(), neighbours(m.face())
	name := func(f cube.Face) string { return a.names[m.study.Sheet[f.Sticker(5)].Face()] }
	r.CutTop(6, 0)
	u.Caption(strings.TrimSuffix(sentence(name(face)+" centre facing you, "+name(around[0])+" on top"), "."), r.CutTop(30, 0), scene.Centre, widget.Title, u.Theme.Text)
	u.Caption(howToGetThere[m.step()], r.CutTop(22, 8), scene.Centre, widget.Body, u.Theme.Soft)
	u.Caption("Choose a colour, then click or drag. Or type the nine, row by row.", r.CutBottom(22, 6), scene.Centre, widget.Small, u.Theme.Soft)
	a.drawPalette(r.CutBottom(70, 8))

	side := min(r.W, r.H) - 56
	grid := scene.Around(r.Centre(), side, side)
	u.Box(grid.Inset(-8, -8), side/18+6, u.Theme.Plastic)
	for i, f := range around { // the centre next door, as a check on the grip
		out := scene.Pt(0, -1)
		for range i {
			out = out.Perp()
		}
		at, along := grid.Centre().Add(out.Mul(side/2+20)), out.Perp().Mul(side/8)
		u.Line(at.Sub(along), at.Add(along), 11, u.Theme.Edge)
		u.Line(at.Sub(along), at.Add(along), 9, look.Fill[f.Sticker(5)])
	}
	for n := range 9 {
		place, cell := face.Sticker(n+1), grid.Cell(n%3, 3, n/3, 3, 9)
		t, fill := scene.Target{Name: easelTarget, Index: int(place)}, look.Fill[place]
		if u.Over(t) && m.study.Sheet[place] == paint.Blank {
			fill = fill.Mix(a.colourOf(m.brush), 0.3)
		}
		u.Box(cell.Inset(-4.5, -4.5), 0, scene.Colour{}).Target = t
		u.Box(cell, side/20, fill)
		ink := style.Ink(fill)
		u.Text(place.String(), scene.Pt(cell.X+11, cell.Y+15), scene.Left, widget.Heading, ink.Fade(0.5))
		switch look.Marks[place] {
		case view.Unmarked:
			u.Caption(u.Theme.Shape(fill), cell, scene.Centre, widget.Title, ink)
		case view.Deduced:
			u.Caption("filled in", cell, scene.Centre, widget.Small, ink.Fade(0.75))
		case view.Wrong:
			u.Disc(cell.Centre(), 17, u.Theme.Plastic)
			u.Icon(widget.Cross, cell.Centre(), 1.6, style.Dark.Bad)
		}
		if place == m.place() {
			u.Box(cell.Inset(-4, -4), side/20+4, u.Theme.Accent).Outline(3.5)
		}
	}
}

func (a *App) drawPalette(r scene.Rect) {
	u, m := &a.ui, &a.my
	r = scene.Around(r.Centre(), min(r.W, 460), r.H)
	for f := range cube.B + 1 {
		c, cell, t := paint.Of(f), r.Cell(int(f), 6, 0, 1, 12), scene.Target{Name: "colour", Index: int(f)}
		swatch := cell.CutTop(44, 6)
		u.Box(swatch.Inset(-1, -1), 11, u.Theme.Edge)
		u.Box(swatch, 10, a.colourOf(c)).Target = t
		u.Caption(strings.ToUpper(colourNames[f][:1])+u.Theme.Shape(a.colourOf(c)), swatch, scene.Centre, scene.Font{Size: 17, Weight: scene.Bold}, style.Ink(a.colourOf(c)))
		if c == m.brush {
			u.Box(swatch.Inset(-4, -4), 13, u.Theme.Text).Outline(2.5)
		}
		n, ink := m.study.Sheet.Count(c), u.Theme.Soft
		if n == 9 {
			ink = u.Theme.Good
		} else if n > 9 {
			ink = u.Theme.Bad
		}
		u.Caption(strconv.Itoa(n)+" of 9", cell, scene.Centre, widget.Small, ink)
		if u.Clicked(t) {
			m.brush = c
		}
	}
}

// faceSteps shows the six faces in the order asked for, and the ways on and back.
func (a *App) faceSteps(r scene.Rect, look *view.Look) {
	u, m := &a.ui, &a.my
	r = u.Panel(r, "")
	buttons := r.Inset(0, 13)
	face, next := m.face(), widget.Control{Label: "Next face", Tip: "Enter"}
	if m.study.Sheet.Done(face) && m.reading == nil && m.impossible == nil {
		next.Style = widget.Primary
	}
	if u.Button(buttons.CutRight(104, 18), next) {
		m.cursor = (m.step() + 1) % 6 * 9
	}
	if u.Button(buttons.CutRight(90, 5), widget.Control{Label: "Start over", Disabled: m.sheet == paint.Sheet{}, Tip: "Clear every sticker; Undo brings them back"}) {
		m.startOver()
	}
	if u.Button(buttons.CutRight(58, 5), widget.Control{Label: "Redo", Disabled: len(m.redo) == 0, Tip: "Ctrl+Y"}) {
		m.travel(&m.redo, &m.undo)
	}
	if u.Button(buttons.CutRight(58, 18), widget.Control{Label: "Undo", Disabled: len(m.undo) == 0, Tip: "Ctrl+Z"}) {
		m.travel(&m.undo, &m.redo)
	}
	r.W = min(buttons.W, 900)
	for step, f := range faceOrder {
		cell, style, ink := r.Cell(step, 6, 0, 1, 6), widget.Bare, u.Theme.Soft
		if f == face {
			style, ink = widget.Chosen, u.Theme.Accent
		}
		if u.Button(cell, widget.Control{Target: scene.Target{Name: "face", Index: step}, Style: style}) {
			m.cursor = 9 * step
		}
		cell = cell.Inset(7, 13)
		thumb := cell.CutLeft(cell.H, 7)
		u.Box(thumb.Inset(-2, -2), 4, u.Theme.Edge)
		for n := range 9 {
			u.Box(thumb.Cell(n%3, 3, n/3, 3, 2), 2.5, look.Fill[f.Sticker(n+1)])
		}
		cell.W += 6
		u.Caption(strings.ToUpper(sideNames[f][:1])+sideNames[f][1:], cell, scene.Left, widget.Strong, ink)
	}
}
