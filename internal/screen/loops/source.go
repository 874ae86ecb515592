package loops

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	cardID      widget.ID = view.CardTarget
	fewestCards           = 5
	// mostMovesPlayed is the longest sequence whose turns are shown as it is repeated.
	mostMovesPlayed = 12
)

func (s *loopsScreen) madeSoFar() string {
	if s.times.At < 1 {
		return text.Say("AT THE START")
	}
	return text.Say("MADE %d TIMES", int(s.times.At))
}

// drawCube draws what the repeats have made of a solved cube. That may be no position
// at all, so the stickers of a solved cube take the colours that have come to their places.
func (s *loopsScreen) drawCube(r scene.Rect, look view.Look, all []loops.Loop) view.Rings {
	const solidShare = 0.36
	u := s.env.UI
	frame, look := s.cubeNow(look, all)
	r = u.Panel(r, s.madeSoFar()).Inset(-widget.Gap, 0)
	view.NewPair(r.CutTop(solidShare*r.H, 0), view.Corner).Draw(&u.Scene, frame, &look)
	rings := view.NewRings(r)
	rings.Draw(&u.Scene, frame, &look)
	return rings
}

// drawCards draws the numbered cards, and swaps two that are clicked.
func (s *loopsScreen) drawCards(r scene.Rect, look *view.Look) view.Cards {
	u := s.env.UI
	r = u.Panel(r, s.madeSoFar())
	hint := text.Say("Click two cards to swap them. The boxes below name the places.")
	inFigure := u.MarkFigure(false)
	u.TextBottom(&r, hint, scene.Centre, widget.Small, u.Theme.Soft)
	u.MarkFigure(inFigure)
	return s.drawCardRow(r, look)
}

func (s *loopsScreen) drawCardRow(r scene.Rect, look *view.Look) view.Cards {
	u, a := s.env.UI, &s.shown.a
	count := max(a.Len(), fewestCards)
	cards := view.NewCards(r, count)
	cards.Draw(&u.Scene, a.Perm, s.times.At, s.picked, look)
	for place := range count {
		if u.ClickedByPointer(cardID.At(place)) {
			s.pick(place)
		}
	}
	return cards
}

// pick makes the cards as they lie, after a swap, the new permutation.
func (s *loopsScreen) pick(place int) {
	first := s.picked
	s.picked = none
	switch first {
	case none:
		s.picked = place
	case place:
	default:
		a := &s.shown.a
		a.Perm = a.Times(int(s.times.Goal)).Then(a.Swap(first, place))
		s.fields[0].Set(a.String())
		s.keep = s.fields[0].Text != s.shown.texts[0]
		s.times.Set(1)
	}
}

// cubeNow returns the cube as far as the permutation has been repeated.
func (s *loopsScreen) cubeNow(look view.Look, all []loops.Loop) (cube.Frame, view.Look) {
	a := &s.shown.a
	made, part := math.Modf(s.times.At)
	power := a.Times(int(made))
	own := look.Fill
	for home, colour := range own {
		look.Fill[power.To(home)] = colour
	}
	look.LightLoops(all, cube.State{})
	var frame cube.Frame
	if len(a.Moves) <= mostMovesPlayed {
		p := player.New(player.OfMoves(cube.State{}, a.Moves))
		p.Seek(part * float64(len(a.Moves)))
		frame = p.Frame()
	}
	return frame, look
}
