package play

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the library.
const (
	librarySearchID widget.ID = "library.search"
	libraryCloseID  widget.ID = "library.close"
	libraryListID   widget.ID = "library.list"
	algorithmID     widget.ID = "library.algorithm"
	setUpID         widget.ID = "library.set-up"
)

// library is the side panel opened out to the list of algorithms.
type library struct {
	kit    *panel.Kit
	player *player.Player
	load   func(*player.Timeline)

	open     bool
	search   widget.Field
	searched string
	found    []algorithms.Entry
	scroll   widget.Scroller
}

func (l *library) init(kit *panel.Kit, p *player.Player, load func(*player.Timeline)) {
	*l = library{kit: kit, player: p, load: load}
	l.search = widget.Field{ID: librarySearchID, Placeholder: "Search: sune, PLL T, superflip"}
}

func (l *library) toggle() {
	u := l.kit.UI
	l.open = !l.open
	if l.open {
		l.found = algorithms.Search(l.search.Text)
		u.Edit(&l.search)
	} else if u.Focused(librarySearchID) {
		u.Blur()
	}
}

func (l *library) draw(r scene.Rect) {
	u := l.kit.UI
	inside := u.Panel(r, text.Say("ALGORITHMS"))
	cross := widget.Control{ID: libraryCloseID, Icon: widget.Cross, Style: widget.Bare, Tip: text.Say("Close (Ctrl+K)")}
	if u.Button(scene.Rect{X: r.Right() - 34, Y: r.Y + 8, W: 26, H: 26}, cross) {
		l.toggle()
	}
	inside.CutTop(4, 0)
	if u.Field(inside.CutTop(32, 8), &l.search) && len(l.found) > 0 {
		l.play(l.found[0])
	}
	if l.searched != l.search.Text {
		l.searched = l.search.Text
		l.found = algorithms.Search(l.searched)
		l.scroll.Offset = 0
	}
	if len(l.found) == 0 {
		advice := text.Say("Nothing has that name. Try OLL, PLL, formula or pattern.")
		u.Paragraph(advice, inside, scene.Left, widget.Body, u.Theme.Soft)
	}
	u.Scroller(inside, &l.scroll, libraryListID, func(r scene.Rect) float64 {
		top := r.Y
		for i := range l.found {
			r.H = max(74, 44+widget.Small.Height(l.found[i].Notation, r.W-76))
			if !r.Intersect(inside).Empty() {
				l.drawRow(r.Inset(-4, 0), i)
			}
			r.Y += r.H + 2
		}
		return r.Y - top
	})
}

func (l *library) drawRow(r scene.Rect, i int) {
	u, e := l.kit.UI, l.found[i]
	t := algorithmID.At(i)
	if u.Over(t) {
		u.Box(r, 8, u.Theme.Control)
	}
	inside := r.Inset(4, 6)
	picture := inside.CutLeft(66, 10)
	l.drawThumbnail(picture.CutTop(62, 0), e)
	u.Area(r, t) // over the thumbnail's own targets
	u.Tip(t, r, text.Say("%s Click to play it.", text.Sentence(e.Description().String())))
	top := inside.CutTop(24, 4)
	setUp := widget.Labelled(setUpID, "Set up", "Set up the case that this solves, to practise it").As(widget.Muted)
	if e.Set != algorithms.Patterns && u.Button(top.CutRight(54, 4), setUp.At(i)) {
		l.put(e, e.Case())
		l.kit.Notices.Tell(text.Say("Solve it by hand, or press Play to be shown."))
	}
	name := e.Heading().String()
	if widget.Strong.Width(name) > top.W {
		name = e.Name
	}
	u.Caption(name, top, scene.Left, widget.Strong, u.Theme.Text)
	u.Paragraph(e.Notation, inside, scene.Left, widget.Small, u.Theme.Soft)
	if u.Clicked(t) {
		l.play(e)
	}
}

// play plays an algorithm on the cube as it is, and a pattern on a solved one.
func (l *library) play(e algorithms.Entry) {
	start := l.player.Position()
	if e.Set == algorithms.Patterns {
		start = cube.State{}
	}
	l.put(e, start)
	l.player.Play()
}

func (l *library) put(e algorithms.Entry, start cube.State) {
	stage := algebra.Stage{Name: e.Heading(), Moves: e.Moves}
	l.load(player.NewTimeline(player.Typed, start, l.player.Timeline().Colours, stage))
	l.kit.UI.Blur()
}

// drawThumbnail draws a last-layer case from above, as cubers know it, and a pattern in the round.
func (l *library) drawThumbnail(r scene.Rect, e algorithms.Entry) {
	u := l.kit.UI
	look := l.kit.Look(l.player.Timeline().Colours)
	switch e.Set {
	case algorithms.Patterns:
		view.NewSolid(r, view.Corner).Draw(&u.Scene, cube.Frame{State: algebra.Effect(e.Moves...)}, &look)
	case algorithms.OLL: // only the top colour matters
		for home := cube.R.Sticker(1); home < cube.NumStickers; home++ {
			look.Fill[home] = u.Theme.Ring
		}
		view.DrawTop(&u.Scene, r, e.Case(), &look)
	case algorithms.PLL:
		view.DrawTop(&u.Scene, r, e.Case(), &look)
		view.DrawTopArrows(&u.Scene, r, algebra.Effect(e.Moves...), &look)
	default:
		view.DrawTop(&u.Scene, r, e.Case(), &look)
	}
}
