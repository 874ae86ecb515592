package stages

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// An aimed is an algorithm between a setup and its undoing. Its moves include both.
type aimed struct {
	Action
	setup cube.Moves
}

// A repertoire holds the cheapest known way to each effect, in the order in which the effects were met.
type repertoire struct {
	all     []aimed
	indexOf map[algebra.Perm]int
}

func (r *repertoire) offer(a aimed) {
	i, known := r.indexOf[a.to]
	switch {
	case !known:
		r.indexOf[a.to] = len(r.all)
		r.all = append(r.all, a)
	case a.cost < r.all[i].cost:
		r.all[i] = a
	}
}

// offerSetUp offers an algorithm with one more turn at the start of its setup.
func (r *repertoire) offerSetUp(from *aimed, turn *Action) {
	setUp := turn.to.Then(&from.to)
	undo := turn.to.Inverse()
	// The turn adds at least a move, so most need not be spelled out.
	if i, known := r.indexOf[setUp.Then(&undo)]; known && r.all[i].cost <= from.cost+1 {
		return
	}
	moves := join(conjugate(turn.moves, from.moves))
	r.offer(aimed{newAction(from.name, moves), join(slices.Concat(turn.moves, from.setup))})
}

// SetUp returns the algorithms aimed at any pieces, by face turns that are made
// first and undone afterwards. It keeps one short sequence for each effect.
func SetUp(algorithms ...[]Action) []Action {
	r := repertoire{indexOf: map[algebra.Perm]int{}}
	for _, a := range slices.Concat(algorithms...) {
		r.offer(aimed{Action: a})
	}
	faces := FaceTurns()
	for i := 0; i < len(r.all); i++ {
		from := r.all[i]
		for turn := range faces {
			r.offerSetUp(&from, &faces[turn])
		}
	}
	actions := make([]Action, len(r.all))
	for i, a := range r.all {
		actions[i] = a.Action
		if len(a.setup) > 0 {
			actions[i].name = text.New("%v, set up by %s", a.name, a.setup.String())
		}
	}
	return actions
}
