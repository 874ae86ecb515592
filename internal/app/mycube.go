package app

import (
	"errors"
	"math"
	"slices"
	"time"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/solver"
)

// faceOrder is the order in which faces are asked for: round the sides, then
// top and bottom, so that each is one small movement from the last.
var faceOrder = [6]cube.Face{cube.F, cube.R, cube.B, cube.L, cube.U, cube.D}

// myCube is a real cube being entered, and then solved by hand.
type myCube struct {
	sheet      paint.Sheet
	undo, redo []paint.Sheet
	stroke     bool // the drag under way has its entry in undo already
	cursor     int  // the sticker that a colour key paints: 9 × step + 0 to 8
	brush      paint.Colour
	lost       paint.Sheet // the position expected, after "I got lost"
	repair     int         // which of the repairs is on offer

	// What follows from the sheet.
	study      paint.Study
	reading    *cube.Reading // if it is a real cube
	impossible *cube.ImpossibleError

	scroll widget.Scroller
	grip   view.Grip
	turned time.Time // when grip last moved
	guide  *guide
}

func newMyCube() myCube {
	m := myCube{brush: paint.Of(cube.U)}
	m.set(paint.Sheet{})
	return m
}

func (m *myCube) step() int           { return m.cursor / 9 }
func (m *myCube) face() cube.Face     { return faceOrder[m.step()] }
func (m *myCube) place() cube.Sticker { return m.face().Sticker(m.cursor%9 + 1) }

func (m *myCube) goTo(place cube.Sticker) {
	m.cursor = 9*slices.Index(faceOrder[:], place.Face()) + int(place%9)
}

func (m *myCube) set(s paint.Sheet) {
	m.sheet, m.study, m.reading, m.impossible, m.repair = s, s.Study(), nil, nil, 0
	if painting, complete := m.study.Sheet.Painting(); complete {
		reading, err := painting.Read()
		if m.impossible, _ = errors.AsType[*cube.ImpossibleError](err); err == nil {
			m.reading = &reading
		}
	}
}

// change replaces the sheet, undoably.
func (m *myCube) change(s paint.Sheet) {
	if s == m.sheet {
		return
	}
	if !m.stroke {
		m.undo, m.redo = append(m.undo, m.sheet), nil
	}
	m.set(s)
}

func (m *myCube) paint(place cube.Sticker, c paint.Colour) {
	s := m.sheet
	s[place] = c
	m.change(s)
}

// travel undoes or redoes, and turns to the sticker that changed.
func (m *myCube) travel(from, to *[]paint.Sheet) {
	if n := len(*from); n > 0 {
		before := m.sheet
		m.set((*from)[n-1])
		*from, *to = (*from)[:n-1], append(*to, before)
		for place := range cube.NumStickers {
			if before[place] != m.sheet[place] {
				m.goTo(place)
				break
			}
		}
	}
}

// typeColour paints the sticker at the cursor and moves on. It stops at stickers
// that are filled in already too, so one can read a face out without looking up.
func (a *App) typeColour(c paint.Colour) {
	m := &a.my
	if was := m.study.Sheet[m.place()]; m.cursor%9 == 4 && was != c {
		a.tell("That key made the centre " + a.names[c.Face()] + ". If yours is " + a.names[was.Face()] + ", press Backspace: type all nine, centre included.")
	}
	m.paint(m.place(), c)
	m.brush, m.cursor = c, min(m.cursor+1, 53)
}

// erase clears the sticker at the cursor or, if that is clear, the one before.
func (m *myCube) erase() {
	if m.sheet[m.place()] == paint.Blank {
		m.cursor = max(m.cursor-1, 0)
	}
	m.paint(m.place(), paint.Blank)
}

