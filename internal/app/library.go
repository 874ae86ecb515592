package app

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
)

// library is the side panel opened out to the list of algorithms.
type library struct {
	open     bool
	search   widget.Field
	searched string
	found    []algorithms.Entry
	scroll   widget.Scroller
}

func (a *App) toggleLibrary() {
	l := &a.library
	if l.open = !l.open; l.open {
		l.search.Name, l.search.Placeholder = "library search", "Search: sune, PLL T, superflip"
		l.found, a.ui.Focus = algorithms.Search(l.search.Text), widget.Named(l.search.Name)
		l.search.SelectAll()
	} else if a.ui.Focus == widget.Named(l.search.Name) {
		a.ui.Focus = scene.Target{}
	}
}

func (a *App) libraryPanel(r scene.Rect) {
	u, l := &a.ui, &a.library
	inside := u.Panel(r, "ALGORITHMS")
	if u.Button(scene.Rect{X: r.Right() - 34, Y: r.Y + 8, W: 26, H: 26}, widget.Control{Target: widget.Named("close library"), Icon: widget.Cross, Style: widget.Bare, Tip: "Close (Ctrl+K)"}) {
		a.toggleLibrary()
	}
	inside.CutTop(4, 0)
	if u.Field(inside.CutTop(32, 8), &l.search, a.copyText) && len(l.found) > 0 {
		a.playEntry(l.found[0], false)
	}
	if l.searched != l.search.Text {
		l.searched, l.found, l.scroll.Offset = l.search.Text, algorithms.Search(l.search.Text), 0
	}
	if len(l.found) == 0 {
		u.Paragraph("Nothing has that name. Try OLL, PLL, formula or pattern.", inside, scene.Left, widget.Body, u.Theme.Soft)
	}
	u.Scroller(inside, &l.scroll, "library", func(r scene.Rect) float64 {
		top := r.Y
		for i := range l.found {
			r.H = max(74, 44+widget.Small.Height(l.found[i].Notation, r.W-76))
			if !r.Intersect(inside).Empty() {
				a.entryRow(r.Inset(-4, 0), i)
			}
			r.Y += r.H + 2
		}
		return r.Y - top
	})
}

func (a *App) entryRow(r scene.Rect, i int) {
	u, e, t := &a.ui, a.library.found[i], scene.Target{Name: "algorithm", Index: i}
	if u.Over(t) {
		u.Box(r, 8, u.Theme.Control)
	}
	inside := r.Inset(4, 6)
	picture := inside.CutLeft(66, 10)
	a.thumbnail(picture.CutTop(62, 0), e)
	u.Box(r, 0, scene.Colour{}).Target = t // over the thumbnail's own targets
	u.Tip(t, r, sentence(e.Effect)+" Click to play it.")
	top := inside.CutTop(24, 4)
	if e.Set != "Patterns" && u.Button(top.CutRight(54, 4), widget.Control{
		Target: scene.Target{Name: "set up", Index: i}, Label: "Set up", Style: widget.Muted, Tip: "Set up the case that this solves, to practise it",
	}) {
		a.playEntry(e, true)
	}
	name := e.Title()
	if widget.Strong.Width(name) > top.W {
		name = e.Name
	}
	u.Caption(name, top, scene.Left, widget.Strong, u.Theme.Text)
	u.Paragraph(e.Notation, inside, scene.Left, widget.Small, u.Theme.Soft)
	if u.Clicked(t) {
		a.playEntry(e, false)
	}
}

// playEntry plays an algorithm on the cube as it is, or waits at the case that it solves.
func (a *App) playEntry(e algorithms.Entry, practise bool) {
	start, colours := a.player.Position(), a.player.Timeline().Colours
	if practise {
		start = e.Case()
	} else if e.Set == "Patterns" {
		start = cube.State{}
	}
	a.load(player.NewTimeline(player.Typed, start, colours, algebra.Stage{Name: text.Verbatim(e.Title()), Moves: e.Moves}))
	if a.ui.Focus = (scene.Target{}); practise {
		a.tell("Solve it by hand, or press Play to be shown.")
	} else {
		a.player.Play()
	}
}

// thumbnail draws a last-layer case from above, as cubers know it, and anything else in the round.
func (a *App) thumbnail(r scene.Rect, e algorithms.Entry) {
	u, look := &a.ui, view.NewLook(a.ui.Theme, a.palette(a.player.Timeline().Colours))
	switch e.Set {
	case "OLL":
		for home := cube.R.Sticker(1); home < cube.NumStickers; home++ {
			look.Fill[home] = u.Theme.Ring
		}
		view.DrawTop(&u.Scene, r, e.Case(), &look)
	case "Patterns":
		view.NewSolid(r, view.Corner).Draw(&u.Scene, cube.Frame{State: cube.State{}.Apply(e.Moves...)}, &look)
	default:
		view.DrawTop(&u.Scene, r, e.Case(), &look)
		if e.Set == "PLL" {
			view.DrawTopArrows(&u.Scene, r, cube.State{}.Apply(e.Moves...), &look)
		}
	}
}
