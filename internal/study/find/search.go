// Package find searches for the shortest sequences that have a given effect.
//
// It meets in the middle. A sequence A B has the effect when A takes the pieces
// that matter to the very places from which B takes them to their goals. So for
// each length, every second half B is undone from the goal and filed under a hash
// of the places reached, and then every first half A is looked up. Once the table
// is as large as it may be, only the first halves grow.
package find

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
)

const (
	// MaxLength is the longest length that can be asked for.
	MaxLength = 40
	// TableMB bounds the table, which is nearly all the memory that a search holds.
	TableMB = 128

	tableEntries = TableMB << 20 / 16 // an entry and a bucket
	usualLength  = 20
	pollEvery    = 1 << 15
)

// ErrWorkLimit ends a search that has used up Options.Work.
var ErrWorkLimit = errors.New("the search reached its limit of work")

// A Result is a sequence that has the effect.
type Result struct {
	Moves  cube.Moves
	Length int // each power of a generator counts 1
}

// Options say how far to search, and whom to tell.
type Options struct {
	MaxLength int
	Limit     int   // of results; 0 for no limit
	Work      int64 // the most half sequences to try; 0 for no limit
	// Found gets each result, shortest first. An error from it ends the search.
	Found func(Result) error
	// Progress, if set, hears every few milliseconds how much of which length is done, from 0 to 1.
	Progress func(length int, done float64)
}

// A Search is a target that some sequence of its generators is known to meet.
type Search struct {
	*alphabet
	start, goal places
	tracked     int // how many of the places are in use
	deepest     int // the longest second half that the table can hold
}

// places holds where one sticker is of each piece that matters and can move.
type places [32]uint8

// New prepares a search, or says why no sequence of any length can succeed.
func New(t Target, gens []subgroup.Generator) (*Search, error) {
	a, err := newAlphabet(gens)
	if err != nil {
		return nil, err
	}
	if err := refusal(t, gens); err != nil {
		return nil, err
	}
	s := &Search{alphabet: a}
	for _, p := range pieces {
		if !t.free[p] && len(orbit(p, gens)) > 1 {
			s.start[s.tracked], s.goal[s.tracked] = uint8(p), uint8(t.To(p))
			s.tracked++
		}
	}
	for d := 1; d <= MaxLength/2 && a.count(d) <= tableEntries && math.Pow(float64(len(a.steps)), float64(d)) <= math.MaxUint32; d++ {
		s.deepest = d
	}
	return s, nil
}

// UsualLength returns the longest length, up to 20, that takes only seconds to exhaust.
func (s *Search) UsualLength() int { return min(2*s.deepest, usualLength) }

func (s *Search) move(from *places, by *[64]uint8) (to places) {
	for i, place := range from[:s.tracked] {
		to[i] = by[place%64]
	}
	return to
}

