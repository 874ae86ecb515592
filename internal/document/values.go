package document

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
)

const faceLetters = "URFDLB"

// A Position is saved as its 54 facelets. Its centres may have moved.
type Position struct{ cube.State }

func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText undoes the reader's renaming of the faces after their centres,
// so that each sticker has the home that it had.
func (p *Position) UnmarshalText(facelets []byte) error {
	reading, err := cube.ReadOrdered(string(facelets), faceLetters)
	if err != nil {
		return text.Errorf("a saved position cannot be read: %w", err)
	}
	for _, grip := range algebra.Grips {
		p.State = grip.State.Then(reading.Start)
		if len(facelets) == 0 || p.String() == string(facelets) {
			return nil
		}
	}
	return text.Errorf("%.60q is not 54 face letters", facelets)
}

// Moves are saved in flat notation, but with R2' for an anticlockwise half turn.
type Moves cube.Moves

func (ms Moves) MarshalText() ([]byte, error) { return []byte(algebra.Notation(cube.Moves(ms))), nil }

// UnmarshalText reads a move at a time, since a timeline may be longer than the reader's limit.
func (ms *Moves) UnmarshalText(notation []byte) error {
	*ms = nil
	known := map[string]cube.Move{}
	for word := range strings.FieldsSeq(string(notation)) {
		if _, ok := known[word]; !ok {
			moves, err := cube.ParseMoves(word)
			if err != nil || len(moves) != 1 {
				return text.Errorf("%.20q is not a move", word)
			}
			known[word] = moves[0]
		}
		*ms = append(*ms, known[word])
	}
	return nil
}

// Stickers is a painted cube: 54 of w r g y o b, or a dot for a blank. It is empty if all are blank.
type Stickers string

const stickerLetters = ".wrgyob" // by paint.Colour

// StickersOf writes a sheet down.
func StickersOf(sheet paint.Sheet) Stickers {
	if sheet == (paint.Sheet{}) {
		return ""
	}
	letters := make([]byte, len(sheet))
	for place, colour := range sheet {
		letters[place] = stickerLetters[colour]
	}
	return Stickers(letters)
}

// Sheet is the inverse of StickersOf, for stickers that have been checked.
func (s Stickers) Sheet() (sheet paint.Sheet) {
	for place, letter := range s {
		sheet[place] = paint.Colour(strings.IndexRune(stickerLetters, letter))
	}
	return sheet
}

// A scheme gives, for each face, the face whose standard colour it has. It is saved as their letters.
type scheme [6]cube.Face

func (s scheme) MarshalText() (letters []byte, _ error) {
	for _, f := range s {
		letters = append(letters, faceLetters[f])
	}
	return letters, nil
}

func (s *scheme) UnmarshalText(letters []byte) error {
	if len(letters) == 0 {
		letters = []byte(faceLetters)
	}
	for standard, letter := range faceLetters {
		f := strings.IndexRune(string(letters), letter)
		if f < 0 || len(letters) != len(faceLetters) {
			return text.Errorf("the colours %.20q are not the six face letters", letters)
		}
		s[f] = cube.Face(standard)
	}
	return nil
}

// A stickerSet is saved as the stickers' names.
type stickerSet algebra.Set

func (set stickerSet) MarshalText() ([]byte, error) {
	return []byte(strings.Join(algebra.StickerNames(algebra.Set(set).List()), " ")), nil
}

func (set *stickerSet) UnmarshalText(names []byte) error {
	for name := range strings.FieldsSeq(string(names)) {
		s, ok := algebra.StickerNamed(name)
		if !ok {
			return text.Errorf("%.20q is not a sticker", name)
		}
		*set |= stickerSet(algebra.SetOf(s))
	}
	return nil
}
