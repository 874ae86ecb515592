package algebra

import (
	"slices"
	"strings"

	"ringcube/cube"
)

// Faces lists the six faces in the order of a facelet string.
var Faces = [6]cube.Face{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}

// A Kind is a kind of piece. Its value is its number of stickers.
type Kind int

// The kinds of piece.
const (
	Centre Kind = 1
	Edge   Kind = 2
	Corner Kind = 3
)

// A piece is named by the faces that meet at it, in this order.
var namingOrder = [6]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L}

// A piece is one corner, edge or centre, as seen from one of its stickers.
type piece struct {
	stickers []cube.Sticker
	side     int // the index of that sticker
	name     string
}

var pieceOf = func() (pieces [cube.NumStickers]piece) {
	for s := range cube.NumStickers {
		stickers := s.Piece()
		name := s.Face().String()
		for _, f := range FacesOf(s) {
			if f != s.Face() {
				name += f.String()
			}
		}
		pieces[s] = piece{stickers, slices.Index(stickers, s), name}
	}
	return pieces
}()

// Pieces holds the first sticker of each of the 26 pieces: corners, edges, centres.
var Pieces = func() (firsts []cube.Sticker) {
	for kind := Corner; kind >= Centre; kind-- {
		for s := range cube.NumStickers {
			if KindOf(s) == kind && First(s) == s {
				firsts = append(firsts, s)
			}
		}
	}
	return firsts
}()

// CentreOf returns the sticker in the middle of a face.
func CentreOf(f cube.Face) cube.Sticker { return f.Sticker(5) }

// KindOf returns the kind of piece that a sticker is on.
func KindOf(s cube.Sticker) Kind { return Kind(len(pieceOf[s].stickers)) }

// PieceOf returns all the stickers of the piece that s is on.
func PieceOf(s cube.Sticker) Set { return SetOf(pieceOf[s].stickers...) }

// First returns the sticker of the same piece from which twists and flips are counted.
func First(s cube.Sticker) cube.Sticker { return pieceOf[s].stickers[0] }

// Side returns how many places clockwise a sticker is from the first of its piece.
func Side(s cube.Sticker) int { return pieceOf[s].side }

// Round returns the sticker n places clockwise from s on its piece; n is not negative.
func Round(s cube.Sticker, n int) cube.Sticker {
	p := &pieceOf[s]
	return p.stickers[(p.side+n)%len(p.stickers)]
}

// FacesOf returns the faces that meet at a sticker's piece, in the order that names it.
func FacesOf(s cube.Sticker) (faces []cube.Face) {
	for _, f := range namingOrder {
		if f.Turn(1).Carries(s) {
			faces = append(faces, f)
		}
	}
	return faces
}

// PieceName spells a piece starting from one of its stickers: UFR from U9, and RUF from R1.
func PieceName(s cube.Sticker) string { return pieceOf[s].name }

var stickerOfSpelling = func() map[string]cube.Sticker {
	stickers := map[string]cube.Sticker{}
	for s := range cube.NumStickers {
		name := PieceName(s)
		stickers[name] = s
		if KindOf(s) == Corner {
			stickers[name[:1]+name[2:]+name[1:2]] = s
		}
	}
	return stickers
}()

// PieceNamed reads the faces of a piece, in capitals and in any order, and returns its sticker on the first.
func PieceNamed(name string) (s cube.Sticker, ok bool) {
	s, ok = stickerOfSpelling[name]
	return s, ok
}

// StickerNamed reads a name such as "U1".
func StickerNamed(name string) (cube.Sticker, bool) {
	for s := range cube.NumStickers {
		if s.String() == name {
			return s, true
		}
	}
	return 0, false
}

// StickerNames returns the name of each sticker.
func StickerNames(stickers []cube.Sticker) []string {
	names := make([]string, len(stickers))
	for i, s := range stickers {
		names[i] = s.String()
	}
	return names
}

// CycleNotation writes a cycle of stickers as "(U1 U3 U9 U7)".
func CycleNotation(cycle []cube.Sticker) string {
	return "(" + strings.Join(StickerNames(cycle), " ") + ")"
}
