package cube

import (
	"slices"
	"strings"
)

// A Move turns a face, a slice, two layers or the whole cube by a quarter or a
// half turn. The zero Move does nothing.
//
// A half turn remembers its direction, which only an animation can show: R2 and
// R2' are unequal Moves with the same effect and the same String.
type Move struct {
	block uint8 // index into blocks
	turns int8  // clockwise quarter turns as written: -2, -1, 1 or 2
}

// A block is a run of layers that one letter turns.
type block struct {
	letter byte
	face   Face // clockwise is as seen from this face
	lo, hi int
}

var blocks = [...]block{
	{lo: 1, hi: -1}, // the zero Move's: no layers
	{'U', U, 1, 1}, {'R', R, 1, 1}, {'F', F, 1, 1}, {'D', D, -1, -1}, {'L', L, -1, -1}, {'B', B, -1, -1},
	{'u', U, 0, 1}, {'r', R, 0, 1}, {'f', F, 0, 1}, {'d', D, -1, 0}, {'l', L, -1, 0}, {'b', B, -1, 0},
	{'M', L, 0, 0}, {'E', D, 0, 0}, {'S', F, 0, 0},
	{'x', R, -1, 1}, {'y', U, -1, 1}, {'z', F, -1, 1},
}

// Turn returns the move that turns the face by n clockwise quarter turns.
func (f Face) Turn(n int) Move { return Move{uint8(f) + 1, 1}.Times(n) }

// LayerTurn returns the move that turns the layers lo to hi of an axis by some
// quarter turns, clockwise as seen from R, U or F. It returns the zero Move
// unless -1 ≤ lo ≤ hi ≤ 1.
func LayerTurn(axis Axis, lo, hi, quarters int) Move {
	for i, b := range blocks[1:] {
		blockAxis, side := b.face.Layer()
		if blockAxis == axis && b.lo == lo && b.hi == hi {
			return Move{uint8(i + 1), int8(side)}.Times(quarters)
		}
	}
	return Move{}
}

// Layers returns the axis of the move and the layers, lo to hi, that it turns.
func (m Move) Layers() (axis Axis, lo, hi int) {
	b := blocks[m.block]
	axis, _ = b.face.Layer()
	return axis, b.lo, b.hi
}

// Face returns the face whose sense of clockwise the move follows: its own for
// a face or wide turn, L for M, D for E, F for S, and R, U, F for x, y, z.
func (m Move) Face() Face { return blocks[m.block].face }

// Turns returns the amount as written: 1 for L, -1 for L', 2 for L2, -2 for L2'.
func (m Move) Turns() int { return int(m.turns) }

// Quarters returns the amount as seen from R, U or F: 1 for R, -1 for L.
func (m Move) Quarters() int {
	_, side := m.Face().Layer()
	return side * m.Turns()
}

// Carries reports whether the place is in a layer that the move turns.
func (m Move) Carries(place Sticker) bool {
	axis, lo, hi := m.Layers()
	layer := stickerLayers[place][axis]
	return lo <= layer && layer <= hi
}

// To returns the place to which the move sends the sticker at place.
func (m Move) To(place Sticker) Sticker { return destinations[m.block][m.turns&3][place] }

// Times returns the move made n times over, by the shortest way round; n may be negative.
func (m Move) Times(n int) Move {
	turns := m.Turns() * (n % 4) % 4
	switch turns {
	case 0:
		return Move{}
	case 3, -3:
		turns /= -3
	}
	return Move{m.block, int8(turns)}
}

// Inverse returns the move that undoes m.
func (m Move) Inverse() Move { return Move{m.block, -m.turns} }

// String returns the move in flat notation, such as "R", "M'" or "u2".
func (m Move) String() string { return moveNames[m.block][m.turns&3] }

// Moves is a sequence of moves, made from first to last.
type Moves []Move

// Inverse returns the sequence that undoes ms.
func (ms Moves) Inverse() Moves {
	inverse := slices.Clone(ms)
	slices.Reverse(inverse)
	for i, m := range inverse {
		inverse[i] = m.Inverse()
	}
	return inverse
}

// String returns the moves in flat notation, with spaces between.
func (ms Moves) String() string {
	var written strings.Builder
	for _, m := range ms {
		if written.Len() > 0 && m.turns != 0 {
			written.WriteByte(' ')
		}
		written.WriteString(m.String())
	}
	return written.String()
}

// A Stage is a named part of a longer sequence.
type Stage struct {
	Name  string
	Moves Moves
}

var moveNames = func() (names [len(blocks)][4]string) {
	for i, b := range blocks[1:] {
		letter := string(b.letter)
		names[i+1] = [4]string{"", letter, letter + "2", letter + "'"}
	}
	return names
}()

// destinations[block][turns mod 4][place] comes from rotating the stickers in
// space, so no cycle is typed in. It is indexed by turns&3, which is right for negative turns too.
var destinations = func() (to [len(blocks)][4][NumStickers]Sticker) {
	for i, b := range blocks {
		for s := range NumStickers {
			to[i][0][s] = s
			to[i][1][s] = b.quarterTurn(s)
		}
		for turns := 2; turns < 4; turns++ {
			for s := range NumStickers {
				to[i][turns][s] = to[i][1][to[i][turns-1][s]]
			}
		}
	}
	return to
}()

// quarterTurn returns the place to which a clockwise quarter turn of the block sends a sticker.
func (b block) quarterTurn(s Sticker) Sticker {
	axis, side := b.face.Layer()
	position := stickerLayers[s]
	if position[axis] < b.lo || position[axis] > b.hi {
		return s
	}
	return stickerAt(position.rotated(axis, side), s.Face().normal().rotated(axis, side))
}
