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
	libraryListID   widget.ID = "library.list"
	algorithmID     widget.ID = "library.algorithm"
	setUpID         widget.ID = "library.set-up"
)

const thumbnailSize = 64

// library is the drawer with the list of algorithms.
type library struct {
	kit    *panel.Kit
	player *player.Player
	load   func(*player.Timeline)

	search   widget.Field
	searched string
	found    []algorithms.Entry
	scroll   widget.Scroller
}

func (l *library) init(kit *panel.Kit, p *player.Player, load func(*player.Timeline)) {
	*l = library{kit: kit, player: p, load: load}
	l.search = widget.Field{ID: librarySearchID, Placeholder: "Search: sune, PLL T, superflip"}
}

func (*library) heading() text.Phrase { return "ALGORITHMS" }

func (l *library) opened() {
	l.found = algorithms.Search(l.search.Text)
	if u := l.kit.UI; !u.Compact { // or a keyboard would hide the list
		u.Edit(&l.search)
	}
}

func (l *library) draw(inside scene.Rect) {
	u := l.kit.UI
	if u.Field(inside.CutTop(u.ButtonRow, widget.Gap), &l.search) && len(l.found) > 0 {
		l.play(l.found[0])
	}
	if l.searched != l.search.Text {
		l.searched = l.search.Text
		l.found = algorithms.Search(l.searched)
		l.scroll.Offset = 0
	}
	if len(l.found) == 0 {
		advice := text.Say("Nothing has that name. Try OLL, PLL, CMLL, formula or pattern.")
		u.Paragraph(advice, inside, scene.Left, widget.Body, u.Theme.Soft)
	}
	u.Scroller(inside, &l.scroll, libraryListID, func(r scene.Rect) float64 {
		top := r.Y
		for i := range l.found {
			notation := widget.Small.Height(l.found[i].Notation, r.W-thumbnailSize-widget.Gap)
			r.H = max(thumbnailSize, u.SmallButton+widget.Tight+notation) + 2*widget.Tight
			if !r.Intersect(inside).Empty() {
				l.drawRow(r.Inset(-widget.Tight, 0), i)
			}
			r.Y += r.H + widget.Hair
		}
		return r.Y - top
	})
}

func (l *library) drawRow(r scene.Rect, i int) {
	u, e := l.kit.UI, l.found[i]
	t := algorithmID.At(i)
	if u.Over(t) {
		u.Box(r, widget.ControlRadius, u.Theme.Control)
	}
	inside := r.Inset(widget.Tight, widget.Tight)
	picture := inside.CutLeft(thumbnailSize, widget.Gap)
	l.drawThumbnail(picture.CutTop(thumbnailSize, 0), e)
	u.Area(r, t) // over the thumbnail's own targets
	u.Tip(t, r, text.Say("%s Click to play it.", text.Sentence(e.Description().String())))
	top := inside.CutTop(u.SmallButton, widget.Hair)
	setUp := widget.Labelled(setUpID, "Set up", "Set up the case that this solves, to practise it").As(widget.Muted)
	if e.Set != algorithms.Patterns && u.ButtonRight(&top, setUp.At(i)) {
		l.put(e, e.Case())
		l.kit.Notices.Tell(text.Say("Solve it by hand, or press Play to be shown."))
	}
	name := e.Heading().String()
	u.Caption(name, top, scene.Left, widget.Shrunken(widget.Strong, name, top.W-1), u.Theme.Text)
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
	before := l.player.Timeline()
	line := player.NewTimeline(player.Typed, start, before.Colours, stage)
	if start == l.player.Position() {
		line.Source.SetUp = before.SetUpAfter(l.player.Stop())
	} else if undone := e.Moves.Inverse(); start == algebra.Effect(undone...) {
		line.Source.SetUp = undone.String()
	}
	l.load(line)
	l.kit.UI.Blur()
}

// drawThumbnail draws a last-layer case from above, as cubers know it, and a pattern in the round.
func (l *library) drawThumbnail(r scene.Rect, e algorithms.Entry) {
	u := l.kit.UI
	look := l.kit.Look(l.player.Timeline().Colours)
	switch e.Set {
	case algorithms.Patterns:
		view.NewSolid(r, view.Corner).Draw(&u.Scene, cube.Frame{State: algebra.Effect(e.Moves...)}, &look)
	case algorithms.PLL:
		view.DrawTop(&u.Scene, r, e.Case(), &look)
		view.DrawTopArrows(&u.Scene, r, algebra.Effect(e.Moves...), &look)
	default:
		look.Ignore(algebra.All &^ e.Set.Goal().Matter())
		view.DrawTop(&u.Scene, r, e.Case(), &look)
	}
}