func (p *places) hash() (h uint64) {
	for i := 0; i < len(p); i += 8 {
		h = (h ^ binary.LittleEndian.Uint64(p[i:])) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return h
}

// An entry is a second half in its bucket's chain.
type entry struct {
	check uint32 // the part of the hash that did not choose the bucket
	steps uint32 // as digits, the first step lowest
	next  uint32 // the index of the next entry plus 1, or 0
}

// A run is the state of one call of Run.
type run struct {
	*Search
	Options
	ctx context.Context
	err error

	half    int // the length of the second halves in the table
	buckets []uint32
	entries []entry

	word        []int // the sequence being tried
	found       int
	work        int64
	done, total float64 // half sequences, at this length
}

var errEnough = errors.New("enough results")

// Run searches each length in turn, and returns nil when it has tried them all or
// found as many results as were asked for.
func (s *Search) Run(ctx context.Context, o Options) error {
	if o.MaxLength < 0 || o.MaxLength > MaxLength {
		return fmt.Errorf("the longest length must be from 0 to %d", MaxLength)
	}
	if s.tracked == 0 { // every move is idle
		o.MaxLength = 0
	}
	r := &run{Search: s, Options: o, ctx: ctx, half: -1}
	for length := 0; length <= o.MaxLength && r.err == nil && s.count(length) > 0; length++ {
		r.try(length)
	}
	if errors.Is(r.err, errEnough) {
		return nil
	}
	return r.err
}

func (r *run) try(length int) {
	half, end := min(length/2, r.deepest), len(r.generators)
	r.word, r.done, r.total = make([]int, length), 0, r.count(length-half)
	if r.poll(); half != r.half && r.err == nil {
		size := r.count(half)
		r.total += size
		r.half, r.buckets, r.entries = half, nil, nil // let the old table go first
		r.buckets, r.entries = make([]uint32, int(size)), make([]entry, 0, int(size))
		r.file(r.goal, half, end, 0)
	}
	r.extend(r.start, 0, end)
}

func (r *run) spend() {
	if r.work++; r.work%pollEvery == 0 || r.work == r.Work {
		r.poll()
	}
}

func (r *run) poll() {
	switch {
	case r.err != nil:
	case r.ctx.Err() != nil:
		r.err = r.ctx.Err()
	case r.Work > 0 && r.work >= r.Work:
		r.err = ErrWorkLimit
	case r.Progress != nil:
		r.Progress(len(r.word), r.done/r.total)
	}
}

func (r *run) bucket(hash uint64) *uint32 { return &r.buckets[hash>>32*uint64(len(r.buckets))>>32] }

// file undoes left more steps, before one of the given generator, and tables what results.
func (r *run) file(at places, left, generator int, steps uint32) {
	if left == 0 {
		hash := at.hash()
		bucket := r.bucket(hash)
		r.entries = append(r.entries, entry{uint32(hash), steps, *bucket})
		*bucket = uint32(len(r.entries))
		r.done++
		r.spend()
		return
	}
	for _, i := range r.before[generator] {
		if r.err != nil {
			return
		}
		next := r.move(&at, &r.steps[i].back)
		r.file(next, left-1, r.steps[i].generator, steps*uint32(len(r.steps))+uint32(i))
	}
}

// extend tries every first half that begins with the n steps already in the word.
func (r *run) extend(at places, n, generator int) {
	if n == len(r.word)-r.half {
		r.meet(at.hash(), n, generator)
		return
	}
	for _, i := range r.after[generator] {
		if r.err != nil {
			return
		}
		next := r.move(&at, &r.steps[i].forward)
		r.word[n] = i
		r.extend(next, n+1, r.steps[i].generator)
	}
}

// meet completes a first half of n steps with each second half filed under its hash.
func (r *run) meet(hash uint64, n, generator int) {
	base := uint32(len(r.steps))
	for i := *r.bucket(hash); i != 0 && r.err == nil; i = r.entries[i-1].next {
		e := r.entries[i-1]
		if e.check != uint32(hash) {
			continue
		}
		for j := n; j < len(r.word); j++ {
			r.word[j], e.steps = int(e.steps%base), e.steps/base
		}
		if (r.half == 0 || r.follows(generator, r.steps[r.word[n]].generator)) && r.arrives() && r.plain(r.word) {
			r.announce()
		}
		r.spend()
	}
	r.done++
	r.spend()
}

// arrives replays the word, since hashes can collide. It also turns down a word
// padded with a step that touches only pieces that do not matter.
func (r *run) arrives() bool {
	at := r.start
	idle := slices.ContainsFunc(r.word, func(i int) bool {
		was := at
		at = r.move(&was, &r.steps[i].forward)
		return at == was
	})
	return !idle && at == r.goal
}

func (r *run) announce() {
	r.found++
	if r.err = r.Found(Result{r.spell(r.word), len(r.word)}); r.err == nil && r.found == r.Limit {
		r.err = errEnough
	}
}
