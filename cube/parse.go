package cube

import (
	"slices"
)

const (
	maxBytes = 1 << 20
	maxDepth = 100
	maxMoves = 1_000_000
)

// ParseMoves reads move notation and returns its expansion, not simplified.
//
//	U R F D L B   faces             R2 R' R2' R3 Ri R⁻¹   amounts
//	M E S         slices            (R U)3 (R U)*3 (R U)' repeats and inverses
//	r or Rw       wide turns        [A, B]                A B A' B'
//	x y z         rotations         [P: A]                P A P'
//
// Brackets nest, spaces are optional, and typographic and full-width characters
// mean what their plain forms mean. Comments, pauses, line numbers and a closing
// count are skipped. A link gives the moves that lead to its start, then its
// sequence. Unlike [Read], ParseMoves never takes letters for stickers.
//
// The limits are 1 MB of text, 100 levels of brackets and 1,000,000 moves.
// Any error is a [*SyntaxError].
func ParseMoves(text string) (Moves, error) {
	if err := checkSize(text); err != nil {
		return nil, err
	}
	if at, ok := findLink(text); ok {
		setup, r, err := readLink(text, at)
		return slices.Concat(setup, r.Moves), err
	}
	r, err := readMoves(text)
	return r.Moves, err
}

func checkSize(source string) error {
	if len(source) > maxBytes {
		return syntaxError(source, 0, "the input is longer than the limit of 1 MB")
	}
	return nil
}
