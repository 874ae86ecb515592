package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const guidePace = 0.8 // seconds a move

// The layout of the guide.
const (
	instructionShare = 0.45 // of the page's width
	flatViewsShare   = 0.36 // of the height of the instruction's column

	stripHeight = panel.StripHeight + widget.Tight // the moves are larger than elsewhere
)

// guideCamera shows three faces, so that any move's arrow is in sight.
var guideCamera = view.Camera{Yaw: 0.5, Pitch: 0.48}

// A guide walks the user through a solution on their real cube, a move at a time.
type guide struct {
	player *player.Player
	strip  panel.Strip
	scroll widget.Scroller
}

func newGuide(line *player.Timeline) *guide {
	g := &guide{player: player.New(line), strip: panel.Strip{ID: panel.ChipID, Ahead: true}}
	g.player.Pace = guidePace
	return g
}

// done returns how many moves the user has made.
func (g *guide) done() int { return int(g.player.Cursor()) }

func (g *guide) finished() bool { return g.done() == len(g.player.Timeline().Moves) }

func (g *guide) keys() widget.Chapter {
	return widget.Chapter{Title: "FOLLOW ALONG", Bindings: []widget.Binding{
		widget.Bind("I have made the move: show the next", func() { g.player.Step(1) }, "Space", "→", "Enter"),
		widget.Bind("One move back", func() { g.player.Step(-1) }, "←", "Backspace"),
		widget.Bind("Back to the first move", func() { g.player.Seek(0) }, "Home"),
	}}
}

// look marks the pieces being placed but dims no others, since the picture is for comparing with the real cube.
func (g *guide) look(k *panel.Kit) view.Look {
	line := g.player.Timeline()
	look := k.Look(line.Colours)
	look.Trails = true
	if step := line.StepAt(g.done()); step != nil {
		for _, home := range step.Placing.List() {
			look.Marks[home] = view.Mate
		}
	}
	return look
}

func (s *myCubeScreen) drawGuide(page scene.Rect) {
	u, g := s.env.UI, s.guide
	if len(g.player.Timeline().Moves) > 0 {
		strip := page.CutBottom(widget.PanelHeight(stripHeight), widget.Gap)
		g.strip.Draw(s.env.Kit, u.Panel(strip, ""), g.player)
	}
	column := page.CutRight(instructionShare*page.W, widget.Gap)
	g.drawFlatViews(s.env.Kit, column.CutBottom(flatViewsShare*column.H, widget.Gap))
	g.drawCube(s.env.Kit, page)
	s.drawInstruction(column) // last, since its buttons may end the guide
}

func (g *guide) drawFlatViews(k *panel.Kit, r scene.Rect) {
	u := k.UI
	look := g.look(k)
	drawNet(u, r.Cell(0, 2, 0, 1, widget.Gap), g.player.Frame(), &look)
	drawRings(u, r.Cell(1, 2, 0, 1, widget.Gap), text.Say("RINGS"), g.player.Frame(), &look)
}

// drawCube draws the cube as it should be now, with an arrow for the next move while it is at rest.
func (g *guide) drawCube(k *panel.Kit, r scene.Rect) {
	u := k.UI
	r = u.Panel(r, text.Say("YOUR CUBE SHOULD LOOK LIKE THIS"))
	grip := r.CutBottom(widget.ButtonRow, 0)
	g.drawCentre(k, grip.Cell(0, 2, 0, 1, 2*widget.Pad), scene.Right, cube.U, "%v centre on top")
	g.drawCentre(k, grip.Cell(1, 2, 0, 1, 2*widget.Pad), scene.Left, cube.F, "%v centre facing you")

	look := g.look(k)
	frame := g.player.Frame()
	atRest := !g.player.Moving() && frame.Move == cube.Move{}
	if atRest && !g.finished() {
		look.Arrow = g.player.Timeline().Moves[g.done()]
	}
	view.NewPair(r, guideCamera).Draw(&u.Scene, frame, &look)
}

// drawCentre reminds the user which centre is on a face.
func (g *guide) drawCentre(k *panel.Kit, r scene.Rect, align scene.Align, f cube.Face, where text.Phrase) {
	u := k.UI
	font := widget.LeadStrong
	colour := g.player.Timeline().ColourAt(g.done(), f)
	words := text.Say(where, k.Scheme.Names[colour])
	side := font.Size // of the patch of colour
	spare := max(r.W-side-widget.Gap-font.Width(words), 0)
	r.X += spare * float64(align)
	patch := scene.Around(r.CutLeft(side, widget.Gap).Centre(), side, side)
	u.Box(patch, widget.SmallRadius, u.Theme.Stickers[colour])
	u.Caption(words, r, scene.Left, font, u.Theme.Text)
}
