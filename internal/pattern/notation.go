package pattern

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// KindWords are how piece notation spells all the pieces of a kind, as in "?edges". No language changes them.
var KindWords = [...]string{algebra.Centre: "centres", algebra.Edge: "edges", algebra.Corner: "corners"}

// turnMarks are written after a piece that ends turned by so many sides.
var turnMarks = [...]string{1: "+", 2: "-"}

// String writes an effect in piece notation, such as "(UL UF DR) UFR+ ?edges".
// The notation cannot say that pieces are alike, and shows those as free.
func (p Pattern) String() string {
	var cycles, turns []string
	for _, group := range p.Cycles() {
		names, twist := p.lap(group[0])
		if len(names) > 1 {
			cycles = append(cycles, "("+strings.Join(names, " ")+")")
		}
		if twist > 0 {
			turns = append(turns, names[0]+turnMarks[twist])
		}
	}
	free := p.freeWords()
	words := slices.Concat(cycles, turns, free)
	onlyCentresMove := p.moved()&^placesOfKind[algebra.Centre] == 0
	if len(cycles) > 0 && onlyCentresMove && len(free) == 0 {
		words = append(words, "(UF)") // centres alone would be read as moves
	}
	return strings.Join(words, " ")
}

// lap follows a cycle of stickers, which begins with the first of some piece, until it is
// back on that piece. It returns the names on the way, and how far round the piece it has come.
func (p *Pattern) lap(cycle []cube.Sticker) (names []string, twist int) {
	for i, s := range cycle {
		if i > 0 && algebra.First(s) == cycle[0] {
			return names, algebra.Side(s)
		}
		names = append(names, algebra.PieceName(s))
	}
	return names, 0
}

// freeWords says which pieces are free, kind by kind, or by "..." if that is all those not named.
func (p *Pattern) freeWords() (words []string) {
	anyKept := false
	for kind := algebra.Corner; kind >= algebra.Centre; kind-- {
		free, kept := p.freeAndKept(kind)
		anyKept = anyKept || len(kept) > 0
		keptAreFewer := len(free) > len(kept)+1
		// A single centre cannot be freed by name, since "?U" is a layer.
		if keptAreFewer || len(free) > 0 && (kind == algebra.Centre || len(kept) == 0) {
			words = append(words, kept...)
			words = append(words, "?"+KindWords[kind])
		} else {
			words = append(words, free...)
		}
	}
	if !anyKept && len(words) > 0 {
		return []string{"..."}
	}
	return words
}

// freeAndKept spells the pieces of a kind that are not fixed, and those that are fixed at home.
func (p *Pattern) freeAndKept(kind algebra.Kind) (free, kept []string) {
	fixed := p.Fixed()
	for _, piece := range algebra.Pieces {
		switch {
		case algebra.KindOf(piece) != kind:
		case !fixed.Has(piece):
			free = append(free, "?"+algebra.PieceName(piece))
		case p.To(piece) == piece:
			kept = append(kept, "("+algebra.PieceName(piece)+")")
		}
	}
	return free, kept
}
