package stages

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A layout is the places of a target's pieces, sorted within each class of those that are alike.
type layout [16]cube.Sticker

// A target is a Goal in the form that tables need: it follows one sticker of each piece that matters.
type target struct {
	Goal
	start      layout      // of the solved cube, and so the stickers that are followed
	classStart []int       // for each of those, the index at which its class begins
	wanted     []layout    // any of these will do
	matter     algebra.Set // the stickers that a person looks at
	fixed      algebra.Set // those of them that have one place to be
}

func newTarget(g Goal) *target {
	t := &target{Goal: g, matter: g.Pattern.Matter()}
	if g.UpTo == nil {
		t.fixed = g.Pattern.Fixed()
	}
	var end layout
	for _, class := range g.Pattern.Classes() {
		if class.Pieces.Len() != class.Places.Len() {
			panic("stages: a goal has a class with more or fewer places than pieces")
		}
		at := len(t.classStart)
		copy(t.start[at:], class.Pieces.List())
		copy(end[at:], class.Places.List())
		t.classStart = append(t.classStart, slices.Repeat([]int{at}, class.Pieces.Len())...)
	}
	t.wanted = []layout{end}
	for i := 0; i < len(t.wanted); i++ {
		for a := range g.UpTo {
			if turned := t.after(t.wanted[i], &g.UpTo[a].to); !slices.Contains(t.wanted, turned) {
				t.wanted = append(t.wanted, turned)
			}
		}
	}
	return t
}

// pieces returns the stickers that the target follows.
func (t *target) pieces() []cube.Sticker { return t.start[:len(t.classStart)] }

func (t *target) layoutOf(s cube.State) layout {
	to := algebra.PermOf(s)
	return t.after(t.start, &to)
}

// after moves each piece of a layout, and inserts it in order among those of its class before it.
func (t *target) after(l layout, to *algebra.Perm) layout {
	for i, classStart := range t.classStart {
		place := to[l[i]]
		for ; i > classStart && l[i-1] > place; i-- {
			l[i] = l[i-1]
		}
		l[i] = place
	}
	return l
}

func (t *target) reached(s cube.State) bool { return slices.Contains(t.wanted, t.layoutOf(s)) }
