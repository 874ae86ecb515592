package notation

import (
	"strings"
	"unicode"
)

// A Turn is a move as it is written. The zero Turn does nothing.
type Turn struct {
	Letter   byte // one of Letters
	Quarters int8 // clockwise: -2, -1, 1 or 2
}

// The letters of the moves. They are not prose.
const (
	wideLetters     = "urfdlb"
	sliceLetters    = "MES"
	rotationLetters = "xyz"
	Letters         = FaceLetters + wideLetters + sliceLetters + rotationLetters
)

// turnOf returns the quarter turn that a letter names.
func turnOf(letter rune) (Turn, bool) {
	if 'X' <= letter && letter <= 'Z' {
		letter = unicode.ToLower(letter)
	}
	return Turn{byte(letter), 1}, letter > 0 && strings.ContainsRune(Letters, letter)
}

// times returns the turn made n times over, by the shortest way round.
func (t Turn) times(n int) Turn {
	quarters := int(t.Quarters) * (n % 4) % 4
	switch quarters {
	case 0:
		return Turn{}
	case 3, -3:
		quarters /= -3
	}
	return Turn{t.Letter, int8(quarters)}
}

func (t Turn) inverse() Turn { return Turn{t.Letter, -t.Quarters} }

// opposite returns the clockwise turn of the face across from a face's.
func opposite(face byte) Turn {
	return Turn{FaceLetters[(strings.IndexByte(FaceLetters, face)+numFaces/2)%numFaces], 1}
}

// follows gives, for each face, the slice and the rotation that turn as it does.
var follows = map[byte]struct{ slice, rotation Turn }{
	'R': {Turn{'M', -1}, Turn{'x', 1}}, 'L': {Turn{'M', 1}, Turn{'x', -1}},
	'U': {Turn{'E', -1}, Turn{'y', 1}}, 'D': {Turn{'E', 1}, Turn{'y', -1}},
	'F': {Turn{'S', 1}, Turn{'z', 1}}, 'B': {Turn{'S', -1}, Turn{'z', -1}},
}

// layersFrom returns the turn of the layers from first to last, counted from 1 at a face, as that face turns.
func layersFrom(face byte, first, last int) Turn {
	wide := func(t Turn) Turn { return Turn{byte(unicode.ToLower(rune(t.Letter))), t.Quarters} }
	return map[[2]int]Turn{
		{1, 1}: {face, 1},
		{1, 2}: wide(Turn{face, 1}),
		{1, 3}: follows[face].rotation,
		{2, 2}: follows[face].slice,
		{2, 3}: wide(opposite(face).inverse()),
		{3, 3}: opposite(face).inverse(),
	}[[2]int{first, last}]
}
