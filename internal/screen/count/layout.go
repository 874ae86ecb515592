package count

import (
	"math/big"
	"slices"

	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const (
	exampleID widget.ID = "example"
	metricID  widget.ID = "metric" // by algebra.Metric
)

const allFaces = "U, R, F, D, L, B"

var examples = []struct {
	label text.Phrase
	document.Count
}{
	{"Pocket cube", document.Count{Generators: "R, U, F", Only: "corners"}},
	{"stage::Cross", document.Count{Generators: allFaces, Only: "cross"}},
	{"Edge orientation", document.Count{Generators: allFaces, Only: "eo"}},
	{"Half turns", document.Count{Generators: "U2, R2, F2, D2, L2, B2"}},
	{"Whole cube", document.Count{Generators: allFaces}},
}

var pocketGoal, _ = pattern.ParseOnly("corners")

func (s *countScreen) Draw(page scene.Rect) {
	u := s.env.UI
	row := u.Panel(page.CutTop(widget.PanelHeight(widget.ButtonRow), widget.Gap), "")
	for i, e := range examples {
		chosen := e.Generators == s.generators.Text && e.Only == s.only.Text
		if u.ButtonLeft(&row, widget.Labelled(exampleID, e.label, "").At(i).As(widget.Switch(chosen))) {
			e.Quarters = s.metric == algebra.QTM
			s.Restore(&e.Count)
		}
	}
	if s.puzzle != nil && panel.MetricButtons(u, &row, metricID, s.puzzle.generators, &s.metric) {
		s.wanted = true
	}
	s.Illustrate(page)
}

// Illustrate draws the puzzle beside its count.
func (s *countScreen) Illustrate(page scene.Rect) {
	const puzzleShare, secondsADepth = 0.44, 0.15
	u := s.env.UI
	if s.wanted {
		s.start()
	}
	if s.fault != nil {
		u.Paragraph(text.Sentence(s.fault.Error()), u.Panel(page, ""), scene.Left, widget.Lead, u.Theme.Bad)
	}
	if s.puzzle == nil {
		return
	}
	s.revealed.Goal = float64(len(s.census.Depths))
	s.revealed.Advance(s.env.Kit, secondsADepth)
	s.drawWayHome(page.CutBottom(widget.PanelHeight(panel.StripHeight), widget.Gap))
	defer s.env.Figure()()
	s.drawPuzzle(page.CutLeft(puzzleShare*page.W, widget.Gap))
	s.drawCensus(page)
}

func (s *countScreen) drawWayHome(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, "")
	if len(s.player.Timeline().Moves) == 0 {
		words := text.Say("When all are counted, a farthest position is shown here, with a shortest way home.")
		u.Caption(words, r, scene.Centre, widget.Body, u.Theme.Soft)
		return
	}
	buttons := r.CutRight(panel.TransportWidth(), widget.Pad)
	panel.Transport(u, scene.Around(buttons.Centre(), buttons.W, widget.ButtonRow), s.player)
	s.strip.Draw(s.env.Kit, r, s.player)
}

// depth returns how many steps the cube on show is from solved, or NoDepth before there is one.
func (s *countScreen) depth() int {
	line := s.player.Timeline()
	made := int(s.player.Cursor())
	switch {
	case !s.census.Complete || s.revealed.Moving():
		return panel.NoDepth
	case made == len(line.Moves):
		return 0
	}
	return len(line.Sections) - line.SectionOf(made)
}

func (s *countScreen) drawPuzzle(r scene.Rect) {
	const solidShare = 0.42
	u, p := s.env.UI, s.puzzle
	heading := text.Say("THE PUZZLE")
	switch depth := s.depth(); {
	case depth > 0 && depth == len(s.census.Depths)-1:
		heading = text.Say("A FARTHEST POSITION: %d STEPS FROM HOME", depth)
	case depth >= 0:
		heading = text.Say("%d STEPS FROM HOME", depth)
	}
	r = u.Panel(r, heading)
	frame := s.player.Frame()
	look := s.env.Look(s.player.Timeline().Colours)
	look.Pocket = p.goal.Pattern == pocketGoal.Pattern
	look.Ignore(algebra.All &^ p.goal.Shown())
	if matter := p.goal.Matter(); matter != p.goal.Fixed() && p.goal.UpTo == nil {
		// Stickers that may take each other's places are told only by whether they are in one.
		for _, home := range (matter &^ p.goal.Fixed()).List() {
			look.Fill[home] = u.Theme.Bands[0]
			if !p.goal.Places(home).Has(view.Nearest(frame.State.Where(home), frame)) {
				look.Fill[home] = panel.BadEdge
			}
		}
		key := text.Say("Magenta stickers are not yet where they may end; cyan ones are.")
		u.TextBottom(&r, key, scene.Centre, widget.Small, u.Theme.Soft)
	}
	view.NewPair(r.CutTop(solidShare*r.H, 0), view.Corner).Draw(&u.Scene, frame, &look)
	view.NewRings(r).Draw(&u.Scene, frame, &look)
}

func (s *countScreen) drawCensus(r scene.Rect) {
	const tallestRow = 44
	u, p := s.env.UI, s.puzzle
	r = u.Panel(r, text.Say("POSITIONS BY DEPTH, %v", generators.MetricName(p.generators, p.metric)))
	depths := s.census.Depths[:int(s.revealed.At)]
	counted := 0
	for _, n := range depths {
		counted += n
	}
	total := text.Say("%d of %v", counted, text.Grouped(p.size))
	if s.env.Cue.Veiled {
		total = text.Say("The count waits for your answer.")
	}
	font := widget.Shrunken(widget.Display, total, r.W-widget.Hair)
	u.Caption(total, r.CutTop(widget.Display.Leading(), 0), scene.Left, font, u.Theme.Accent)
	share, _ := new(big.Rat).SetFrac(big.NewInt(int64(counted)), p.size).Float64()
	u.Meter(r.CutTop(widget.Gap, widget.Gap), share)
	u.TextBottom(&r, s.env.Result(s.verdict()), scene.Left, widget.Lead, u.Theme.Text)
	r.H = min(r.H-widget.Gap, tallestRow*float64(len(s.census.Depths)))
	r.H *= float64(len(depths)) / float64(len(s.census.Depths))
	s.env.Part("bars", r)
	panel.DrawDepths(u, r, depths, widget.Body, s.depth())
}

func (s *countScreen) verdict() string {
	depths := s.census.Depths
	deepest := len(depths) - 1
	switch {
	case s.counting.Active() || s.revealed.Moving():
		return text.Say("Finding all that is one step further: depth %d.", int(s.revealed.At))
	case s.census.Complete:
		commonest := slices.Index(depths, slices.Max(depths))
		return text.Say("Every position has been found, and none is more than %d steps from home. "+
			"So that is this puzzle's God's number. The commonest distance is %d.", deepest, commonest)
	case s.census.Full:
		return text.Say("Counting stops after depth %d, as the next does not fit in %d MB. "+
			"This puzzle's God's number is larger than that, and takes more than counting.", deepest, memory)
	}
	return text.Say("Stopped after depth %d.", deepest)
}
