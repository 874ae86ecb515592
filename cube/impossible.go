package cube

import "strings"

// An ImpossibleError says why no turns can solve a cube, and what may mend it.
type ImpossibleError struct {
	Causes   []string  // each in plain words, with its place
	Places   []Sticker // the stickers to mark, in order
	Repairs  []Repair  // single slips in the entry that would explain it, likeliest first
	Advice   []string  // what to do with the real cube
	Painting Painting  // what was read
}

// Error returns every cause, on one line.
func (e *ImpossibleError) Error() string {
	return "impossible cube: " + strings.Join(e.Causes, "; ")
}

// A Repair is a small change to an impossible painting that makes it a real cube.
type Repair struct {
	Description string
	Painting    Painting // after the change
}
