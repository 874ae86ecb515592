package find

import (
	"slices"
	"strings"

	"ringcube/cube"
)

// A Target is an effect to look for: where each piece must go, unless it is
// free to go anywhere. Free pieces share out the places that they started in.
// The zero Target keeps everything at home, and Targets can be compared with ==.
type Target struct {
	shift [cube.NumStickers]cube.Sticker // the destination XOR the place
	free  [cube.NumStickers]bool
}

// The kinds of piece, by their number of stickers.
const centre, edge, corner = 1, 2, 3

var kindNames = [...]string{centre: "centres", edge: "edges", corner: "corners"}

// pieces holds the first sticker of each of the 26 pieces: corners, edges, centres.
var pieces = func() (firsts []cube.Sticker) {
	for k := corner; k >= centre; k-- {
		for s := range cube.NumStickers {
			if kind(s) == k && first(s) == s {
				firsts = append(firsts, s)
			}
		}
	}
	return firsts
}()

func kind(s cube.Sticker) int           { return len(s.Piece()) }
func first(s cube.Sticker) cube.Sticker { return s.Piece()[0] }

// round returns the sticker n places clockwise from s on its piece.
func round(s cube.Sticker, n int) cube.Sticker {
	piece := s.Piece()
	return piece[(slices.Index(piece, s)+n)%len(piece)]
}

// Name spells the piece of s from that sticker, then in the order U D, F B, R L.
func Name(s cube.Sticker) string {
	name := s.Face().String()
	for _, f := range [...]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L} {
		if slices.ContainsFunc(s.Piece(), func(mate cube.Sticker) bool { return mate != s && mate.Face() == f }) {
			name += f.String()
		}
	}
	return name
}

// Exactly returns the target that only the permutation s meets.
func Exactly(s cube.State) (t Target) {
	for place := range cube.NumStickers {
		t.shift[place] = s.Where(place) ^ place
	}
	return t
}

// To returns where the sticker at a place must go, if it is not Free.
func (t Target) To(place cube.Sticker) cube.Sticker { return t.shift[place] ^ place }

// Free reports whether the sticker at a place may go anywhere.
func (t Target) Free(place cube.Sticker) bool { return t.free[place] }

// MetBy reports whether a permutation has the effect.
func (t Target) MetBy(s cube.State) bool {
	return !slices.ContainsFunc(pieces, func(p cube.Sticker) bool { return !t.free[p] && s.Where(p) != t.To(p) })
}

// send takes the sticker at from to to, and the rest of its piece with it.
func (t *Target) send(from, to cube.Sticker) {
	for n := range kind(from) {
		s := round(from, n)
		t.shift[s], t.free[s] = round(to, n)^s, false
	}
}

func (t *Target) setFree(s cube.Sticker, free bool) {
	for _, mate := range s.Piece() {
		t.free[mate] = free
	}
}

func (t Target) source(place cube.Sticker) cube.Sticker {
	from := place
	for t.To(from) != place {
		from = t.To(from)
	}
	return from
}

// keep takes a piece out of its cycle and leaves it at home.
func (t *Target) keep(s cube.Sticker) {
	t.send(t.source(s), t.To(s))
	t.send(s, s)
}

// WithCycle returns t with each sticker sent to the next. They must be on
// different pieces of one kind, which leave the cycles that they were in.
func (t Target) WithCycle(stickers ...cube.Sticker) Target {
	for _, s := range stickers {
		t.keep(s)
	}
	for i, s := range stickers {
		t.send(s, stickers[(i+1)%len(stickers)])
	}
	return t
}

// WithTurn returns t with the piece that arrives at a place twisted once more
// clockwise, or flipped.
func (t Target) WithTurn(place cube.Sticker) Target {
	t.send(t.source(place), round(place, 1))
	return t
}

// WithFree returns t with a piece set free, or else kept at home. The centres
// that no cycle names go together, since they are fixed to one another.
func (t Target) WithFree(s cube.Sticker, free bool) Target {
	t.keep(s)
	for _, p := range pieces {
		if p == first(s) || kind(s) == centre && kind(p) == centre && t.To(p) == p {
			t.setFree(p, free)
		}
	}
	return t
}

// Cycles returns the cycles of the stickers that must move, grouped by the
// cycle of pieces that carries them.
func (t Target) Cycles() (groups [][][]cube.Sticker) {
	var seen [cube.NumStickers]bool
	for _, p := range pieces {
		var group [][]cube.Sticker
		for _, s := range p.Piece() {
			var cycle []cube.Sticker
			for ; !seen[s] && t.To(s) != s; s = t.To(s) {
				seen[s], cycle = true, append(cycle, s)
			}
			if cycle != nil {
				group = append(group, cycle)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

// String writes the target in piece notation, which Parse reads back.
func (t Target) String() string {
	var cycles, turns []string
	for _, group := range t.Cycles() {
		start := group[0][0]
		names, s := []string{Name(start)}, t.To(start)
		for ; first(s) != start; s = t.To(s) {
			names = append(names, Name(s))
		}
		if len(names) > 1 {
			cycles = append(cycles, "("+strings.Join(names, " ")+")")
		}
		if twist := slices.Index(s.Piece(), s); twist > 0 {
			turns = append(turns, Name(start)+[...]string{1: "+", 2: "-"}[twist])
		}
	}
	words := slices.Concat(cycles, turns, t.freeWords())
	text := strings.Join(words, " ")
	if text != "" && !inPieceNotation(text) { // centres alone would be read as moves
		text += " (UF)"
	}
	return text
}

func (t Target) freeWords() (words []string) {
	anyKept := false
	for k := corner; k >= centre; k-- {
		var free, kept []string
		for _, p := range pieces {
			switch {
			case kind(p) != k:
			case t.free[p]:
				free = append(free, "?"+Name(p))
			case t.To(p) == p:
				kept = append(kept, "("+Name(p)+")")
			}
		}
		anyKept = anyKept || len(kept) > 0
		if len(free) > len(kept)+1 || len(free) > 0 && (k == centre || len(kept) == 0) {
			free = slices.Concat(kept, []string{"?" + kindNames[k]})
		}
		words = append(words, free...)
	}
	if !anyKept && len(words) > 0 {
		return []string{"..."}
	}
	return words
}
