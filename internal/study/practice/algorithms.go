package practice

import (
	"math/rand/v2"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
)

// A mixer returns a few moves that change only what a set leaves for later.
type mixer func(*rand.Rand) cube.Moves

func permutingTheTop(rng *rand.Rand) cube.Moves {
	entries := algorithms.PLL.Entries()
	return entries[rng.IntN(len(entries))].Moves
}

func mixingSixEdges(rng *rand.Rand) cube.Moves {
	slice := cube.LayerTurn(cube.X, 0, 0, 1+rng.IntN(3))
	return cube.Moves{slice, anyTopTurn(rng), slice.Inverse()}
}

func anyTopTurn(rng *rand.Rand) cube.Move { return cube.U.Turn(rng.IntN(4)) }

func algorithmSet(of algorithms.Set, about text.Phrase, mix mixer) *Set {
	set := &Set{ID: string(of), Name: text.Verbatim(string(of)), About: text.New(about), Matter: of.Goal().Matter()}
	for _, entry := range of.Entries() {
		set.Cases = append(set.Cases, &Case{
			ID: entry.Name, Name: entry.Heading(), Algorithm: entry,
			Deal:    func(rng *rand.Rand) cube.State { return dealAlgorithm(rng, entry, mix) },
			TaskFor: func(s cube.State) (Task, bool) { return algorithmTask(s, entry) },
		})
	}
	return set
}

func dealAlgorithm(rng *rand.Rand, entry algorithms.Entry, mix mixer) cube.State {
	const mixings = 12
	s := algebra.Effect(anyTopTurn(rng))
	for i := 0; mix != nil && i < mixings; i++ {
		s = s.Apply(mix(rng)...).Apply(anyTopTurn(rng))
	}
	return s.Then(entry.Case()).Apply(anyTopTurn(rng))
}

// algorithmTask finds the turns of the top that go before and after an algorithm.
func algorithmTask(s cube.State, entry algorithms.Entry) (Task, bool) {
	task := Task{Goal: entry.Set.Goal()}
	topTurns := []cube.Moves{nil, {cube.U.Turn(1)}, {cube.U.Turn(-1)}, {cube.U.Turn(2)}}
	for _, after := range topTurns {
		for _, before := range topTurns {
			if !task.Goal.MetBy(s.Apply(slices.Concat(before, entry.Moves, after)...)) {
				continue
			}
			stages := []algebra.Stage{{Moves: before}, {Name: entry.Heading(), Moves: entry.Moves}, {Moves: after}}
			task.Answer = slices.DeleteFunc(stages, func(stage algebra.Stage) bool { return stage.Moves == nil })
			return task, true
		}
	}
	return Task{}, false
}
