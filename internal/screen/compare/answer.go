package compare

import (
	"cmp"
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

// A pairing is what the two halves of the screen make of A and B.
type pairing struct {
	id         document.Pairing
	label, tip text.Phrase
	titles     [2]text.Phrase
	recipes    [2]string // each a word in A, B and their inverses a, b
}

var pairings = []pairing{
	{document.Apart, "A and B", "Each on its own", [2]text.Phrase{"A", "B"}, [2]string{"A", "B"}},
	{document.AThenB, "AB", "A then B, beside B then A", [2]text.Phrase{"AB", "BA"}, [2]string{"AB", "BA"}},
	{document.BThenA, "BA", "B then A, beside A then B", [2]text.Phrase{"BA", "AB"}, [2]string{"BA", "AB"}},
	{
		document.Commutator, "[A, B]", "The commutator A B A' B'",
		[2]text.Phrase{"[A, B]", "The places of A and B"}, [2]string{"ABab", "ABab"},
	},
	{document.Conjugate, "[A: B]", "The conjugate A B A'", [2]text.Phrase{"B", "[A: B]"}, [2]string{"B", "ABa"}},
}

func pairingOf(id document.Pairing) *pairing {
	return &pairings[max(slices.IndexFunc(pairings, func(p pairing) bool { return p.id == id }), 0)]
}

// contrasts reports whether the point is how the two halves differ.
func (p *pairing) contrasts() bool { return p.id != document.Commutator && p.id != document.Conjugate }

// A question is everything that the answer depends on.
type question struct {
	texts   [2]string
	pairing *pairing
	repeat  bool
}

// An outcome is an answer, or why there is none.
type outcome struct {
	answer      *answer
	err         error
	fieldErrors [2]error
}

// An answer is two sequences, ready to play.
type answer struct {
	question
	halves  [2]half
	leader  *half          // the one with more moves; the other keeps step with it
	movedBy [2]algebra.Set // the stickers that A and B move
}

type half struct {
	player *player.Player
	once   int // moves, before any repeating
	delay  int // moves that it waits for the leader
	effect cube.State
	perm   loops.Perm
	loops  []loops.Loop
}

// longestRepeat is the reader's own limit on a sequence.
const longestRepeat = 1_000_000

func workOut(ctx context.Context, solver sequence.Solver, q question) (o outcome) {
	var moves [2]cube.Moves
	for i, typed := range q.texts {
		moves[i], o.fieldErrors[i] = solver.Moves(ctx, typed)
	}
	o.err = cmp.Or(o.fieldErrors[:]...)
	if o.err == nil {
		o.answer, o.err = q.answerFor(moves[0], moves[1])
	}
	return o
}

func (q question) answerFor(a, b cube.Moves) (*answer, error) {
	effectOfA := algebra.Effect(a...)
	ans := &answer{question: q}
	ans.movedBy = [2]algebra.Set{algebra.Moved(effectOfA), algebra.Moved(algebra.Effect(b...))}
	for i, recipe := range q.pairing.recipes {
		var err error
		ans.halves[i], err = newHalf(spellOut(recipe, a, b), q.repeat)
		if err != nil {
			return nil, err
		}
	}
	left, right := &ans.halves[0], &ans.halves[1]
	ans.leader = left
	if len(right.player.Timeline().Moves) > len(left.player.Timeline().Moves) {
		ans.leader = right
	}
	if q.pairing.id == document.Conjugate {
		// Listed in the same order as B's, the conjugate's cycles get the same colours.
		right.loops = carriedBack(left.loops, effectOfA)
		if !q.repeat {
			left.delay = len(a)
		}
	}
	return ans, nil
}

// spellOut returns a stage for each letter of a recipe.
func spellOut(recipe string, a, b cube.Moves) []algebra.Stage {
	letters := map[rune]cube.Stage{
		'A': {Name: "A", Moves: a}, 'a': {Name: "A'", Moves: a.Inverse()},
		'B': {Name: "B", Moves: b}, 'b': {Name: "B'", Moves: b.Inverse()},
	}
	var stages []cube.Stage
	for _, letter := range recipe {
		stages = append(stages, letters[letter])
	}
	return algebra.AsTyped(stages...)
}

// carriedBack replaces each place in the cycles by the one whose sticker an effect brings there.
func carriedBack(all []loops.Loop, effect cube.State) []loops.Loop {
	carried := make([]loops.Loop, len(all))
	for i, loop := range all {
		for _, place := range loop.Places {
			carried[i].Places = append(carried[i].Places, int(effect.At(cube.Sticker(place))))
		}
	}
	return carried
}

func newHalf(stages []algebra.Stage, repeat bool) (half, error) {
	line := player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, stages...)
	h := half{once: len(line.Moves), effect: line.End(), perm: loops.Of(line.End())}
	h.loops = h.perm.Loops()
	if repeat {
		order := h.perm.Order()
		if h.once*order > longestRepeat {
			return h, text.Errorf("%d moves %d times over is more than the limit of 1,000,000", h.once, order)
		}
		stages = make([]algebra.Stage, order)
		for n := range stages {
			stages[n] = algebra.Stage{Name: text.New("%d", n+1), Moves: line.Moves}
		}
		line = player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, stages...)
	}
	h.player = player.New(line)
	return h, nil
}

// differing returns the stickers that the two halves leave in different places.
func (ans *answer) differing() algebra.Set {
	left := ans.halves[0].effect
	right := ans.halves[1].effect
	return algebra.Moved(left.Then(right.Inverse()))
}

func (ans *answer) verdict() string {
	moved := algebra.Moved(ans.halves[0].effect)
	switch id := ans.pairing.id; {
	case id == document.Commutator && moved == 0:
		return text.Say("A and B commute, so the commutator does nothing.")
	case id == document.Commutator:
		shared := ans.movedBy[0] & ans.movedBy[1]
		return text.Say("A and B share %d places, and the commutator moves %d stickers.", shared.Len(), moved.Len())
	case id == document.Conjugate:
		return text.Say("The conjugate has B's loops, in the same colours, on the places that A brings to B's.")
	case ans.differing() == 0:
		return text.Say("The same element of the group: every sticker ends in the same place.")
	}
	return text.Say("Different elements: %d of the 54 stickers end apart.", ans.differing().Len())
}
