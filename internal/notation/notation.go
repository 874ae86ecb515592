// Package notation reads what people type: moves, links, lists of stickers and cycles. It knows
// spellings and nothing of cubes. Package cube makes positions of what it finds.
//
// No character changes its place before it is read, so every offset is one in the text as typed.
package notation

import (
	"fmt"
	"unicode/utf8"

	"ringcube/internal/text"
)

// The limits on one input.
const (
	MaxBytes = 1 << 20
	MaxMoves = 1_000_000
	maxDepth = 100
)

// FaceLetters are the faces, in the order by which this package numbers them and their colours.
const FaceLetters = "URFDLB"

const (
	numFaces    = len(FaceLetters)
	perRow      = 3
	perFace     = perRow * perRow
	numStickers = numFaces * perFace
)

// An Error says where and why a text cannot be read.
type Error struct {
	Offset   int
	Cause    string
	Unclosed bool // the fault is only that the bracket there is still open
}

func (e *Error) Error() string { return e.Cause }

// Refuse returns an [*Error].
func Refuse(offset int, cause text.Phrase, args ...any) error {
	return &Error{Offset: offset, Cause: text.Say(cause, args...)}
}

// CheckSize refuses a text that is too long to be read at all.
func CheckSize(source string) error {
	if len(source) > MaxBytes {
		return Refuse(0, "the input is longer than the limit of 1 MB")
	}
	return nil
}

// quote shows a character, with its code if it could pass for a plainer one.
func quote(r rune) string {
	if r < utf8.RuneSelf {
		return fmt.Sprintf("%q", string(r))
	}
	return fmt.Sprintf("%q (%U)", string(r), r)
}
