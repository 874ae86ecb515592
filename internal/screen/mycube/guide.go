package mycube

import (
	"ringcube/internal/picture/player"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const guidePace = 0.8 // seconds a move

// A guide walks the user through some moves on their real cube, one at a time.
type guide struct {
	kit    *panel.Kit
	player *player.Player
	method string // its key in the menu
	tutor  *tutor // nil unless the moves follow the beginner's rules

	earlier *guide // that this one took over from, and that Back returns to
	leadsTo *guide // if this one is the way back to another, from a slip

	strip  panel.Strip
	scroll widget.Scroller
}

func newGuide(k *panel.Kit, line *player.Timeline, method string) *guide {
	g := &guide{kit: k, player: player.New(line), method: method, strip: panel.Strip{ID: panel.ChipID, Ahead: true}}
	g.player.Pace = guidePace
	g.tutor = tutorFor(g)
	return g
}

// wayBack returns a guide to some moves that end where this one is.
func (g *guide) wayBack(line *player.Timeline) *guide {
	back := newGuide(g.kit, line, g.method)
	back.leadsTo = g
	return back
}

func (g *guide) takeOverFrom(earlier *guide) {
	g.earlier = earlier
	if earlier != nil && earlier.tutor != nil && g.tutor != nil {
		g.tutor.opened = earlier.tutor.opened
		g.tutor.trying = earlier.tutor.trying
	}
}

func (g *guide) line() *player.Timeline { return g.player.Timeline() }

// done returns how many moves the user has made, as far as the picture has got.
func (g *guide) done() int { return int(g.player.Cursor()) }

func (g *guide) finished() bool { return g.done() == len(g.line().Moves) }

func (g *guide) canGoBack() bool { return g.player.Cursor() > 0 || g.earlier != nil }

func (s *myCubeScreen) guideKeys() widget.Chapter {
	g := s.guide
	keys := widget.Chapter{Title: "FOLLOW ALONG", Bindings: []widget.Binding{
		widget.Bind("I have made the move: show the next", s.goOnInGuide, "Space", "→", "Enter"),
		widget.Bind("One move back", s.goBackInGuide, "←", "Backspace"),
		widget.Bind("Back to the first move", func() { g.player.Seek(0) }, "Home"),
		widget.Bind("I got lost", s.startRescue, "l"),
	}}
	if g.tutor != nil {
		keys.Bindings = append(keys.Bindings, g.tutor.keys()...)
	}
	return keys
}

func (s *myCubeScreen) goOnInGuide() {
	switch g := s.guide; {
	case g.finished() && g.leadsTo != nil:
		s.guide = g.leadsTo
	case g.tutor != nil:
		g.tutor.goOn()
	default:
		g.player.Step(1)
	}
}

func (s *myCubeScreen) goBackInGuide() {
	switch g := s.guide; {
	case g.player.Cursor() == 0 && g.earlier != nil:
		s.guide = g.earlier
	case g.tutor != nil && g.tutor.hidesMoves():
		g.tutor.backACase()
	default:
		g.player.Step(-1)
	}
}
