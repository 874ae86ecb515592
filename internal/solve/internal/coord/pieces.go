package coord

import "ringcube/cube"

// Home is the pieces of the solved cube.
var Home = cube.State{}.Pieces()

// Multiply sets product to the position a followed by b. It is what
// [cube.State.Then] does to stickers, on a form whose coordinates are quick to
// read. The product must not be one of the factors.
func Multiply(product, a, b *cube.Pieces) {
	for slot, from := range &b.Corners {
		product.Corners[slot] = a.Corners[from]
		product.Twists[slot] = mod3[a.Twists[from]+b.Twists[slot]]
	}
	for slot, from := range &b.Edges {
		product.Edges[slot] = a.Edges[from]
		product.Flips[slot] = a.Flips[from] ^ b.Flips[slot]
	}
}

var mod3 = [...]uint8{0, 1, 2, 0, 1}

// Effects returns what each move does to the pieces.
func Effects(moves cube.Moves) []cube.Pieces {
	effects := make([]cube.Pieces, len(moves))
	for i, m := range moves {
		effects[i] = cube.State{}.Apply(m).Pieces()
	}
	return effects
}
