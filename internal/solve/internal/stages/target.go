package stages

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A target is a Goal, and the stickers that a person looks at for it.
type target struct {
	Goal
	number int            // within the method
	pieces []cube.Sticker // the first stickers of those that matter
	matter algebra.Set
	fixed  algebra.Set // those that have one place to be
}

func newTarget(g Goal, number int) *target {
	t := &target{Goal: g, number: number, matter: g.Matter()}
	if g.UpTo == nil {
		t.fixed = g.Fixed()
	}
	for _, class := range g.Classes() {
		t.pieces = append(t.pieces, class.Pieces.List()...)
	}
	return t
}
