package stages

import (
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// The search knows nothing of hands, and works on all four sides of a cube that stays still. This file
// writes its answer as a cuber would make it, by choosing which side faces them during each action.

// A grip is how many times the cube has been turned by y.
type grip int

const grips = 4

func (g grip) rotation() cube.Move { return algebra.Rotation(cube.Y).Times(int(g)) }

// view returns face turns as they are called in the grip.
func (g grip) view(moves cube.Moves) (seen cube.Moves) {
	for _, m := range moves {
		face := g.rotation().To(algebra.CentreOf(m.Face())).Face()
		seen = append(seen, face.Turn(m.Turns()))
	}
	return seen
}

// What the hands mind, on one scale.
const (
	leftTurnEffort  = 1
	frontTurnEffort = 5
	regripEffort    = 8 // for each quarter turn of the cube
	lateEffort      = 6 // more, for turning it in the middle of a way
	forbidden       = 1000
)

var turnEfforts = [6]int{cube.L: leftTurnEffort, cube.F: frontTurnEffort, cube.B: forbidden}

// A handling is a way so far, as it is made.
type handling struct {
	moves  cube.Moves
	effort int
}

// atFront returns the easiest moves for a way that have no B turn and end with the target in
// front, and the grip that they end in.
func (w way) atFront(start grip) (cube.Moves, grip) {
	if len(w.actions) == 0 {
		return nil, start
	}
	var best [grips]handling // that ends in each grip
	for g := range best {
		best[g].effort = forbidden
	}
	best[start].effort = 0
	for _, burst := range w.bursts() {
		before := best
		for to := range grip(grips) {
			best[to] = handling{effort: math.MaxInt}
			for from := range grip(grips) {
				if h := before[from].then(from, to, burst); h.effort < best[to].effort {
					best[to] = h
				}
			}
		}
	}
	end := grip(-1)
	for g := range grip(grips) {
		if w.target.isInFront(g) && (end < 0 || best[g].effort < best[end].effort) {
			end = g
		}
	}
	return best[end].moves, end
}

// bursts cuts a way where the cube may be turned: after an action of several
// moves, unless the next would merge with it.
func (w way) bursts() (bursts []cube.Moves) {
	var burst cube.Moves
	for i, a := range w.actions {
		burst = append(burst, a.moves...)
		isLast := i == len(w.actions)-1
		if isLast || len(a.moves) > 1 && !algebra.SameLayers(burst[len(burst)-1], w.actions[i+1].moves[0]) {
			bursts = append(bursts, join(burst))
			burst = nil
		}
	}
	return bursts
}

func (h handling) then(from, to grip, burst cube.Moves) handling {
	if regrip := ((to - from + grips) % grips).rotation(); from != to {
		h.effort += regripEffort*max(regrip.Turns(), -regrip.Turns()) + lateEffort*min(len(h.moves), 1)
		h.moves = append(slices.Clip(h.moves), regrip)
	}
	for _, m := range to.view(burst) {
		h.effort += turnEfforts[m.Face()]
		h.moves = append(slices.Clip(h.moves), m)
	}
	return h
}

func (t *target) isInFront(g grip) bool {
	behind := func(piece cube.Sticker) bool { return !cube.F.Turn(1).Carries(g.rotation().To(piece)) }
	return !slices.ContainsFunc(t.pieces, behind)
}

// nameWhenHeld returns the name of the task's goal that is where a target is in a grip.
func (t *Task) nameWhenHeld(aim *target, g grip) text.Message {
	place := g.rotation().To(aim.pieces[0])
	i := slices.IndexFunc(t.Goals, func(goal Goal) bool { return goal.Matter().Has(place) })
	return t.Goals[i].Name
}

// regrips counts, in moves, the trouble of the rotations in a sequence. A half turn is far worse than a quarter.
func regrips(moves cube.Moves) (trouble int) {
	for _, m := range moves {
		if algebra.IsRotation(m) {
			trouble += m.Turns() * m.Turns()
		}
	}
	return trouble
}
