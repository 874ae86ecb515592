package lesson

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/notation"
	"ringcube/internal/study/generators"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

// A budget is the work that a lesson has asked for so far, counted in moves. A few bytes can ask
// for a million, so without it a small file could take minutes and gigabytes.
type budget struct {
	spent    int
	checking bool // it is that of the checks, which may search
}

// subgroupCost is about as many moves as could be made while the order of a subgroup is worked out.
const subgroupCost = 5_000

func (b *budget) spend(moves int) error {
	b.spent += moves
	if b.spent > notation.MaxMoves {
		return text.Errorf("by here the lesson asks for more than the limit of 1,000,000 moves in all")
	}
	return nil
}

func (b *budget) parseMoves(source string) (cube.Moves, error) {
	moves, err := cube.ParseMoves(source)
	if err != nil {
		return nil, err
	}
	return moves, b.spend(len(moves))
}

func (b *budget) parseGenerators(source string) ([]subgroup.Generator, error) {
	parsed, err := generators.Parse(source)
	if err != nil {
		return nil, err
	}
	moves := 0
	for _, generator := range parsed {
		moves += len(generator.Moves)
	}
	return parsed, b.spend(moves)
}

// readPerm reads moves, or else any other permutation.
func (b *budget) readPerm(source string) (loops.Perm, error) {
	if moves, err := cube.ParseMoves(source); err == nil && !sequence.IsCycles(source) {
		return loops.Of(algebra.Effect(moves...)), b.spend(len(moves))
	}
	r, err := loops.Read(source)
	return r.Perm, err
}
