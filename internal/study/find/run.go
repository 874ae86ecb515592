package find

import (
	"context"
	"errors"

	"ringcube/internal/text"
)

// pollEvery is the number of half sequences between looks at the context: a few milliseconds.
const pollEvery = 1 << 15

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

var errEnough = errors.New("enough results") // not prose: Run never returns it

// Run searches each length in turn, and returns nil when it has tried them all or
// found as many results as were asked for.
func (s *Search) Run(ctx context.Context, o Options) error {
	if o.MaxLength < 0 || o.MaxLength > MaxLength {
		return text.Errorf("the longest length must be from 0 to %d", MaxLength)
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

// try finds the sequences of one length.
func (r *run) try(length int) {
	half := min(length/2, r.deepest)
	r.word = make([]int, length)
	r.done = 0
	r.total = r.count(length - half)
	r.poll()
	if half != r.half && r.err == nil {
		r.fillTable(half)
	}
	r.extend(r.start, 0, r.end())
}

func (r *run) fillTable(half int) {
	size := r.count(half)
	r.total += size
	r.half = half
	r.buckets, r.entries = nil, nil // let the old table go first
	r.buckets = make([]uint32, int(size))
	r.entries = make([]entry, 0, int(size))
	r.file(r.goal, half, r.end(), 0)
}

// spend counts one half sequence of work.
func (r *run) spend() {
	r.work++
	if r.work%pollEvery == 0 || r.work == r.Work {
		r.poll()
	}
}

// poll ends the run if it should end, and otherwise reports on it.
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

// bucket scales the high half of a hash to the number of buckets, with no division.
func (r *run) bucket(hash uint64) *uint32 {
	high := hash >> 32
	return &r.buckets[high*uint64(len(r.buckets))>>32]
}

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
			r.word[j] = int(e.steps % base)
			e.steps /= base
		}
		halvesJoin := r.half == 0 || r.follows(generator, r.steps[r.word[n]].generator)
		if halvesJoin && r.arrives() && r.isCanonical(r.word) {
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
	for _, i := range r.word {
		next := r.move(&at, &r.steps[i].forward)
		if next == at {
			return false
		}
		at = next
	}
	return at == r.goal
}

func (r *run) announce() {
	r.found++
	r.err = r.Found(Result{r.spell(r.word), len(r.word)})
	if r.err == nil && r.found == r.Limit {
		r.err = errEnough
	}
}
