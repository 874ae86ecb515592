package list

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/notation"
	"ringcube/internal/text"
)

const (
	perRow = 3
	// mostInRows allows for a label on every row, and a face too many.
	mostInRows = int(cube.NumStickers) + 18 + 9
)

// stickersIn returns how many stickers a line holds, if it could be some rows of a cube.
func stickersIn(l line) (n int, ok bool) {
	source := strings.TrimSpace(l.text)
	if l.tooLong || strings.ContainsRune(source, '\'') {
		return 0, false
	}
	n, ok = notation.ScanListing(source).Bare()
	if label, rest, cut := strings.Cut(source, " "); !ok && cut && len([]rune(label)) == 1 {
		n, ok = notation.ScanListing(rest).Bare()
	}
	return n, ok && n < int(cube.NumStickers)-perRow*perRow
}

// standsAlone reports whether a line is moves as people and programs send them, and so must not wait long for more.
func standsAlone(l line) bool {
	return len(l.text) == 1 || strings.Index(l.text, " ") == 1 && notation.IsMoves(l.text)
}

// repeatsALetter reports whether a letter comes twice running, as it does among stickers and hardly among moves.
func repeatsALetter(row string) bool {
	letters := []rune(strings.Join(strings.Fields(row), ""))
	all := len(letters)
	return len(slices.Compact(letters)) < all
}

// gatherCube reads on from a line while the lines could be one cube. It returns them, and that cube if they are.
func (r *lineReader) gatherCube(first line) (rows []line, whole Entry, isCube bool) {
	rows = []line{first}
	total, ok := stickersIn(first)
	if !ok || total == 2 { // two letters are neither a label nor a row
		return rows, whole, false
	}
	joined := first
	narrow := total <= perRow && !repeatsALetter(first.text)
	brief := total == 0 || total%perRow != 0 || standsAlone(first)
	for total <= mostInRows && len(rows) <= mostInRows && !whole.isStickers() {
		l, ok := r.feed.next(brief)
		if !ok {
			break
		}
		n, isRow := stickersIn(l)
		if !isRow {
			r.feed.putBack(l)
			break
		}
		total += n
		narrow = narrow && n <= perRow && !repeatsALetter(l.text)
		last := rows[len(rows)-1]
		joined.text += strings.Repeat("\n", min(l.number-last.number, mostTitles)) + l.text
		rows = append(rows, l)
		whole = r.read(joined.text)
	}
	// Many short sequences may happen to look like an impossible cube, but hardly like one with a single slip.
	byChance := narrow && whole.Err != nil && (whole.impossible() == nil || len(whole.impossible().Repairs) == 0) &&
		notation.IsMoves(joined.text)
	if len(rows) == 1 || byChance || !whole.isStickers() && !whole.isSlip() {
		return rows, whole, false
	}
	last := rows[len(rows)-1]
	whole.Line, whole.End = first.number, last.end
	place(&whole, joined)
	r.notes = append(r.notes, text.Say("lines %v to %v are read together as one cube",
		text.Digits(first.number), text.Digits(last.number)))
	return rows, whole, true
}
