package cube

// A vector is a position or a direction, by [Axis], from the middle of the cube.
// A piece's position is its three layers.
type vector [3]int

// stickerLayers holds the position of the piece that each place is on.
var stickerLayers = func() (layers [NumStickers]vector) {
	for s := range NumStickers {
		// From the face's centre, as the face lies in the net.
		right := int(s%perRow) - 1
		down := int(s%perFace/perRow) - 1
		layers[s] = [...]vector{
			U: {right, 1, down},
			R: {1, -down, -right},
			F: {right, -down, 1},
			D: {right, -1, -down},
			L: {-1, -down, right},
			B: {-right, -down, -1},
		}[s.Face()]
	}
	return layers
}()

// normal returns the unit vector that points out of the face.
func (f Face) normal() (n vector) {
	axis, layer := f.Layer()
	n[axis] = layer
	return n
}

// stickerAt returns the place with the given outward normal on the piece at a position.
func stickerAt(position, normal vector) Sticker {
	for s := range NumStickers {
		if stickerLayers[s] == position && s.Face().normal() == normal {
			return s
		}
	}
	panic("cube: no sticker there")
}

// rotated turns v a quarter turn clockwise as seen from the given side of the axis.
func (v vector) rotated(axis Axis, side int) vector {
	a, b := (axis+1)%3, (axis+2)%3
	v[a], v[b] = side*v[b], -side*v[a]
	return v
}

func (v vector) dot(w vector) int { return v[X]*w[X] + v[Y]*w[Y] + v[Z]*w[Z] }

func (v vector) cross(w vector) vector {
	return vector{
		X: v[Y]*w[Z] - v[Z]*w[Y],
		Y: v[Z]*w[X] - v[X]*w[Z],
		Z: v[X]*w[Y] - v[Y]*w[X],
	}
}

// recentrings[up][front] undoes the rotation that brings those centres to U and F.
// Two centres at right angles fix a rotation; no cube shows any other pair.
var recentrings = func() (undo [numFaces][numFaces]State) {
	for _, up := range allFaces {
		for _, front := range allFaces {
			if up.normal().dot(front.normal()) == 0 {
				undo[up][front] = rotation(up.normal(), front.normal()).Inverse()
			}
		}
	}
	return undo
}()

// rotation returns a solved cube turned so that two of its directions point to U and to F.
func rotation(up, front vector) (s State) {
	right := up.cross(front)
	turned := func(v vector) vector { return vector{X: v.dot(right), Y: v.dot(up), Z: v.dot(front)} }
	for home := range NumStickers {
		place := stickerAt(turned(stickerLayers[home]), turned(home.Face().normal()))
		s.put(place, home)
	}
	return s
}
