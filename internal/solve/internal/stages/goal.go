package stages

import (
	"slices"
	"strings"

	"ringcube/cube"
)

// A Goal is something to make true of at most 16 pieces. Pieces are named by
// their faces, as in "DF", "UFR" or the centre "U", with spaces between.
type Goal struct {
	Name   string // for sentences, such as "the top edges"
	Placed string // pieces that must be at home, the right way round
	// The pieces of each Alike list may take each other's places, so long as they
	// are oriented: U or D stickers, or else F or B, lie where such stickers belong.
	Alike []string
	// UpTo are turns that are left for later: whatever they make of the goal will do.
	UpTo []Action
}

// Each returns one goal for each of the pieces: to place it.
func Each(pieces string) (goals []*Goal) {
	for name := range strings.FieldsSeq(pieces) {
		goals = append(goals, &Goal{Name: pieceWords(firstSticker(name)), Placed: name})
	}
	return goals
}

// firstSticker returns the sticker by which a piece is followed.
func firstSticker(name string) cube.Sticker {
	for s := range cube.NumStickers {
		piece := s.Piece()
		foreign := func(p cube.Sticker) bool { return !strings.Contains(name, p.Face().String()) }
		if len(piece) == len(name) && !slices.ContainsFunc(piece, foreign) {
			return piece[0]
		}
	}
	panic("no piece is called " + name)
}

// A layout is the places of a goal's stickers, sorted among those that are alike.
type layout [16]cube.Sticker

// A stickerSet has a bit for each sticker.
type stickerSet uint64

func setOf(stickers ...cube.Sticker) (set stickerSet) {
	for _, s := range stickers {
		set |= 1 << s
	}
	return set
}

func (set stickerSet) list() (stickers []cube.Sticker) {
	for s := range cube.NumStickers {
		if set&setOf(s) != 0 {
			stickers = append(stickers, s)
		}
	}
	return stickers
}

// A target is a Goal in terms of stickers.
type target struct {
	name     string
	stickers []cube.Sticker // one for each piece
	first    []int          // for each of them, the index of the first that is alike
	wanted   []layout
	shown    stickerSet // the stickers that a person looks at
	fixed    stickerSet // those of them that have one place to be
}

func newTarget(g *Goal) *target {
	t := &target{name: g.Name}
	for name := range strings.FieldsSeq(g.Placed) {
		s := firstSticker(name)
		t.stickers, t.first = append(t.stickers, s), append(t.first, len(t.stickers))
		t.shown |= setOf(s.Piece()...)
	}
	if g.UpTo == nil {
		t.fixed = t.shown
	}
	for _, list := range g.Alike {
		first := len(t.stickers)
		for name := range strings.FieldsSeq(list) {
			s := firstSticker(name)
			t.stickers, t.first = append(t.stickers, s), append(t.first, first)
			t.shown |= setOf(s)
		}
	}
	t.wanted = []layout{t.layoutOf(cube.State{})}
	for i := 0; i < len(t.wanted); i++ {
		for a := range g.UpTo {
			if l := t.after(t.wanted[i], &g.UpTo[a].to); !slices.Contains(t.wanted, l) {
				t.wanted = append(t.wanted, l)
			}
		}
	}
	return t
}

func (t *target) layoutOf(s cube.State) (l layout) {
	copy(l[:], t.stickers)
	to := placesOf(s)
	return t.after(l, &to)
}

func (t *target) after(l layout, to *places) layout {
	for i, first := range t.first {
		place := to[l[i]]
		for ; i > first && l[i-1] > place; i-- {
			l[i] = l[i-1]
		}
		l[i] = place
	}
	return l
}

func (t *target) reached(s cube.State) bool { return slices.Contains(t.wanted, t.layoutOf(s)) }

// content reports whether the target's i-th sticker is at a place meant for it.
func (t *target) content(s cube.State, i int) bool {
	j := slices.Index(t.stickers, s.Where(t.stickers[i]))
	return j >= 0 && t.first[j] == t.first[i]
}
