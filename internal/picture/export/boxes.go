package export

import (
	"slices"

	"ringcube/internal/text"
)

// Boxes gathers the characters of an export that no font has. The zero Boxes is empty.
type Boxes []rune

// Add takes note of some.
func (b *Boxes) Add(chars []rune) {
	*b = append(*b, chars...)
	slices.Sort(*b)
	*b = slices.Compact(*b)
}

// Note says what to do about them. It is empty if there are none.
func (b *Boxes) Note() text.Message {
	if len(*b) == 0 {
		return text.Message{}
	}
	return text.NoFontHas(*b)
}
