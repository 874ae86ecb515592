package panel

import (
	"cmp"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// WheelID is that of the wheels of a turn. Pointing at one lights its stickers alone, and a click keeps them lit.
const WheelID widget.ID = view.WheelTarget

// noWheel is the index of none.
const noWheel = -1

// turnInFocus returns the move whose wheels are shown, and what to call it.
func (v *Views) turnInFocus(f cube.Frame) (cube.Move, text.Phrase) {
	moves := v.Player.Timeline().Moves
	switch current := v.Player.Current(); {
	case f.Move != cube.Move{}:
		return f.Move, "THIS TURN"
	case v.Player.Moving() && len(moves) > 0:
		return moves[max(current, 0)], "THIS TURN"
	case v.pointer.offered != cube.Move{}:
		return v.pointer.offered, "A CLICK TURNS"
	case current >= 0:
		return moves[current], "LAST TURN"
	case len(moves) > 0:
		return moves[0], "NEXT TURN"
	}
	return cube.U.Turn(1), "ONE TURN"
}

// followedWheel returns the one of a move's wheels that is pointed at, or else the one that was clicked.
func (v *Views) followedWheel(m cube.Move) (wheel int, ok bool) {
	u := v.kit.UI
	wheel = v.pointer.keptWheel
	if WheelID.Has(u.Hot) && u.Over(u.Hot) {
		wheel = u.Hot.Index
	}
	return wheel, v.Wheels && v.enlarged == nil && wheel != noWheel && wheel < len(view.WheelsOf(m))
}

// drawWheels draws, in a panel, the cycles of the turn that the views show.
func (v *Views) drawWheels(panel scene.Rect, f cube.Frame) {
	u := v.kit.UI
	m, heading := v.turnInFocus(f)
	if u.Compact { // the summary needs the whole row
		heading = ""
	}
	inside := u.Panel(panel, cmp.Or(text.Say(heading), " "))
	row := besideHeading(panel, heading)
	summary := view.Summary(m)
	if wheel, ok := v.followedWheel(m); ok {
		summary = text.Say("%v, wheel %d:  %v", m.String(), wheel+1, view.WheelsOf(m)[wheel].Notation(m))
	}
	u.Caption(summary, row, scene.Right, widget.Shrunken(widget.Strong, summary, row.W), u.Theme.Text)

	view.DrawWheels(&u.Scene, inside.Inset(-widget.Gap, -widget.Hair), f, m, &v.look)
	for wheel := range view.WheelsOf(m) {
		if u.ClickedByPointer(WheelID.At(wheel)) {
			v.pointer.keepWheel(wheel)
		}
	}
	if r, ok := u.Find(WheelID.At(v.pointer.keptWheel)); ok {
		u.Box(r, widget.ControlRadius, u.Theme.Ring).Outline(1)
	}
}

// besideHeading returns the room that a panel's heading leaves in its row.
func besideHeading(panel scene.Rect, heading text.Phrase) scene.Rect {
	row := widget.HeadingRow(panel).Inset(widget.Pad-widget.Gap, 0)
	row.CutLeft(widget.Widest(widget.Heading, heading), widget.Gap)
	return row
}

// keepWheel keeps a wheel lit, or lets go of it if it is kept already.
func (p *pointer) keepWheel(wheel int) {
	if wheel == p.keptWheel {
		wheel = noWheel
	}
	p.keptWheel = wheel
}
