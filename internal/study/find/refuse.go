package find

import (
	"errors"
	"fmt"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
)

// Turns returns the moves to allow when none are given: the six faces, and the
// three slices too if the target moves a centre.
func Turns(t Target) []subgroup.Generator {
	moved := slices.ContainsFunc(pieces, func(p cube.Sticker) bool { return kind(p) == centre && t.To(p) != p })
	return layerTurns(moved)
}

func layerTurns(slicesToo bool) (gens []subgroup.Generator) {
	add := func(m cube.Move) { gens = append(gens, subgroup.Generator{Name: m.String(), Moves: cube.Moves{m}}) }
	for f := cube.U; f <= cube.B; f++ {
		add(f.Turn(1))
	}
	for axis := cube.X; slicesToo && axis <= cube.Z; axis++ {
		add(cube.LayerTurn(axis, 0, 0, 1))
	}
	return gens
}

// within reports whether the generators can do what t asks of the given kinds of piece.
func (t Target) within(gens []subgroup.Generator, kinds ...int) bool {
	var base []cube.Sticker
	to := map[cube.Sticker]cube.Sticker{}
	for _, p := range pieces {
		if !t.free[p] && slices.Contains(kinds, kind(p)) {
			base, to[p] = append(base, p), t.To(p)
		}
	}
	return len(base) == 0 || subgroup.NewGroupFixing(gens, base).Reaches(to)
}

// refusal returns the simplest reason why no sequence has the effect, or nil if one has.
func refusal(t Target, gens []subgroup.Generator) error {
	if t.within(gens, corner, edge, centre) {
		return nil
	}
	if reason := impossibility(t); reason != "" {
		return errors.New("no cube can do this: " + reason)
	}
	return errors.New("the effect is outside the subgroup of these moves: " + obstacle(t, gens))
}

func impossibility(t Target) string {
	switch all := layerTurns(true); {
	case t.within(all, corner, edge, centre):
		return ""
	case !t.within(all, corner):
		return "the corners' twists must add up to whole turns; twist another corner, or mark one with ?"
	case !t.within(all, edge):
		return "edges flip only in pairs; flip another edge, or mark one with ?"
	case !t.within(all, centre):
		return "the centres are fixed to one another, and move only as the whole cube can turn"
	}
	return "it takes an odd number of swaps; swap two more pieces, or leave two of a kind free, as in ?UF ?UB"
}

func obstacle(t Target, gens []subgroup.Generator) string {
	for _, p := range pieces {
		reach, to := orbit(p, gens), t.To(p)
		switch {
		case t.free[p] || slices.Contains(reach, to):
		case len(reach) == 1:
			return fmt.Sprintf("they never move %s", pieceWords(p))
		case first(to) == p:
			return fmt.Sprintf("they cannot %s %s in its place", [...]string{edge: "flip", corner: "twist"}[kind(p)], pieceWords(p))
		case slices.ContainsFunc(reach, func(s cube.Sticker) bool { return first(s) == first(to) }):
			return fmt.Sprintf("they can take %s to %s, but not turned as %s", pieceWords(p), Name(first(to)), Name(to))
		default:
			return fmt.Sprintf("they cannot take %s to %s", pieceWords(p), Name(first(to)))
		}
	}
	for k := corner; k >= centre; k-- {
		if !t.within(gens, k) {
			return fmt.Sprintf("each piece can reach its place, but the %s cannot all do so at once", kindNames[k])
		}
	}
	return "they can arrange each kind of piece so, but not all kinds at once"
}

func pieceWords(s cube.Sticker) string {
	kinds := kindNames[kind(s)]
	return "the " + kinds[:len(kinds)-1] + " " + Name(s)
}

// orbit returns the places to which the generators can take a sticker.
func orbit(s cube.Sticker, gens []subgroup.Generator) []cube.Sticker {
	places := []cube.Sticker{s}
	for i := 0; i < len(places); i++ {
		for _, g := range gens {
			to := places[i]
			for _, m := range g.Moves {
				to = m.To(to)
			}
			if !slices.Contains(places, to) {
				places = append(places, to)
			}
		}
	}
	return places
}
