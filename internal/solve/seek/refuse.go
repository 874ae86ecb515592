package seek

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

var everyKind = []algebra.Kind{algebra.Corner, algebra.Edge, algebra.Centre}

// GeneratorOf returns the generator that is one move.
func GeneratorOf(m cube.Move) subgroup.Generator {
	return subgroup.Generator{Name: m.String(), Moves: cube.Moves{m}}
}

// FaceTurns returns a generator for each face.
func FaceTurns() (gens []subgroup.Generator) {
	for _, f := range algebra.Faces {
		gens = append(gens, GeneratorOf(f.Turn(1)))
	}
	return gens
}

// FaceAndSliceTurns returns a generator for each layer.
func FaceAndSliceTurns() []subgroup.Generator {
	gens := FaceTurns()
	for axis := range cube.Z + 1 {
		gens = append(gens, GeneratorOf(cube.LayerTurn(axis, 0, 0, 1)))
	}
	return gens
}

// canMake reports whether the generators can do what an effect asks of some kinds of piece.
func canMake(gens []subgroup.Generator, effect pattern.Pattern, kinds ...algebra.Kind) bool {
	var base []cube.Sticker
	to := map[cube.Sticker]cube.Sticker{}
	fixed := effect.Fixed()
	for _, piece := range algebra.Pieces {
		if fixed.Has(piece) && slices.Contains(kinds, algebra.KindOf(piece)) {
			base = append(base, piece)
			to[piece] = effect.To(piece)
		}
	}
	return len(base) == 0 || subgroup.NewGroupFixing(gens, base).Reaches(to)
}

// Refusal returns the simplest reason why no sequence has an effect, or nil if one has what it asks of
// the pieces that it fixes.
func Refusal(effect pattern.Pattern, gens []subgroup.Generator) error {
	obstacle := Obstacle(effect, gens)
	if obstacle == nil {
		return nil
	}
	if reason := impossibility(effect); reason != nil {
		return text.Errorf("no cube can do this: %w", reason)
	}
	return text.Errorf("the effect is outside the subgroup of these moves: %w", obstacle)
}

// impossibility returns why no turns at all have the effect, or nil if some have.
func impossibility(effect pattern.Pattern) error {
	switch all := FaceAndSliceTurns(); {
	case canMake(all, effect, everyKind...):
		return nil
	case !canMake(all, effect, algebra.Corner):
		return text.Errorf("the corners' twists must add up to whole turns; twist another corner, or mark one with ?")
	case !canMake(all, effect, algebra.Edge):
		return text.Errorf("edges flip only in pairs; flip another edge, or mark one with ?")
	case !canMake(all, effect, algebra.Centre):
		return text.Errorf("the centres are fixed to one another, and move only as the whole cube can turn")
	}
	return text.Errorf("it takes an odd number of swaps; " +
		"swap two more pieces, or leave two of a kind free, as in ?UF ?UB")
}

var notAllAtOnce = [...]text.Phrase{
	algebra.Centre: "each piece can reach its place, but the centres cannot all do so at once",
	algebra.Edge:   "each piece can reach its place, but the edges cannot all do so at once",
	algebra.Corner: "each piece can reach its place, but the corners cannot all do so at once",
}

// Obstacle returns why the generators cannot make an effect that other turns can, or nil as for [Refusal].
func Obstacle(effect pattern.Pattern, gens []subgroup.Generator) error {
	if canMake(gens, effect, everyKind...) {
		return nil
	}
	for _, piece := range algebra.Pieces {
		if !effect.Fixed().Has(piece) {
			continue
		}
		if err := pieceObstacle(piece, effect.To(piece), orbit(piece, gens)); err != nil {
			return err
		}
	}
	for _, kind := range everyKind {
		if !canMake(gens, effect, kind) {
			return text.Errorf(notAllAtOnce[kind])
		}
	}
	return text.Errorf("they can arrange each kind of piece so, but not all kinds at once")
}

var pieceOfKind = [...]text.Phrase{
	algebra.Centre: "the centre %s",
	algebra.Edge:   "the edge %s",
	algebra.Corner: "the corner %s",
}

// pieceObstacle returns why a piece's first sticker cannot get to a place, or nil if that is within its reach.
func pieceObstacle(piece, to cube.Sticker, reach algebra.Set) error {
	name := text.New(pieceOfKind[algebra.KindOf(piece)], algebra.PieceName(piece))
	staysInSlot := algebra.First(to) == piece
	switch {
	case reach.Has(to):
		return nil
	case reach.Len() == 1:
		return text.Errorf("they never move %v", name)
	case staysInSlot && algebra.KindOf(piece) == algebra.Edge:
		return text.Errorf("they cannot flip %v in its place", name)
	case staysInSlot:
		return text.Errorf("they cannot twist %v in its place", name)
	case reach&algebra.PieceOf(to) != 0:
		return text.Errorf("they can take %v to %s, but not turned as %s", name, algebra.PieceName(algebra.First(to)),
			algebra.PieceName(to))
	}
	return text.Errorf("they cannot take %v to %s", name, algebra.PieceName(algebra.First(to)))
}

// orbit returns the places to which the generators can take a sticker.
func orbit(s cube.Sticker, gens []subgroup.Generator) algebra.Set {
	reached := algebra.SetOf(s)
	for queue := []cube.Sticker{s}; len(queue) > 0; queue = queue[1:] {
		for _, g := range gens {
			to := queue[0]
			for _, m := range g.Moves {
				to = m.To(to)
			}
			if !reached.Has(to) {
				reached |= algebra.SetOf(to)
				queue = append(queue, to)
			}
		}
	}
	return reached
}
