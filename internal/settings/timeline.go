package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
)

// A Timeline is a player.Timeline as text. The zero value is a solved cube.
type Timeline struct {
	Kind    string  `json:"kind"`
	Start   string  `json:"start"`   // facelets; the centres may have moved
	Colours string  `json:"colours"` // for each face, the letter of the face whose standard colour it has
	Stages  []Stage `json:"stages"`
	Cursor  float64 `json:"cursor"`
}

// A Stage is a named run of moves.
type Stage struct {
	Name  string `json:"name"`
	Moves string `json:"moves"` // flat notation, but with R2' for an anticlockwise half turn
}

const faceLetters = "URFDLB"

var kinds = []string{player.ByHand: "by-hand", player.Scramble: "scramble", player.Typed: "typed", player.Solution: "solution"}

// Pack writes a timeline down, with its cursor at the start.
func Pack(line *player.Timeline) Timeline {
	t := Timeline{Kind: kinds[line.Kind], Start: line.At(0).String()}
	for _, f := range line.Colours {
		t.Colours += f.String()
	}
	for _, stage := range line.Stages() {
		var moves []string
		for _, m := range stage.Moves {
			if moves = append(moves, m.String()); m.Turns() == -2 {
				moves[len(moves)-1] += "'"
			}
		}
		t.Stages = append(t.Stages, Stage{stage.Name.String(), strings.Join(moves, " ")})
	}
	return t
}

// Unpack is the inverse of Pack.
func (t *Timeline) Unpack() (*player.Timeline, error) {
	start, err := readStart(t.Start)
	if err != nil {
		return nil, fmt.Errorf("a saved position cannot be read: %w", err)
	}
	letters, colours := cmp.Or(t.Colours, faceLetters), player.StandardColours
	for standard, letter := range faceLetters {
		f := strings.IndexRune(letters, letter)
		if f < 0 || len(letters) != len(faceLetters) {
			return nil, fmt.Errorf("the colours %q are not the six face letters", letters)
		}
		colours[f] = cube.Face(standard)
	}
	// A timeline may be longer than the reader's limit, so it is given a move at a time.
	known := map[string]cube.Moves{}
	stages := make([]cube.Stage, len(t.Stages))
	for i, stage := range t.Stages {
		stages[i].Name = stage.Name
		for word := range strings.FieldsSeq(stage.Moves) {
			if known[word] == nil {
				if known[word], err = cube.ParseMoves(word); err != nil || len(known[word]) != 1 {
					return nil, fmt.Errorf("%q is not a move", word)
				}
			}
			stages[i].Moves = append(stages[i].Moves, known[word]...)
		}
	}
	return player.NewTimeline(player.Kind(max(slices.Index(kinds, t.Kind), 0)), start, colours, algebra.AsTyped(stages...)...), nil
}

// readStart undoes the reader's renaming of the faces after their centres, so
// that each sticker has the home that it had.
func readStart(facelets string) (cube.State, error) {
	if facelets == "" {
		return cube.State{}, nil
	}
	r, err := cube.ReadOrdered(facelets, faceLetters)
	if err != nil {
		return cube.State{}, err
	}
	for _, grip := range algebra.Grips {
		if s := grip.State.Then(r.Start); s.String() == facelets {
			return s, nil
		}
	}
	return cube.State{}, fmt.Errorf("%q is not 54 face letters", facelets)
}
