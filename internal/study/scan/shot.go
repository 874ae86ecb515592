package scan

import (
	"io"

	"ringcube/internal/files"
	"ringcube/internal/text"
)

// A Sighting is what has been seen in a photograph.
type Sighting struct {
	Grid  Grid // in the middle, if none was found
	Found bool
	Face  Face
}

// Look finds the face in a photograph, and measures it.
func Look(p Photo) Sighting {
	grid, found := Find(p)
	return Sighting{grid, found, p.Measure(grid)}
}

// Within is Look for a face whose corners are known.
func (p Photo) Within(g Grid) Sighting { return Sighting{g, true, p.Measure(g)} }

// Contents returns a file for [Decode], or enough of it to be refused as too large.
func Contents(file files.Given) ([]byte, error) {
	if file.IsFolder {
		return nil, text.Errorf("it is a folder; give the pictures in it")
	}
	in, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(in, largestFile+1))
}

// A Hold tells when a face is being held still in front of a camera. The zero Hold has seen nothing.
type Hold struct {
	first Sighting
	times int
}

// stillTimes is how many sightings in a row must agree.
const stillTimes = 4

// See takes the next sighting.
func (h *Hold) See(s Sighting) {
	const mostDrift = 0.3 // cells
	switch {
	case !s.Found:
		*h = Hold{}
	case h.times > 0 && s.Grid.Distance(h.first.Grid) < mostDrift && s.Face.Resembles(h.first.Face):
		h.times++
	default:
		*h = Hold{s, 1}
	}
}

// Stillness runs from 0 to 1, when the face may be taken.
func (h *Hold) Stillness() float64 { return min(float64(h.times)/stillTimes, 1) }
