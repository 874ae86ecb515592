package panel

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/ui/widget"
)

// letterKeys turn as their letters do, and back with Shift.
var letterKeys = func() map[widget.Chord]cube.Move {
	keys := map[widget.Chord]cube.Move{}
	for _, m := range algebra.MustParse("U D R L F B M E S x y z") {
		keys[widget.Chord(strings.ToLower(m.String()))] = m
	}
	return keys
}()

// csTimerKeys go by a key's place, whatever is printed on it.
// not prose: these are the names of keys.
var csTimerKeys = func() map[string]cube.Move {
	keys := map[string]cube.Move{}
	for move, pair := range map[string][2]string{
		"R": {"I", "K"}, "L": {"D", "E"}, "U": {"J", "F"}, "D": {"S", "L"}, "F": {"H", "G"}, "B": {"W", "O"},
		"y": {"Semicolon", "A"}, "x": {"T", "B"}, "z": {"P", "Q"},
		"r": {"U", "M"}, "l": {"V", "R"}, "M": {"Digit5", "X"},
	} {
		m := algebra.MustParse(move)[0]
		keys[pair[0]], keys[pair[1]] = m, m.Inverse()
	}
	return keys
}()

func inverseIf(back bool, m cube.Move) cube.Move {
	if back {
		return m.Inverse()
	}
	return m
}

func (v *Views) claimTurn(e widget.Event) func() {
	m := inverseIf(e.Shift, letterKeys[e.Chord()])
	if v.kit.Prefs.Keys == document.CSTimerKeys {
		m = csTimerKeys[e.Code]
	}
	if m == (cube.Move{}) {
		return nil
	}
	return func() { v.Turn(m) }
}

// TurnKeys are the ways to turn the cube, and to take a turn back.
func (v *Views) TurnKeys() widget.Chapter {
	faces := widget.BindEach("U D R L F B; with Shift, the inverse", nil, "u d r l f b")
	others := widget.BindEach("Turn a slice, or the whole cube", nil, "m e s", "x y z")
	if v.kit.Prefs.Keys == document.CSTimerKeys {
		faces = widget.BindEach("R L U D F B, and their inverses", nil, "IK DE JF SL HG WO")
		others = widget.BindEach("y x z r l M, and their inverses", nil, ";A TB PQ UM VR 5X")
	}
	return widget.Chapter{Title: "TURN", Claim: v.claimTurn, Bindings: []widget.Binding{
		widget.Gesture("Turn that face, or the ring of that letter", "Click"),
		widget.Gesture("Turn it back", "Right-click", "Shift+click"),
		widget.Gesture("Turn its layer; it snaps on release", "Drag a sticker"),
		faces,
		others,
		widget.Bind("Undo", v.Player.Undo, "Ctrl+Z"),
		widget.Bind("Redo", v.Player.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
	}}
}
