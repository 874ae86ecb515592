package panel

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	// PadPageID is that of the buttons that choose the pad's moves.
	PadPageID widget.ID = "pad.page"
	turnID    widget.ID = "turn"
)

// TurnButton returns the button that makes a move. It is known by the move's layers and amount.
func TurnButton(m cube.Move) widget.Control {
	axis, lo, hi := m.Layers()
	layers := (int(axis)*3+lo+1)*3 + hi + 1
	return widget.Control{ID: turnID, Index: 4*layers + m.Quarters()&3, Label: m.String(), Style: widget.Keycap}
}

// FaceTurns is a clockwise turn of each face, in the order of the pad.
var FaceTurns = algebra.MustParse("U D R L F B")

// PadPages are the moves of the pad's top row; the rows below are their inverses and squares.
var PadPages = []struct {
	name  text.Phrase
	Moves cube.Moves
}{
	{"Faces", FaceTurns},
	{"Wide", algebra.MustParse("u d r l f b")},
	{"More", algebra.MustParse("M E S x y z")},
}

const (
	stripeHeight = 4
	stripeEdge   = 0.7
	lockSize     = 10
)

// PadRows are how many times each row of the pad makes the top one's moves.
var PadRows = [...]int{1, -1, 2}

// A Pad is a button for every move. The zero Pad shows the faces.
type Pad struct{ page int }

// Draw draws the pad, as a panel, for the cube in some views.
func (pad *Pad) Draw(r scene.Rect, v *Views) {
	u := v.kit.UI
	tabs := widget.HeadingRow(r)
	r = u.Panel(r, text.Say("TURN")).Inset(-widget.Tight, 0)
	for i, page := range slices.Backward(PadPages) {
		tab := widget.Labelled(PadPageID, page.name, "").At(i).As(widget.Bare)
		at := tabs.CutRight(tab.WidthAt(tabs.H)-widget.Tight, 0)
		if u.Button(at, tab.Styled(widget.Chosen, i == pad.page)) {
			pad.page = i
		}
	}
	r.CutTop(widget.Tight, 0)
	pad.drawKeys(r, v)
}

// DrawCompact draws the pad at the top of a column, with its pages below it, and cuts it off.
func (pad *Pad) DrawCompact(r *scene.Rect, v *Views) {
	u := v.kit.UI
	pad.drawKeys(r.CutTop(stripeHeight+float64(len(PadRows))*(u.ButtonRow+widget.Tight), widget.Tight), v)
	tabs := r.CutTop(u.ButtonRow, widget.Gap)
	for i, page := range PadPages {
		tab := widget.Labelled(PadPageID, page.name, "").At(i).As(widget.Bare).Styled(widget.Chosen, i == pad.page)
		if u.Button(tabs.Cell(i, len(PadPages), 0, 1, widget.Tight), tab) {
			pad.page = i
		}
	}
}

func (pad *Pad) drawKeys(r scene.Rect, v *Views) {
	u := v.kit.UI
	stripes := r.CutTop(stripeHeight, widget.Tight)
	position := v.Player.Position()
	palette := v.kit.Palette(v.Player.Timeline().Colours)
	moves := PadPages[pad.page].Moves
	for column, m := range moves {
		// The stripe is the colour of the face to look at.
		stripe := stripes.Cell(column, len(moves), 0, 1, widget.Tight)
		u.Box(stripe.Inset(-stripeEdge, -stripeEdge), stripeHeight, u.Theme.Edge)
		u.Box(stripe, stripeHeight, palette[position.At(algebra.CentreOf(m.Face())).Face()])
		for row, times := range PadRows {
			v.padButton(r.Cell(column, len(moves), row, len(PadRows), widget.Tight), m.Times(times), position)
		}
	}
}

func (v *Views) padButton(r scene.Rect, m cube.Move, position cube.State) {
	u := v.kit.UI
	button := TurnButton(m)
	if u.Over(button.Target()) {
		button.Tip = text.Sentence(v.kit.Scheme.MoveWords(m, position, v.Player.Timeline().Colours))
		v.pointer.nextOffered = m
	}
	locked := v.locked(m)
	if locked {
		button.Style = widget.Bare
		button.Tip = text.Say("This stage no longer uses this turn: it would undo the stages before.")
	}
	if u.Button(r, button) {
		v.Turn(m)
	}
	if locked {
		view.Padlock(&u.Scene, scene.Pt(r.Right()-widget.Tight, r.Y+widget.Tight), lockSize, u.Theme.Soft)
	}
}
