package app

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/solver"
)

var (
	colourNames = [6]string{"white", "red", "green", "yellow", "orange", "blue"}
	sideNames   = [6]string{"top", "right", "front", "bottom", "left", "back"}
	english     = message.NewPrinter(language.English)
)

// moveWords says a move for someone who knows no notation. Faces are named by
// the colours of their centres in the position before it.
func (a *App) moveWords(m cube.Move, before cube.State, colours [6]cube.Face) string {
	face := m.Face()
	colour := a.names[colours[before.At(face.Sticker(5)).Face()]]
	way := [...]string{"half way round", "anticlockwise", "", "clockwise", "half way round"}[m.Turns()+2]
	switch _, lo, hi := m.Layers(); {
	case hi-lo == 2:
		return "turn the whole cube " + way + ", looking at the " + colour + " face"
	case hi-lo == 1:
		return "turn the two " + sideNames[face] + " layers " + way + ", looking at the " + colour + " face"
	case lo == 0:
		return "turn the slice behind the " + colour + " face (" + sideNames[face] + ") " + way
	}
	return "turn the " + colour + " face (" + sideNames[face] + ") " + way
}

// pieceWords names the piece that a sticker is on, such as "corner URF".
func pieceWords(home cube.Sticker) string {
	piece := home.Piece()
	name := [...]string{1: "Centre ", "Edge ", "Corner "}[len(piece)]
	for _, s := range piece {
		name += s.Face().String()
	}
	return name
}

// cycleWords writes a cycle as "(U1 U3 U9 U7)".
func cycleWords(cycle []cube.Sticker) string {
	names := make([]string, len(cycle))
	for i, place := range cycle {
		names[i] = place.String()
	}
	return "(" + strings.Join(names, " ") + ")"
}

// countMoves writes "1 move" or "1,260 moves".
func countMoves(moves cube.Moves) string {
	n := algebra.STM.Length(moves)
	if n == 0 { // rotations count only when there is nothing else
		n = len(moves)
	}
	if n == 1 {
		return "1 move"
	}
	return english.Sprintf("%d moves", n)
}

// sentence gives a message a capital letter and a full stop.
func sentence(text string) string {
	first, n := utf8.DecodeRuneInString(text)
	if n == 0 {
		return text
	}
	if !strings.ContainsRune(".?!", rune(text[len(text)-1])) {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[n:]
}

// moveTip returns the words for a move's button, while the pointer is on it.
func (a *App) moveTip(button scene.Target, m cube.Move, before cube.State, colours [6]cube.Face) string {
	if !a.ui.Over(button) {
		return ""
	}
	return sentence(a.moveWords(m, before, colours))
}

// stepWords adds to a step's sentence the colours of its piece, which the solver does not know.
func (a *App) stepWords(step *solver.Step, colours [6]cube.Face) string {
	if len(step.Placing) == 0 || len(step.Placing) > 3 {
		return step.Text
	}
	piece := step.Placing[0].Piece()
	var names []string
	for _, home := range piece {
		if !slices.Contains(step.Placing, home) || len(piece) != len(step.Placing) {
			return step.Text
		}
		names = append(names, a.names[colours[home.Face()]])
	}
	return sentence(strings.Join(names, "-")) + " " + step.Text
}
