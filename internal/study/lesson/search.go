package lesson

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/solve"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
)

// searchCost allows a lesson a handful of searches.
const searchCost = 100_000

// forChecks keeps a figure that searches out of a step's text, which must be read in an instant.
func forChecks(search figure) figure {
	return func(b *budget, argument string) (string, error) {
		if !b.checking {
			return "", text.Errorf("this figure takes a search, so only a check may use it")
		}
		if err := b.spend(searchCost); err != nil {
			return "", err
		}
		return search(b, argument)
	}
}

// depthsOf reads "qtm corners: R, U, F", and gives the number of positions at each depth.
func depthsOf(b *budget, argument string) (string, error) {
	const memory = 32 << 20
	before, list, _ := strings.Cut(argument, ":")
	only, quarters := strings.CutPrefix(before, "qtm")
	gens, errList := b.parseGenerators(list)
	goal, errOnly := generators.ParseOnly(only)
	if err := cmp.Or(errList, errOnly); err != nil {
		return "", err
	}
	metric := algebra.HTM
	if quarters {
		metric = algebra.QTM
	}
	space := subgroup.NewSpace(gens, generators.PartOf(goal))
	census, err := space.Count(context.Background(), metric, subgroup.Limits{Depth: -1, Memory: memory}, nil)
	if census.Full {
		return "", text.Errorf("there are too many positions to count")
	}
	return strings.Trim(fmt.Sprint(census.Depths), "[]"), err
}

// shortestOf reads "dr: MOVES" or "U, R2: MOVES", and gives the fewest moves
// that take that position to the goal, or that solve it with those turns.
func shortestOf(b *budget, argument string) (string, error) {
	const patience = 20 * time.Second
	how, scramble, _ := strings.Cut(argument, ":")
	moves, err := b.parseMoves(scramble)
	if err != nil {
		return "", err
	}
	optimal, _ := solve.Named("optimal")
	options := solve.Options{Method: optimal, Only: how, Time: patience, NoBuild: true}
	if strings.Contains(how, ",") {
		options.Only, options.Moves = "", how
	}
	solution, err := solve.Solve(context.Background(), algebra.Effect(moves...), options)
	return strconv.Itoa(len(solution.Moves)), err
}
