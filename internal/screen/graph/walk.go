package graph

import (
	"cmp"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

const (
	longestRun  = 2000 // the most moves worth animating
	slowestPace = 0.6  // seconds a move
	longestTrip = 12   // seconds for a whole path
)

// A walk is the user's place in a graph.
type walk struct {
	*model
	// Node n is the position origin then Nodes[n]. A Cayley graph looks the same
	// from everywhere, so changing origin recentres it at no cost.
	origin cube.State
	at     int         // the current node
	goal   *cube.State // chosen by the user
	search *search

	player *player.Player
	legs   []leg // what the player is showing
}

// A leg is one edge of a path, and the moves of the timeline that make it.
type leg struct {
	from, to   int // nodes; -1 if out of sight
	step       subgroup.Step
	first, end int
}

func (w *walk) position(node int) cube.State { return w.origin.Then(w.Nodes[node]) }
func (w *walk) here() cube.State             { return w.position(w.at) }
func (w *walk) node(s cube.State) int        { return w.Find(w.origin.Inverse().Then(s)) }

// nodeName is a shortest sequence to the node if the graph holds one, or else its number.
func (w *walk) nodeName(node int) string {
	if n := w.Find(w.position(node)); n >= 0 {
		return cmp.Or(subgroup.Word(w.generators, w.Tree.Path(n)), text.Say("solved"))
	}
	return text.Say("#%d", node)
}

// jump cuts to a position.
func (w *walk) jump(s cube.State) {
	w.origin = s
	if w.whole {
		w.origin = cube.State{}
	}
	w.travel(s, nil)
}

// travel plays steps from a position, and makes their end the current node.
func (w *walk) travel(from cube.State, steps []subgroup.Step) {
	to, length := from, 0
	for _, step := range steps {
		to = to.Then(step.State)
		length += len(w.generators[step.Generator].Moves) * max(step.Power, -step.Power)
	}
	if length > longestRun {
		from, steps = to, nil
	}
	if !w.whole && w.search == nil {
		w.origin = to
	}
	w.at = w.node(to)

	w.legs = nil
	var moves cube.Moves
	s := from
	for _, step := range steps {
		l := leg{from: w.node(s), step: step, first: len(moves)}
		s = s.Then(step.State)
		moves = append(moves, w.generators[step.Generator].PowerMoves(step.Power)...)
		l.to, l.end = w.node(s), len(moves)
		w.legs = append(w.legs, l)
	}
	w.player = player.New(player.OfMoves(from, moves))
	w.player.Pace = min(slowestPace, longestTrip/float64(len(moves)+1))
	w.player.Play()
}

func (w *walk) follow(step subgroup.Step) {
	w.search = nil
	w.travel(w.here(), []subgroup.Step{step})
}

// visit goes to a node: along the edge if it is a neighbour, or else at once.
func (w *walk) visit(node int) {
	if i := slices.Index(w.Next[w.at], int32(node)); i >= 0 {
		w.follow(w.Steps[i])
		return
	}
	w.search = nil
	w.travel(w.position(node), nil)
}

func (w *walk) aimAt(node int) {
	w.goal = new(w.position(node))
	w.search = nil
	w.travel(w.here(), nil)
}

func (w *walk) goHome() {
	w.search = nil
	w.jump(cube.State{})
}

// takeOver goes on from a walk on the same group in another metric, making any search afresh.
func (w *walk) takeOver(old *walk) {
	if old.search == nil {
		w.goal = old.goal
		w.jump(old.here())
		return
	}
	w.goal = new(old.position(old.search.goal))
	w.jump(old.position(old.search.Visited[0]))
	w.beginSearch()
	if old.search.done {
		w.finishSearch()
	}
}
