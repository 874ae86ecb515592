package scan

import "time"

// A Hold tells when a face is being held still in front of a camera. The zero Hold has seen nothing.
type Hold struct {
	first        Sighting
	since, until time.Time
}

// stillTime is how long the sightings must agree.
const stillTime = 700 * time.Millisecond

// See takes the next sighting.
func (h *Hold) See(s Sighting, at time.Time) {
	const mostDrift = 0.3 // cells
	if s.Found && h.first.Found && s.Grid.Distance(h.first.Grid) < mostDrift && s.Face.Resembles(h.first.Face) {
		h.until = at
	} else {
		*h = Hold{s, at, at}
	}
}

// Stillness runs from 0 to 1, when the face may be taken.
func (h *Hold) Stillness() float64 { return min(float64(h.until.Sub(h.since))/float64(stillTime), 1) }
