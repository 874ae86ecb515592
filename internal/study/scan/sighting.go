package scan

// A Sighting is what has been seen in a photograph.
type Sighting struct {
	Grid  Grid // in the middle, if none was found
	Found bool
	Face  Face
}

// Look finds the face in a photograph, and measures it.
func Look(p Photo) Sighting {
	grid, found := findGrid(p)
	return Sighting{grid, found, p.measure(grid)}
}

// Within is Look for a face whose corners are known.
func (p Photo) Within(g Grid) Sighting { return Sighting{g, true, p.measure(g)} }
