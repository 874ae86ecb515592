package graph

import (
	"cmp"
	"slices"
	"strings"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	tableID widget.ID = "table"
	cellID  widget.ID = view.CellTarget
)

// largestTable is the order of the largest group whose table can be read.
const largestTable = 24

// If any element's name is longer than longestInACell, all go by these letters.
const (
	longestInACell = 2
	letters        = "1abcdefghijkmnpqrstuvwxy"
)

func (w *walk) hasTable() bool { return w.whole && len(w.Nodes) <= largestTable }

// drawTable draws the multiplication table. With cosets, it sorts and colours the elements by those.
func (s *graphScreen) drawTable(r scene.Rect, cosets *subgroup.Cosets) {
	u, w := s.env.UI, s.walk
	n := len(w.Nodes)
	nodes := make([]int, n)
	for node := range nodes {
		nodes[node] = node
	}
	colourOf := func(node int) scene.Colour { return elementColour(u, node) }
	if cosets != nil {
		slices.SortStableFunc(nodes, func(a, b int) int { return cosets.Of[a] - cosets.Of[b] })
		colourOf = func(node int) scene.Colour { return w.cosetColour(u, cosets.Of[node]) }
	}
	table := view.Table{Lit: -1}
	for _, node := range nodes {
		table.Names = append(table.Names, cmp.Or(subgroup.Word(w.generators, w.Tree.Path(node)), "1"))
		table.Colours = append(table.Colours, colourOf(node))
	}
	names := table.Names
	if slices.ContainsFunc(names, func(name string) bool { return len(name) > longestInACell }) {
		table.Meanings = names
		table.Names = strings.Split(letters[:n], "")
	}
	table.Product = func(row, column int) int {
		return slices.Index(nodes, w.Find(w.Nodes[nodes[row]].Then(w.Nodes[nodes[column]])))
	}
	words := text.Say("Each cell is its row, and then its column; 1 is the identity.")
	if cellID.Has(u.Hot) && u.Hot.Index < n*n {
		table.Lit = u.Hot.Index
		row, column := table.Lit/n, table.Lit%n
		product := table.Product(row, column)
		words = text.Say("%v, and then %v, is %v", names[row], names[column], names[product])
		if u.ClickedByPointer(u.Hot) {
			w.visit(nodes[product])
		}
	}
	u.Caption(words, r.CutBottom(widget.TextRow, widget.Tight), scene.Centre,
		widget.Shrunken(widget.Body, words, r.W-1),
		u.Theme.Text)
	table.Draw(&u.Scene, r, u.Theme)
}

// elementColour has twice as many colours as the theme has for cycles: those, and then darker ones.
func elementColour(u *widget.UI, n int) scene.Colour {
	const darkening = 0.5
	round := n / len(u.Theme.Cycles) % 2
	return u.Theme.Cycle(n).Mix(u.Theme.Ring, darkening*float64(round))
}

// cosetColour passes over the colours of the generators' edges.
func (m *model) cosetColour(u *widget.UI, coset int) scene.Colour {
	return elementColour(u, coset+len(m.generators))
}
