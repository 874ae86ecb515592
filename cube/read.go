package cube

import (
	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// A Reading is what a text says: a position, moves, or a position and then moves.
type Reading struct {
	// Start is the position that stickers gave, with its centres at home, or the
	// one that cycles give or a link starts from, whose centres may have moved.
	Start    State
	HasStart bool  // whether the text was stickers, cycles or a link
	Moves    Moves // nil only for stickers
	// Stages is nil, or divides Moves into parts. Each is named by its label or the comment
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

// Read reads a position, which is one of:
//
//   - moves, as for [ParseMoves];
//   - a ringcube, alg.cubing.net, Twizzle or CubeDB link, which is never fetched;
//   - cycles of stickers, pieces or GAP's numbers, such as (UF UR UB), or Reid's notation;
//   - 54 stickers, as face letters, colour letters or words, digits or Chinese colour
//     characters, with anything but letters and digits between.
//
// The centres name the faces, so any colour scheme and any grip will do. The
// faces come in the order of [State.String], unless the text names another, as
// in "ULFRBD: …", or just one other common order gives real pieces; a note then
// says which.
//
// About 54 bare letters with about nine of each face are always taken for
// stickers, so a string with one missing is refused rather than read as moves.
// Any error is a [*SyntaxError] or an [*ImpossibleError]. With the second, the
// Reading holds only the notes on how the stickers were read.
func Read(text string) (Reading, error) { return read(text, "") }

// ReadOrdered is [Read] for stickers that come in a known order: six face
// letters, such as "ULFRBD", or "net" for the unfolded cube row by row. With ""
// it infers the order. Any other order is an error, even if the text is not stickers.
func ReadOrdered(text, order string) (Reading, error) {
	given, ok := parseOrder(order)
	if !ok {
		return Reading{}, unknownOrder(order)
	}
	return read(text, given)
}

func unknownOrder(typed string) error {
	return text.Errorf("%.20q is not an order of faces; give each of U R F D L B once, as in ULFRBD, or net", typed)
}

func read(source string, given order) (Reading, error) {
	r, err := readAnyForm(source, given)
	return r, placed(source, err)
}

// readAnyForm tries the forms from the one that is easiest to tell.
func readAnyForm(source string, given order) (Reading, error) {
	if err := notation.CheckSize(source); err != nil {
		return Reading{}, err
	}
	link, isLink, err := notation.ScanLink(source)
	if err != nil {
		return Reading{}, err
	}
	if isLink {
		return readLink(link)
	}
	if cycles, isCycles, err := notation.ScanCycles(source); isCycles {
		if err != nil {
			return Reading{}, err
		}
		return readCycles(cycles)
	}
	if names, found := notation.ScanReid(source); found {
		return readReid(names)
	}
	stickers := notation.ScanListing(source)
	if stickers.Certain() {
		return readStickers(stickers, given)
	}
	moves, err := notation.Moves(source)
	switch {
	case err == nil:
		return readingOf(moves), nil
	case stickers.Plausible():
		return readStickers(stickers, given)
	}
	return Reading{}, err
}
