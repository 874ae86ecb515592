package platform

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/pattern"
	"ringcube/internal/study/find"
)

// A Population is the positions to count: those that some generators reach, as far as a part tells them apart.
type Population struct {
	Generators []subgroup.Generator
	Part       subgroup.Part
	Metric     algebra.Metric
	Limits     subgroup.Limits
}

// CountHere is [Platform.Count] for a program that has threads.
func CountHere(ctx context.Context, p Population, progress func(subgroup.Census)) (subgroup.Census, error) {
	return subgroup.NewSpace(p.Generators, p.Part).Count(ctx, p.Metric, p.Limits, progress)
}

// FindHere is [Platform.Find] for a program that has threads.
func FindHere(ctx context.Context, target pattern.Pattern, gens []subgroup.Generator, options find.Options) error {
	search, err := find.New(target, gens)
	if err != nil {
		return err
	}
	return search.Run(ctx, options)
}

// A sentGenerator is one as JSON can carry it.
type sentGenerator struct {
	Name  string
	Moves document.Moves
}

func sendGenerators(gens []subgroup.Generator) (sent []sentGenerator) {
	for _, g := range gens {
		sent = append(sent, sentGenerator{g.Name, document.Moves(g.Moves)})
	}
	return sent
}

func receiveGenerators(sent []sentGenerator) (gens []subgroup.Generator) {
	for _, g := range sent {
		gens = append(gens, subgroup.Generator{Name: g.Name, Moves: cube.Moves(g.Moves)})
	}
	return gens
}

type countOrder struct {
	Population
	Generators []sentGenerator
	UpTo       document.Moves
}

var countTask = NewTask("count",
	func(ctx context.Context, order countOrder, tell func(subgroup.Census)) (subgroup.Census, error) {
		p := order.Population
		p.Generators = receiveGenerators(order.Generators)
		p.Part.UpTo = append(cube.Moves(nil), order.UpTo...)
		return CountHere(ctx, p, tell)
	})

func (w Worker) count(ctx context.Context, p Population, progress func(subgroup.Census)) (subgroup.Census, error) {
	order := countOrder{p, sendGenerators(p.Generators), document.Moves(p.Part.UpTo)}
	census, err := countTask.Run(ctx, w, order, progress)
	for i, step := range census.WayHome { // their effects do not travel
		census.WayHome[i].State = algebra.Effect(p.Generators[step.Generator].PowerMoves(step.Power)...)
	}
	return census, err
}

type findOrder struct {
	Places           [cube.NumStickers]algebra.Set
	Generators       []sentGenerator
	MaxLength, Limit int
}

// findNews is a sequence of some length, or else how much of that length has been tried.
type findNews struct {
	Length int
	Found  *document.Moves
	Done   float64
}

var findTask = NewTask("find", func(ctx context.Context, order findOrder, tell func(findNews)) (bool, error) {
	target := pattern.New(func(s cube.Sticker) algebra.Set { return order.Places[s] })
	return true, FindHere(ctx, target, receiveGenerators(order.Generators), find.Options{
		MaxLength: order.MaxLength, Limit: order.Limit,
		Progress: func(length int, done float64) { tell(findNews{Length: length, Done: done}) },
		Found: func(r find.Result) error {
			tell(findNews{Length: r.Length, Found: (*document.Moves)(&r.Moves)})
			return nil
		},
	})
})

func (w Worker) find(ctx context.Context, target pattern.Pattern, gens []subgroup.Generator, o find.Options) error {
	order := findOrder{Generators: sendGenerators(gens), MaxLength: o.MaxLength, Limit: o.Limit}
	for s := range cube.NumStickers {
		order.Places[s] = target.Places(s)
	}
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	_, err := findTask.Run(ctx, w, order, func(news findNews) {
		if news.Found == nil {
			o.Progress(news.Length, news.Done)
		} else if err := o.Found(find.Result{Moves: cube.Moves(*news.Found), Length: news.Length}); err != nil {
			end(err)
		}
	})
	return err
}
