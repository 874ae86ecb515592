package funnel

import (
	"math"
	"strconv"

	"ringcube/internal/algebra/chain"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	funnelShare = 0.34 // of the width; the words have the rest
	spoutShare  = 0.1  // of the funnel's width
	floorHeight = 26   // of a group's line of words
	fallingCube = 62
	passedTint  = 0.42
	aheadTint   = 0.12
)

// widthAt returns the share of the funnel's width at a group, which goes by the number of digits in its order.
func widthAt(level int) float64 {
	digits := float64(chain.Modern.Order(level).BitLen()-1) / float64(chain.Modern.Order(0).BitLen()-1)
	return spoutShare + (1-spoutShare)*digits
}

// height returns how far the cube has fallen, in levels.
func (s *funnelScreen) height() float64 {
	line := s.player.Timeline()
	cursor := s.player.Cursor()
	if line.Plan.Levels == nil || int(cursor) == len(line.Moves) {
		return float64(chain.Modern.Level(s.player.Frame().State))
	}
	stage := line.SectionOf(int(cursor))
	first := line.Sections[stage].First
	return float64(stage) + (cursor-float64(first))/float64(line.SectionEnd(stage)-first)
}

func (s *funnelScreen) drawFunnel(r scene.Rect) {
	u := s.env.UI
	r.CutTop(fallingCube/2-floorHeight/2, 0)
	r.CutBottom(fallingCube/2-floorHeight/2, 0)
	funnel := r.CutLeft(funnelShare*r.W, widget.Pad).Inset(0, floorHeight/2)
	pitch := funnel.H / chain.Solved
	edge := func(level int, side float64) scene.Point {
		return scene.Pt(funnel.Centre().X+side*widthAt(level)*funnel.W/2, funnel.Y+pitch*float64(level))
	}
	height := s.height()
	for level := range chain.Solved {
		tint := aheadTint
		if height >= float64(level+1) {
			tint = passedTint
		}
		corners := [4]scene.Point{edge(level, -1), edge(level, 1), edge(level+1, 1), edge(level+1, -1)}
		u.Quad(corners, 0, u.Theme.Panel.Mix(u.Theme.Accent, tint))
	}
	for level := range chain.Solved + 1 {
		ink := u.Theme.Soft
		if level == int(height) {
			ink = u.Theme.Accent
		}
		u.Line(edge(level, -1), edge(level, 1), 2, ink)
		s.drawGroup(r.CutTop(floorHeight, 0), level, ink)
		if level < chain.Solved {
			s.drawStage(r.CutTop(pitch-floorHeight, 0), level, math.Floor(height) == float64(level))
		}
	}
	look := s.env.Look(s.player.Timeline().Colours)
	at := scene.Pt(funnel.Centre().X, funnel.Y+pitch*height)
	first := len(u.Shapes)
	view.NewSolid(scene.Around(at, fallingCube, fallingCube), view.Corner).Draw(&u.Scene, s.player.Frame(), &look)
	for i := range u.Shapes[first:] { // it is too small to be turned
		u.Shapes[first+i].Target = scene.Target{}
	}
}

func (s *funnelScreen) drawGroup(row scene.Rect, level int, ink scene.Colour) {
	u := s.env.UI
	name := chain.Modern.Name(level) + " = " + chain.Modern.Generators(level)
	order := text.Grouped(chain.Modern.Order(level))
	font := widget.Shrunken(widget.Strong, name+order, row.W-2*widget.Gap)
	u.LabelLeft(&row, name, font, ink)
	u.LabelRight(&row, order, font, ink)
}

// drawStage derives the number of cosets between a group and the next.
func (s *funnelScreen) drawStage(r scene.Rect, level int, current bool) {
	u := s.env.UI
	lines := []string{s.env.Result(text.Say("Stage %d: divide by %d, the number of cosets", level+1, cosetsAt(level)))}
	for _, f := range factors[level] {
		lines = append(lines, s.env.Result(text.Say(f.words, f.ways)))
	}
	r.CutLeft(widget.Pad, 0)
	r = scene.Around(r.Centre(), r.W, min(r.H, widget.SmallButton*float64(len(lines))))
	s.env.Part("stage"+strconv.Itoa(level+1), r) // not prose: a word of the lessons' format
	for i, line := range lines {
		font, ink := widget.Body, u.Theme.Soft
		if i == 0 {
			font = widget.LeadStrong
		}
		if i == 0 || current {
			ink = u.Theme.Text
		}
		u.Caption(line, r.Cell(0, 1, i, len(lines), 0), scene.Left, widget.Shrunken(font, line, r.W-1), ink)
	}
}