// turnToFace swings the 3D cube towards the face being asked for.
func (a *App) turnToFace() {
	m, now := &a.my, a.ui.Now
	want := view.GripFor(m.face())
	yaw, pitch := math.Remainder(want.Yaw-m.grip.Yaw, 2*math.Pi), want.Pitch-m.grip.Pitch
	left := math.Hypot(yaw, pitch)
	if left < 0.002 || a.choices.ReducedMotion {
		m.grip, m.turned = want, time.Time{}
		return
	}
	if !m.turned.IsZero() {
		// Slow enough to copy with the real cube, and easing off at the end.
		dt := now.Sub(m.turned).Seconds()
		part := min(min(2.6, 7*left+0.1)*dt/left, 1)
		m.grip = view.Grip{Yaw: m.grip.Yaw + part*yaw, Pitch: m.grip.Pitch + part*pitch}
	}
	m.turned = now
	a.ui.Wake(now)
}

// openPainting brings a whole cube to the screen, to be mended there.
func (a *App) openPainting(p cube.Painting) {
	a.show(myCubeTab)
	a.my.guide, a.my.cursor, a.my.lost = nil, 0, paint.Sheet{}
	a.my.change(paint.SheetOf(p))
}

func (a *App) solveMyCube() {
	m := &a.my
	if m.reading == nil || a.searching() {
		return
	}
	reading, sheet := *m.reading, m.sheet
	a.startSearch(reading.Start, &search{
		options:  a.method.options,
		wanted:   func() bool { return m.sheet == sheet },
		improved: func(solver.Solution) {}, // someone following along cannot change course
		ended: func(s solver.Solution) {
			m.guide = newGuide(solutionTimeline(reading.Start, reading.Colours, s))
		},
	})
}

func (a *App) myCubeBar(r scene.Rect) {
	a.methodButton(&r)
	a.drawEntry(r)
}

func (a *App) myCubeScreen(page scene.Rect) {
	if a.my.guide != nil {
		a.guideScreen(page)
	} else {
		a.paintScreen(page)
	}
}

func myCubeControls(a *App) []chapter {
	m := &a.my
	if m.guide != nil {
		return guideControls(a)
	}
	return []chapter{
		{"PAINT", []binding{
			{keys("Click", "Drag"), "Paint with the chosen colour, in any view", nil},
			{keys("Right-click"), "Clear a sticker", nil},
			{keys("w", "r", "g", "y", "o", "b"), "Paint the framed sticker and go on", func(a *App, key int) { a.typeColour(paint.Of(cube.Face(key))) }},
			{keys("1", "2", "3", "4", "5", "6"), "Choose a colour", func(_ *App, key int) { m.brush = paint.Of(cube.Face(key)) }},
			{keys("Backspace", "Delete"), "Clear the last sticker", func(*App, int) { m.erase() }},
			{keys("Ctrl+Z"), "Undo", func(*App, int) { m.travel(&m.undo, &m.redo) }},
			{keys("Ctrl+Shift+Z", "Ctrl+Y"), "Redo", func(*App, int) { m.travel(&m.redo, &m.undo) }},
		}},
		{"MOVE ON", []binding{
			{keys("←", "→", "↑", "↓"), "Frame another sticker", func(_ *App, key int) {
				m.cursor = min(max(m.cursor+[...]int{-1, 1, -3, 3}[key], 0), 53)
			}},
			{keys("Enter"), "The next face; when all is well, solve", only((*App).paintOn)},
		}},
		commonControls(),
	}
}

func (a *App) paintOn() {
	switch m := &a.my; {
	case m.reading == nil:
		m.cursor = (m.step() + 1) % 6 * 9
	case m.unchecked() >= 0:
		m.confirm()
	default:
		a.solveMyCube()
	}
}

func paintingOf(s cube.State, colours [6]cube.Face) (p cube.Painting) {
	for place := range cube.NumStickers {
		p[place] = colours[s.At(place).Face()]
	}
	return p
}

func (m *myCube) startOver() {
	m.guide, m.cursor, m.lost = nil, 0, paint.Sheet{}
	m.change(paint.Sheet{})
}
