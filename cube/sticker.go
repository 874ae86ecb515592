package cube

import "slices"

// An Axis is a direction through the cube: X points to R, Y to U and Z to F.
// Along each lie three layers, numbered -1, 0 and 1.
type Axis uint8

// The three axes.
const (
	X Axis = iota
	Y
	Z
)

// A Face is one of the six sides of the cube.
type Face uint8

// The faces, in the order in which a facelet string lists them.
const (
	U Face = iota
	R
	F
	D
	L
	B
)

const (
	faceLetters = "URFDLB"
	numFaces    = 6
	perRow      = 3 // stickers in a row, and so also rows on a face
	perFace     = perRow * perRow
)

var allFaces = [numFaces]Face{U, R, F, D, L, B}

// String returns the face's letter.
func (f Face) String() string { return faceLetters[f : f+1] }

// Layer returns the axis that the face lies across, and its layer: 1 for U, R
// and F, -1 for their opposites.
func (f Face) Layer() (axis Axis, layer int) {
	const opposite = D - U // how far on each face's opposite is listed
	return [...]Axis{U: Y, R: X, F: Z}[f%opposite], 1 - 2*int(f/opposite)
}

// Sticker returns the face's sticker number n, from 1 to 9. Number 5 is the centre.
func (f Face) Sticker(n int) Sticker { return Sticker(int(f)*perFace + n - 1) }

func (f Face) centre() Sticker { return f.Sticker(5) }

// A Sticker is one of the 54 places U1…U9, R1…R9, … B9, counted from 0. It also
// names the sticker whose home is that place.
type Sticker uint8

// NumStickers is the number of stickers; range over it to visit each.
const NumStickers Sticker = 54

// Face returns the face that the place is on.
func (s Sticker) Face() Face { return Face(s / perFace) }

// String returns a name such as "U1".
func (s Sticker) String() string { return stickerNames[s] }

// Layers returns, for each [Axis], the layer that holds the place.
func (s Sticker) Layers() [3]int { return stickerLayers[s] }

// Piece returns the places on the same corner, edge or centre as s, clockwise
// from the one on U or D, or else on F or B. Their faces spell the piece's name.
func (s Sticker) Piece() []Sticker { return slices.Clone(pieceOf[s]) }

var stickerNames = func() (names [NumStickers]string) {
	for s := range NumStickers {
		names[s] = s.Face().String() + string(rune('1'+s%perFace))
	}
	return names
}()
