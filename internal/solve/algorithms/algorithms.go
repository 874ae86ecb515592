// Package algorithms is the library of named sequences: the formulas A to F,
// the last-layer algorithms of CFOP and Roux, and some patterns.
package algorithms

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"ringcube/assets"
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Set is a part of the library.
type Set string

// The sets.
// not prose: these are the keys of the table.
const (
	Formulas Set = "Formulas"
	OLL      Set = "OLL"
	PLL      Set = "PLL"
	CMLL     Set = "CMLL"
	Patterns Set = "Patterns"
)

// Entries returns those of the set, in order.
func (set Set) Entries() []Entry {
	return slices.DeleteFunc(All(), func(e Entry) bool { return e.Set != set })
}

// An Entry is one named sequence. Its strings are the cells of the table, in
// English; what a user reads comes from Heading and Description.
type Entry struct {
	Set      Set
	Name     string // such as "A", "OLL 27", "PLL T" or "Superflip"
	Nickname string // such as "Sune"; may be empty
	Effect   string
	Notation string // as a cuber writes it
	// Moves end with the centres at home. Callers share them, and must not
	// change them. As cubers write it, a PLL or a CMLL may leave the top layer turned.
	Moves cube.Moves
}

// Heading returns a title such as "OLL 27, Sune", "Formula A" or "PLL T".
func (e Entry) Heading() text.Message {
	name := worded(e.Name)
	switch e.Set {
	case Formulas:
		name = text.New("Formula %s", e.Name)
	case CMLL:
		name = text.New("CMLL %v", worded(e.family()))
	}
	if e.Nickname == "" {
		return name
	}
	return text.New("nickname::%v, %v", name, worded(e.Nickname))
}

// family returns the second word of a CMLL's name, which says how its corners are twisted.
func (e Entry) family() string { return strings.Fields(e.Name)[1] }

// Title returns the heading in the user's language.
func (e Entry) Title() string { return e.Heading().String() }

// Description says what the entry does, as in "cycles three corners".
func (e Entry) Description() text.Message { return worded(e.Effect) }

// Case returns the position that the entry solves.
func (e Entry) Case() cube.State { return algebra.Effect(e.Moves...).Inverse() }

// The table is built in, so a fault in it is a bug rather than bad input.
var library = sync.OnceValue(func() (entries []Entry) {
	table, err := assets.FS.ReadFile("algorithms.tsv")
	if err != nil {
		panic(err)
	}
	_, rows, _ := strings.Cut(string(table), "\n") // the first line names the columns
	for row := range strings.Lines(rows) {
		entries = append(entries, entryOf(strings.TrimRight(row, "\r\n")))
	}
	return entries
})

func entryOf(row string) Entry {
	const columns = 5
	cells := strings.Split(row, "\t")
	if len(cells) != columns {
		panic(fmt.Sprintf("algorithms: the row %q needs five cells", row))
	}
	e := Entry{Set: Set(cells[0]), Name: cells[1], Nickname: cells[2], Effect: cells[3], Notation: cells[4]}
	moves, err := cube.ParseMoves(e.Notation)
	if err != nil {
		panic(fmt.Sprintf("algorithms: %s: %v", e.Name, err))
	}
	e.Moves = slices.Clip(moves) // so that appending copies them
	return e
}

// All returns every entry, set by set.
func All() []Entry {
	return slices.Clone(library())
}

// Find returns the entry with exactly that name, and panics if there is none.
func Find(name string) Entry {
	for _, e := range library() {
		if e.Name == name {
			return e
		}
	}
	panic(fmt.Sprintf("algorithms: no entry is named %q", name))
}
