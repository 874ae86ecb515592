package scan

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/text"
)

// Fault says why the result has no cube, if it has none. It is given the names of the photographs.
func (r *Result) Fault(photos []string) error {
	switch {
	case r.Twice != nil:
		return text.Errorf("the same face is in %s and %s, so another is missing",
			photos[r.Twice[0]], photos[r.Twice[1]])
	case len(r.Names) < Faces:
		missing := Faces - len(r.Names)
		return text.Errorf("%d faces are missing; by the usual colours of the centres: %v", missing, r.missing())
	case r.Cubes == nil:
		return text.Errorf("no real cube fits these photographs: a layer may have been turned between two of them, " +
			"a piece put in wrongly, or a face misread; drop them on the window to see what was read")
	}
	return nil
}

func (r *Result) missing() text.Message {
	var names []text.Phrase
	for colour, name := range text.Colours {
		if !slices.Contains(r.Names, cube.Face(colour)) {
			names = append(names, name)
		}
	}
	return text.Join("%v, %v", names...)
}
