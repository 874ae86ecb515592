package mycube

import (
	"errors"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/paint"
)

// faceOrder is the order in which faces are asked for: round the sides, then
// top and bottom, so that each is one small movement from the last.
var faceOrder = [6]cube.Face{cube.F, cube.R, cube.B, cube.L, cube.U, cube.D}

// The stickers of a face.
const (
	perRow  = 3
	perFace = perRow * perRow
)

// A draft is a cube being painted, and what follows from it. A step is an index into faceOrder.
type draft struct {
	sheet      paint.Sheet
	undo, redo []paint.Sheet
	stroke     bool        // the drag under way has its entry in undo already
	cursor     int         // the sticker that a colour key paints: perFace × step + 0 to 8
	expected   paint.Sheet // where the cube ought to be, after "I got lost"
	// revising says that a whole cube is being painted over. Until the user is through, a piece
	// that is half done is no mistake.
	revising bool
	oneFace  bool // only the face at the cursor is painted, and nothing is made of it

	study      paint.Study
	reading    *cube.Reading // if it is a real cube
	impossible *cube.ImpossibleError
	repair     int // which of the repairs is on offer
}

func isCentre(place cube.Sticker) bool { return algebra.KindOf(place) == algebra.Centre }

func (d *draft) step() int           { return d.cursor / perFace }
func (d *draft) face() cube.Face     { return faceOrder[d.step()] }
func (d *draft) place() cube.Sticker { return d.face().Sticker(d.cursor%perFace + 1) }

func (d *draft) goToStep(step int) { d.cursor = step * perFace }
func (d *draft) nextFace()         { d.goToStep((d.step() + 1) % len(faceOrder)) }

func (d *draft) moveCursor(by int) {
	first, last := 0, len(d.sheet)-1
	if d.oneFace {
		first = d.step() * perFace
		last = first + perFace - 1
	}
	d.cursor = min(max(d.cursor+by, first), last)
}

// mayPaint keeps the centre of a single face as it is, since that is what the face is found by.
func (d *draft) mayPaint(place cube.Sticker) bool {
	return !d.oneFace || place.Face() == d.face() && !isCentre(place)
}

func (d *draft) goTo(place cube.Sticker) {
	d.cursor = perFace*slices.Index(faceOrder[:], place.Face()) + int(place%perFace)
}

func (d *draft) set(sheet paint.Sheet) {
	d.sheet = sheet
	if d.oneFace {
		d.study.Sheet = sheet
		return
	}
	d.study = sheet.Study()
	d.reading, d.impossible = nil, nil
	d.repair = 0
	painting, complete := d.study.Sheet.Painting()
	if !complete {
		return
	}
	reading, err := painting.Read()
	d.impossible, _ = errors.AsType[*cube.ImpossibleError](err)
	if err == nil {
		d.reading = &reading
	}
}

// reword words the causes and the repairs again.
func (d *draft) reword() {
	onOffer := d.repair
	d.set(d.sheet)
	d.repair = onOffer
}

// change replaces the sheet, undoably.
func (d *draft) change(sheet paint.Sheet) {
	if sheet == d.sheet {
		return
	}
	if !d.stroke {
		d.undo = append(d.undo, d.sheet)
		d.redo = nil
	}
	d.set(sheet)
}

func (d *draft) paint(place cube.Sticker, c paint.Colour) {
	if !d.mayPaint(place) {
		return
	}
	if _, unchecked := d.uncheckedStep(); d.reading != nil && !unchecked {
		d.revising = true
	}
	sheet := d.sheet
	sheet[place] = c
	d.change(sheet)
}

// erase clears the sticker at the cursor or, if that is clear, the one before.
func (d *draft) erase() {
	if d.sheet[d.place()] == paint.Blank || !d.mayPaint(d.place()) {
		d.moveCursor(-1)
	}
	d.paint(d.place(), paint.Blank)
}

func (d *draft) takeBack() { d.travel(&d.undo, &d.redo) }
func (d *draft) putBack()  { d.travel(&d.redo, &d.undo) }

// travel undoes or redoes, and turns to the sticker that changed.
func (d *draft) travel(from, to *[]paint.Sheet) {
	if len(*from) == 0 {
		return
	}
	before := d.sheet
	last := len(*from) - 1
	d.set((*from)[last])
	*from = (*from)[:last]
	*to = append(*to, before)
	if _, hasBlanks := d.uncheckedStep(); hasBlanks {
		d.revising = false
	}
	for place := range cube.NumStickers {
		if before[place] != d.sheet[place] {
			d.goTo(place)
			return
		}
	}
}

func (d *draft) repairs() []cube.Repair {
	if d.impossible == nil || d.revising {
		return nil
	}
	return d.impossible.Repairs
}

// repaired returns the sheet after the repair that is on offer, and the places that it changes.
func (d *draft) repaired() (sheet paint.Sheet, changed []cube.Sticker) {
	if len(d.repairs()) == 0 {
		return sheet, nil
	}
	sheet = paint.SheetOf(d.repairs()[d.repair].Painting)
	for place := range cube.NumStickers {
		if sheet[place] != d.study.Sheet[place] {
			changed = append(changed, place)
		}
	}
	return sheet, changed
}

func (d *draft) goToRepair() {
	if _, changed := d.repaired(); changed != nil {
		d.goTo(changed[0])
	}
}

// suspects returns the stickers to mark as wrong: with a repair on offer, only those that it would change.
func (d *draft) suspects() (places []cube.Sticker) {
	switch _, changed := d.repaired(); {
	case d.revising:
		return nil
	case changed != nil:
		return changed
	case d.impossible != nil:
		return d.impossible.Places
	}
	for _, fault := range d.study.Faults {
		places = append(places, fault.Places...)
	}
	return places
}

// uncheckedStep returns a face with stickers that were only filled in, the current one if it has any.
func (d *draft) uncheckedStep() (step int, ok bool) {
	for i := range faceOrder {
		step = (d.step() + i) % len(faceOrder)
		for n := range perFace {
			place := faceOrder[step].Sticker(n + 1)
			if !isCentre(place) && d.sheet[place] == paint.Blank {
				return step, true
			}
		}
	}
	return 0, false
}

// confirm takes the filled-in stickers of the face in sight as painted, and goes to the next such face.
func (d *draft) confirm() {
	if step, ok := d.uncheckedStep(); ok && step == d.step() {
		first := d.face().Sticker(1)
		sheet := d.sheet
		copy(sheet[first:first+perFace], d.study.Sheet[first:])
		d.change(sheet)
	}
	if step, ok := d.uncheckedStep(); ok {
		d.goToStep(step)
	}
}
