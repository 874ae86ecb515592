package export

import (
	"cmp"
	"slices"

	"ringcube/internal/picture/view"
	"ringcube/internal/text"
)

// The names of the layouts that have several views.
const (
	DefaultView = "both"
	AllViews    = "all"
)

// A Layout is a choice of views for a picture.
type Layout struct {
	Name  string // for Job.View
	Title text.Phrase
	Kinds []*view.Kind // from left to right
}

// Layouts returns the choices in the order of a menu: the net with the rings,
// every view together, each flat view alone, and then each solid one.
func Layouts() []Layout {
	net, _ := view.KindNamed(view.NetTarget)
	rings, _ := view.KindNamed(view.RingsTarget)
	together := []Layout{
		{Name: DefaultView, Title: "Net and rings", Kinds: []*view.Kind{net, rings}},
		{Name: AllViews, Title: "All", Kinds: leftToRight()},
	}
	var flat, solid []Layout
	for _, kind := range view.Kinds {
		alone := Layout{Name: kind.Name, Title: kind.Title, Kinds: []*view.Kind{kind}}
		if kind.Orbits {
			solid = append(solid, alone)
		} else {
			flat = append(flat, alone)
		}
	}
	return slices.Concat(together, flat, solid)
}

// ViewNames lists the names of the single views, as in "net, rings, cube".
func ViewNames() text.Message {
	var names []string
	for _, kind := range leftToRight() {
		names = append(names, kind.Name)
	}
	return text.Join("%v, %v", names...)
}

func leftToRight() []*view.Kind {
	byColumn := func(a, b *view.Kind) int { return cmp.Compare(a.Column, b.Column) }
	return slices.SortedStableFunc(slices.Values(view.Kinds), byColumn)
}

func layoutNamed(name string) (Layout, bool) {
	for _, layout := range Layouts() {
		if layout.Name == name {
			return layout, true
		}
	}
	return Layout{}, false
}

func unknownLayout(name string) error {
	return text.Errorf("there is no view %q: choose %v, %v or %v", name, DefaultView, ViewNames(), AllViews)
}
