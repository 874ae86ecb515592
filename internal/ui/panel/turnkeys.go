package panel

import (
	"slices"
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
var csTimerKeys = func() map[string]cube.Move {
	keys := map[string]cube.Move{}
	for _, row := range csTimerRows {
		moves := algebra.MustParse(row.moves)
		for i, pair := range strings.Fields(strings.ToLower(string(row.keys))) {
			keys[pair[:1]] = moves[i]
			keys[pair[1:]] = moves[i].Inverse()
		}
	}
	return keys
}()

// csTimerRows give a pair of keys for each move: its own, and its inverse's.
// not prose: keys and moves
var csTimerRows = []struct {
	keys  widget.Chord
	moves string
}{
	{"IK DE JF SL HG WO", "R L U D F B"},
	{"UM VR ,C Z/", "r l u d"},
	{"5X 6. 29 01", "M M E S"},
	{"TB YN ;A PQ", "x x y z"},
}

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
	keys := []widget.Binding{
		widget.BindEach("U D R L F B; with Shift, the inverse", nil, "u d r l f b"),
		widget.BindEach("Turn a slice, or the whole cube", nil, "m e s", "x y z"),
	}
	if v.kit.Prefs.Keys == document.CSTimerKeys {
		keys = []widget.Binding{
			widget.BindEach("R L U D F B, and their inverses", nil, csTimerRows[0].keys),
			widget.BindEach("r l u d, then M M E S, and their inverses", nil, csTimerRows[1].keys, csTimerRows[2].keys),
			widget.BindEach("x x y z, and their inverses", nil, csTimerRows[3].keys),
		}
	}
	pointer := []widget.Binding{
		widget.Gesture("Turn that face, or the ring of that letter", "Click"),
		widget.Gesture("Turn it back", "Right-click", "Shift+click"),
		widget.Gesture("Turn its layer; it snaps on release", "Drag a sticker"),
	}
	history := []widget.Binding{
		widget.Bind("Undo", v.Player.Undo, "Ctrl+Z"),
		widget.Bind("Redo", v.Player.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
	}
	return widget.Chapter{Title: "TURN", Claim: v.claimTurn, Bindings: slices.Concat(pointer, keys, history)}
}
