// Package algorithms is the library of named sequences: the formulas A to F,
// the last-layer algorithms of CFOP, and some patterns.
package algorithms

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ringcube/assets"
	"ringcube/cube"
)

// An Entry is one named sequence.
type Entry struct {
	Set      string // "Formulas", "OLL", "PLL" or "Patterns"
	Name     string // such as "A", "OLL 27", "PLL T" or "Superflip"
	Nickname string // such as "Sune"; may be empty
	Effect   string // one short phrase on what it does
	Notation string // as a cuber writes it
	// Moves end with the centres at home. Callers share them, and must not
	// change them. As cubers write it, a PLL may leave the top layer turned.
	Moves cube.Moves
}

// Title returns a heading such as "OLL 27, Sune", "Formula A" or "PLL T".
func (e Entry) Title() string {
	title := e.Name
	if e.Set == "Formulas" {
		title = "Formula " + title
	}
	if e.Nickname != "" {
		title += ", " + e.Nickname
	}
	return title
}

// Case returns the position that the entry solves.
func (e Entry) Case() cube.State {
	return cube.State{}.Apply(e.Moves...).Inverse()
}

// The table is built in, so a fault in it is a bug rather than bad input.
var library = sync.OnceValue(func() (entries []Entry) {
	table, err := assets.FS.ReadFile("algorithms.tsv")
	if err != nil {
		panic(err)
	}
	_, rows, _ := strings.Cut(string(table), "\n")
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
		if len(cells) != 5 {
			panic(fmt.Sprintf("algorithms: the row %q needs five cells", row))
		}
		moves, err := cube.ParseMoves(cells[4])
		if err != nil {
			panic(fmt.Sprintf("algorithms: %s: %v", cells[1], err))
		}
		entries = append(entries, Entry{
			Set: cells[0], Name: cells[1], Nickname: cells[2], Effect: cells[3], Notation: cells[4],
			Moves: slices.Clip(moves), // so that appending copies them
		})
	}
	return entries
})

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

// Search returns the entries in which every word of the query, in any case,
// starts a word of the set, name, nickname or effect. Those that the query
// names exactly come first, then those with its words whole in their title.
// Last come those that contain the query as moves. An empty query matches everything.
func Search(query string) []Entry {
	// Cubers say "T perm" for PLL T.
	asked := words(query)
	if i := slices.Index(asked, "perm"); i >= 0 {
		asked = slices.Insert(slices.Delete(asked, i, i+1), 0, "pll")
	}
	moves, _ := cube.ParseMoves(query) // most queries are not moves
	var exact, titled, others, played []Entry
	for _, e := range library() {
		name := words(e.Name)
		text := words(e.Set + " " + e.Title() + " " + e.Effect + " " + strings.ReplaceAll(e.Nickname, "-", ""))
		switch {
		case len(moves) > 2 && strings.Contains(" "+e.Moves.String()+" ", " "+moves.String()+" "):
			played = append(played, e)
		case !allMatch(asked, text, strings.HasPrefix):
		// The set may be left off a name: "t" means PLL T.
		case slices.Equal(asked, name), slices.Equal(asked, words(strings.TrimPrefix(e.Name, e.Set))):
			exact = append(exact, e)
		case allMatch(asked, words(e.Title()), strings.EqualFold):
			titled = append(titled, e)
		default:
			others = append(others, e)
		}
	}
	return slices.Concat(exact, titled, others, played)
}

// allMatch reports whether each word asked for matches some word of the text.
func allMatch(asked, text []string, match func(word, asked string) bool) bool {
	for _, a := range asked {
		if !slices.ContainsFunc(text, func(word string) bool { return match(word, a) }) {
			return false
		}
	}
	return true
}

// words drops punctuation, so that a title can be searched for as it is shown.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
