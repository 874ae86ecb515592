package loops

import (
	"slices"

	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the ladders.
const (
	strandID      widget.ID = "strand"
	otherStrandID widget.ID = "other-strand" // of a second ladder
	descentID     widget.ID = "descent"
	replayID      widget.ID = "replay"
	cycleID       widget.ID = "cycle"
)

const (
	descentSeconds = 4
	// mostStrandsLit is as many as can be told apart. Of more, one is followed.
	mostStrandsLit = 8
	// mostPlacesSwapped is the most in which all the cycles are taken apart together.
	mostPlacesSwapped = 12
)

// drawDescent draws the controls that lead the tokens down, and returns the rest of their row.
func (s *loopsScreen) drawDescent(page *scene.Rect) scene.Rect {
	u := s.env.UI
	s.advanceDescent()
	row := u.Panel(page.CutBottom(widget.PanelHeight(widget.ButtonRow), widget.Gap), "")
	if s.env.Cue.Veiled {
		u.Caption(text.Say("Answer the question, and they will move."), row, scene.Left, widget.Body, u.Theme.Soft)
		return scene.Rect{}
	}
	s.drawDescentControls(&row)
	return row
}

func (s *loopsScreen) advanceDescent() {
	if s.env.Cue.Veiled {
		s.descent = panel.Glide{Goal: 1}
	} else {
		s.descent.Advance(s.env.Kit, descentSeconds)
	}
}

func (s *loopsScreen) drawDescentControls(row *scene.Rect) {
	const sliderWidth = 200
	u := s.env.UI
	if u.ButtonRight(row, widget.Labelled(replayID, "Replay", "")) {
		s.descent = panel.Glide{Goal: 1}
	}
	track := row.CutRight(sliderWidth, widget.Gap).Inset(widget.Pad, 0)
	if at, held := u.Slider(track, descentID, s.descent.At, u.Theme.Accent); held {
		s.descent.Set(at)
	}
}

// drawLadder draws a ladder as far as the tokens have come, and follows a strand that is clicked.
func (s *loopsScreen) drawLadder(r scene.Rect, id widget.ID, ladder view.Ladder) {
	u := s.env.UI
	ladder.Target = string(id)
	ladder.At = s.descent.At * float64(len(ladder.Rungs))
	ladder.Followed = s.strandOf(ladder.Places)
	look := s.env.Look(s.env.Scheme.Home)
	ladder.Draw(&u.Scene, r, &look)
	if id.Has(u.Hot) && u.ClickedByPointer(u.Hot) {
		s.follow(u.Hot.Index)
	}
}

// follow lights one strand, or lets go of it if it is lit already.
func (s *loopsScreen) follow(place int) {
	if place == s.followed {
		place = none
	}
	s.followed = place
	s.descent = panel.Glide{Goal: 1}
	s.env.UI.Consume()
}

// strandOf returns the strand to light among some, or none for all of them.
func (s *loopsScreen) strandOf(places []int) int {
	switch {
	case slices.Contains(places, s.followed):
		return s.followed
	case len(places) > mostStrandsLit:
		return places[0]
	}
	return none
}

func (s *loopsScreen) drawProduct(page scene.Rect) {
	u := s.env.UI
	hint := text.Say("Click one at the top to follow it through both.")
	if row := s.drawDescent(&page); !row.Empty() {
		u.Caption(hint, row, scene.Left, widget.Body, u.Theme.Soft)
	}
	defer s.env.Figure()()
	r := u.Panel(page, "")
	ladder, words := s.productLadder()
	if len(ladder.Places) == 0 {
		u.Caption(text.Say("Nothing moves"), r, scene.Centre, widget.Title, u.Theme.Text)
		return
	}
	writeLine(u, &r, words.factors, widget.Title, u.Theme.Text)
	writeLine(u, &r, s.env.Result(words.way), widget.Lead, u.Theme.Text)
	font := widget.Title
	if font.Width(words.product) > r.W {
		font = widget.Body
	}
	u.TextBottom(&r, s.env.Result(words.product), scene.Centre, font, u.Theme.Accent)
	s.drawLadder(r, strandID, ladder)
}

// productWords say what is multiplied, where the strand that is followed goes, and what comes of it.
type productWords struct{ factors, way, product string }

// productLadder returns a ladder with no places if nothing moves.
func (s *loopsScreen) productLadder() (view.Ladder, productWords) {
	a, b := s.shown.a.Perm, s.shown.b.Perm
	var places []int
	for _, place := range (a.Moved() | b.Moved()).List() {
		places = append(places, int(place))
	}
	if len(places) == 0 {
		return view.Ladder{}, productWords{}
	}
	if both := (a.Moved() & b.Moved()).List(); both != nil && len(places) > mostStrandsLit && s.followed == none {
		s.followed = int(both[0])
	}
	place := s.strandOf(places)
	if place == none {
		place = places[0]
	}
	return view.Ladder{Places: places, Rungs: []loops.Perm{a, b}, Names: names[:]}, productWords{
		factors: text.Say("A = %.40s, and then B = %.40s", s.shown.texts[0], s.shown.texts[1]),
		way: text.Say("A takes %v to %v, and B takes %[2]v to %v. So AB takes %[1]v to %[3]v.",
			a.Name(place), a.Name(a.To(place)), a.Name(b.To(a.To(place)))),
		product: text.Say("AB = %v", a.Then(b).String()),
	}
}

func (s *loopsScreen) drawSwaps(page scene.Rect) {
	u, a := s.env.UI, s.shown.a.Perm
	all := a.Loops()
	row := s.drawDescent(&page)
	if len(all) == 0 {
		words := text.Say("Nothing moves, so it takes no swaps, and that is even.")
		u.Caption(words, u.Panel(page, ""), scene.Centre, widget.Lead, u.Theme.Text)
		return
	}
	title, apart := s.cyclesToSwap()
	if len(apart) < len(all) && !row.Empty() {
		s.drawCycleChooser(row, len(all))
	}
	defer s.env.Figure()()
	top := u.Panel(page.CutTop(widget.PanelHeight(widget.Title.Leading()+widget.Lead.Leading()), widget.Gap), "")
	writeLine(u, &top, title, widget.Title, u.Theme.Text)
	writeLine(u, &top, s.env.Result(parityOf(all)), widget.Lead, u.Theme.Text)
	for i, way := range waysToSwap {
		ladder := s.ladderOf(apart, way.swaps)
		heading := s.env.Result(text.Say(way.heading, len(ladder.Rungs)))
		s.drawLadder(u.Panel(page.Cell(i, 2, 0, 1, widget.Gap), heading), way.id, ladder)
	}
}

// ladderOf makes some loops by swaps, from the one with the lowest place.
func (s *loopsScreen) ladderOf(all []loops.Loop, swapsOf func(loops.Loop) []loops.Swap) (ladder view.Ladder) {
	a := s.shown.a.Perm
	byFirstPlace := func(l, m loops.Loop) int { return l.Places[0] - m.Places[0] }
	for _, loop := range slices.SortedFunc(slices.Values(all), byFirstPlace) {
		ladder.Places = append(ladder.Places, loop.Places...)
		for _, swap := range swapsOf(loop) {
			ladder.Rungs = append(ladder.Rungs, a.Swap(swap[0], swap[1]))
			ladder.Names = append(ladder.Names, s.env.Result(a.Notation(loops.Loop{Places: swap[:]})))
		}
	}
	return ladder
}

func (s *loopsScreen) drawCycleChooser(row scene.Rect, cycles int) {
	u := s.env.UI
	if u.ButtonLeft(&row, widget.Labelled(cycleID, "Next cycle", "")) {
		s.loop = (s.loop + 1) % cycles
		s.descent = panel.Glide{Goal: 1}
	}
}

func parityOf(all []loops.Loop) string {
	swaps := loops.SwapCount(all)
	if swaps%2 == 0 {
		return text.Say("The whole permutation takes %d swaps, or more by an even number: it is even.", swaps)
	}
	return text.Say("The whole permutation takes %d swaps, or more by an even number: it is odd.", swaps)
}

var waysToSwap = []struct {
	id      widget.ID
	heading text.Phrase
	swaps   func(loops.Loop) []loops.Swap
}{
	{strandID, "ONE WAY: %d SWAPS", loops.Loop.Swaps},
	{otherStrandID, "ANOTHER WAY: %d SWAPS", loops.Loop.RoundaboutSwaps},
}

// cyclesToSwap returns all the cycles or, if they are too many to draw, the one that has been chosen.
func (s *loopsScreen) cyclesToSwap() (title string, apart []loops.Loop) {
	a := s.shown.a.Perm
	all := a.Loops()
	if a.Moved().Len() <= mostPlacesSwapped || len(all) < 2 {
		return a.String(), all
	}
	s.loop = min(s.loop, len(all)-1)
	return text.Say("Cycle %d of %d: %v", s.loop+1, len(all), a.Notation(all[s.loop])), all[s.loop : s.loop+1]
}
