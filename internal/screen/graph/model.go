package graph

import (
	"context"
	"math/big"
	"strconv"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
)

const (
	largestWhole    = 3500 // the largest group drawn whole
	largestPart     = 300  // the most nodes in a neighbourhood
	longestStepName = 12
)

// A model is what follows from the generators and the metric. It never changes.
type model struct {
	*subgroup.Graph
	subgroup.Layout
	typed      string
	generators []subgroup.Generator
	metric     algebra.Metric
	group      *subgroup.Group
	whole      bool // else the graph is the neighbourhood of one position
	order      string
}

func newModel(ctx context.Context, typed string, metric algebra.Metric) (*model, error) {
	gens, err := generators.Parse(typed)
	if err != nil {
		return nil, err
	}
	m := &model{typed: typed, generators: gens, metric: metric, group: subgroup.NewGroup(gens)}
	order := m.group.Order()
	m.order = text.Grouped(order)
	m.whole = order.Cmp(big.NewInt(largestWhole)) <= 0
	limit := largestPart
	if m.whole {
		limit = largestWhole
	}
	m.Graph, err = subgroup.NewGraph(ctx, subgroup.Steps(gens, metric), limit)
	if err != nil {
		return nil, err
	}
	m.Layout = subgroup.Lay(m.Graph, gens)
	return m, nil
}

// stepName calls a long generator by its place in the list.
func (m *model) stepName(step subgroup.Step) string {
	gen := m.generators[step.Generator]
	if len(gen.Name) > longestStepName {
		gen = subgroup.Generator{Name: "g" + strconv.Itoa(step.Generator+1)}
	}
	return gen.PowerName(step.Power)
}
