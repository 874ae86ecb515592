package cube

import "cmp"

// A Reading is what a text says: a position, or moves from the solved cube.
type Reading struct {
	Start    State // the position that stickers gave, with its centres at home
	HasStart bool  // whether the text gave a position
	Moves    Moves
	// Stages is nil, or divides Moves into parts. Each is named by the comment
	// after it, or else by its line number: "Stage 1", and "Setup" for moves
	// before the first number. A part with neither has an empty name.
	Stages []Stage
	// Colours[f] is the face whose default colour (U white, R red, F green,
	// D yellow, L orange, B blue) the stickers at home on f really have.
	Colours [6]Face
	Notes   []string // remarks for the user
}

// State returns the position that the text ends in: Start, then Moves.
func (r Reading) State() State { return r.Start.Apply(r.Moves...) }

// Read reads a position: either moves, as for [ParseMoves], or 54 face letters
// in the order of [State.String], with any spaces or commas between. The
// centres name the faces, so the cube may be held any way round.
//
// About 54 bare letters with about nine of each face are always taken for
// stickers, so a string with one missing is refused rather than read as moves.
// Any error is a [*SyntaxError] or an [*ImpossibleError].
func Read(text string) (Reading, error) {
	if letters := stickerLetters(text); letters != nil {
		return readStickers(text, letters)
	}
	return readMoves(text)
}

// A mark is a comment or a line number, and how many moves come before it.
type mark struct {
	token
	moves int
}

// stages cuts the moves at the marks.
func stages(moves Moves, marks []mark) (all []Stage) {
	start, numbered := 0, ""
	cut := func(end int, name string) {
		if end > start {
			all, start = append(all, Stage{name, moves[start:end:end]}), end
		}
	}
	for _, m := range marks {
		switch {
		case m.kind == lineNumber && numbered == "" && all == nil:
			cut(m.moves, "Setup")
		case m.kind == lineNumber:
			cut(m.moves, numbered)
		default:
			cut(m.moves, cmp.Or(m.text, numbered))
		}
		if m.kind == lineNumber {
			numbered = "Stage " + m.text
		}
	}
	if all != nil || numbered != "" {
		cut(len(moves), numbered)
	}
	return all
}
