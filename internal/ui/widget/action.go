package widget

import (
	"slices"

	"ringcube/internal/picture/scene"
)

// An Action is a button, and what it does.
type Action struct {
	Control
	Do func()
}

// ActLeft is ButtonLeft for buttons that know what to do.
func ActLeft(u *UI, row *scene.Rect, actions ...Action) {
	for _, a := range actions {
		if u.ButtonLeft(row, a.Control) {
			a.Do()
		}
	}
}

// ActRight is ButtonRight for buttons that know what to do. The last is at the right.
func ActRight(u *UI, row *scene.Rect, actions ...Action) {
	for _, a := range slices.Backward(actions) {
		if u.ButtonRight(row, a.Control) {
			a.Do()
		}
	}
}

// FlowActions is Flow for buttons that know what to do.
func FlowActions(u *UI, r *scene.Rect, actions ...Action) {
	buttons := make([]Control, len(actions))
	for i, a := range actions {
		buttons[i] = a.Control
	}
	if clicked := Flow(u, r, buttons); clicked != NoItem {
		actions[clicked].Do()
	}
}

// RowOfActions draws buttons at the left of a row or, on a phone, in as many rows as they need at the top of r.
func RowOfActions(u *UI, r *scene.Rect, actions ...Action) {
	if u.Compact {
		FlowActions(u, r, actions...)
		return
	}
	row := r.CutTop(ButtonRow, Gap)
	ActLeft(u, &row, actions...)
}
