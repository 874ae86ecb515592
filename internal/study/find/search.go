// Package find searches for the shortest sequences that have a given effect.
//
// It meets in the middle. A sequence A B has the effect when A takes the pieces
// that matter to the very places from which B takes them to their goals. So for
// each length, every second half B is undone from the goal and filed under a hash
// of the places reached, and then every first half A is looked up. Once the table
// is as large as it may be, only the first halves grow.
package find

import (
	"encoding/binary"
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

const (
	// MaxLength is the longest length that can be asked for.
	MaxLength = 40
	// TableMB bounds the table, which is nearly all the memory that a search holds.
	TableMB = 128

	bytesPerEntry = 16 // with its bucket
	tableEntries  = TableMB << 20 / bytesPerEntry
	usualLength   = 20
)

// ErrWorkLimit ends a search that has used up Options.Work.
var ErrWorkLimit = text.Errorf("the search reached its limit of work")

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

// A Search is an effect that some sequence of its generators is known to have.
type Search struct {
	*alphabet
	start, goal places
	tracked     int // how many of the places are in use
	deepest     int // the longest second half that the table can hold
}

// places holds where one sticker is of each piece that matters and can move.
type places [32]uint8

// New prepares a search, or says why no sequence of any length can succeed.
// Each piece of the effect must be fixed or free, as in those that [Parse] gives.
func New(effect pattern.Pattern, gens []subgroup.Generator) (*Search, error) {
	a, err := newAlphabet(gens)
	if err != nil {
		return nil, err
	}
	if err := refusal(effect, gens); err != nil {
		return nil, err
	}
	s := &Search{alphabet: a}
	for _, piece := range algebra.Pieces {
		if !effect.Free(piece) && orbit(piece, gens).Len() > 1 {
			s.start[s.tracked] = uint8(piece)
			s.goal[s.tracked] = uint8(effect.To(piece))
			s.tracked++
		}
	}
	for s.deepest < MaxLength/2 && s.tableHolds(s.deepest+1) {
		s.deepest++
	}
	return s, nil
}

// tableHolds reports whether the second halves of a length fit in the table, and the steps of each in an entry.
func (s *Search) tableHolds(length int) bool {
	spellings := math.Pow(float64(len(s.steps)), float64(length))
	return s.count(length) <= tableEntries && spellings <= math.MaxUint32
}

// UsualLength returns the longest length, up to 20, that takes only seconds to exhaust.
func (s *Search) UsualLength() int { return min(2*s.deepest, usualLength) }

func (s *Search) move(from *places, by *placeMap) (to places) {
	for i, place := range from[:s.tracked] {
		to[i] = by[int(place)%len(by)]
	}
	return to
}

// hash mixes the places in, eight at a time.
func (p *places) hash() (h uint64) {
	const (
		goldenRatio = 0x9e3779b97f4a7c15 // of 2⁶⁴: multiplying by it spreads each bit upwards
		fold        = 29                 // brings the high bits back down
	)
	for i := 0; i < len(p); i += 8 {
		h = (h ^ binary.LittleEndian.Uint64(p[i:])) * goldenRatio
		h ^= h >> fold
	}
	return h
}
