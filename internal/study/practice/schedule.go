package practice

import (
	"maps"
	"math"
	"math/rand/v2"
)

// Records are how each case has gone, by its identifier. They are replaced, never changed in place.
type Records map[string]Record

// A Record is how one case has gone.
type Record struct {
	// Streak is how many times in a row it has been known; 0 if it was missed the last time.
	Streak int `json:"streak"`
	// Since is how many other cases of its set have been tried after it.
	Since int `json:"since"`
}

// After returns the records once a case has been tried.
func (set *Set) After(records Records, tried *Case, known bool) Records {
	after := Records{}
	maps.Copy(after, records)
	for _, c := range set.Cases {
		if record, ok := after[c.ID]; ok {
			record.Since++
			after[c.ID] = record
		}
	}
	after[tried.ID] = Record{}
	if known {
		after[tried.ID] = Record{Streak: records[tried.ID].Streak + 1}
	}
	return after
}

// The wait of a missed case, in other cases, and the streak from which a case becomes no rarer.
const missedWait, longestStreak = 3, 4

// wait returns how many other cases come between a miss and the case's return.
func (set *Set) wait() int { return min(missedWait, len(set.Cases)/3) }

// Known reports whether a case was known the last time.
func (r Records) Known(c *Case) bool { return r[c.ID].Streak > 0 }

// Missed reports whether a case was missed the last time.
func (r Records) Missed(c *Case) bool {
	_, tried := r[c.ID]
	return tried && !r.Known(c)
}

// Next chooses a case, but never the last one. A missed case comes back after a few others. Otherwise
// it is a draw, in which each time that a case has been known halves its chance.
func (set *Set) Next(rng *rand.Rand, records Records, last *Case) *Case {
	var drawn, missed *Case // of those missed, the one that has waited longest
	total := 0.0
	for _, c := range set.Cases {
		switch {
		case c == last:
		case !records.Missed(c):
			chance := math.Ldexp(1, -min(records[c.ID].Streak, longestStreak))
			total += chance
			if rng.Float64()*total < chance {
				drawn = c
			}
		case missed == nil || records[c.ID].Since > records[missed.ID].Since:
			missed = c
		}
	}
	if drawn == nil || missed != nil && records[missed.ID].Since >= set.wait() {
		return missed
	}
	return drawn
}

// Tally counts the cases of a set by how they went the last time.
func (set *Set) Tally(records Records) (known, missed int) {
	for _, c := range set.Cases {
		if records.Known(c) {
			known++
		} else if records.Missed(c) {
			missed++
		}
	}
	return known, missed
}
