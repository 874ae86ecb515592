package app

import (
	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// The three views, in the order in which they claim the large panel.
const (
	ringsPane = iota
	cubePane
	netPane
	panes
	noPane = -1
)

var paneNames = [panes]struct{ heading, target, show string }{
	{"NINE RINGS", view.RingsTarget, "+ Rings"},
	{"CUBE", view.CubeTarget, "+ Cube"},
	{"NET", view.NetTarget, "+ Net"},
}

// stage is the part of the screen that shows the cube.
type stage struct {
	hidden                      [panes]bool
	enlarged                    int
	numbers, cycles, trails     bool
	focus, focusPlain, recolour bool // on the stage of a solution
	stepScroll                  widget.Scroller
	morph                       morph
	camera                      view.Camera

	views struct {
		rings view.Rings
		solid view.Solid
		net   view.Net
		morph view.Morph
	}
	look    view.Look
	pointer pointer
}

func newStage() stage {
	return stage{enlarged: noPane, trails: true, focus: true, camera: view.Corner, morph: morph{band: -1}}
}

func (s *stage) view(pane int) view.View {
	if pane == ringsPane && s.morph.on {
		return &s.views.morph
	}
	return [panes]view.View{&s.views.rings, &s.views.solid, &s.views.net}[pane]
}

func (s *stage) place(pane int, r scene.Rect) {
	switch pane {
	case ringsPane:
		s.views.rings = view.NewRings(r.Inset(12, 12))
		r.CutBottom(morphControlsHeight, 0)
		s.views.morph = view.NewMorph(r.Inset(12, 16), s.camera, s.morph.at)
		s.views.morph.Band = s.morph.band
	case cubePane:
		s.views.solid = view.NewSolid(r.Inset(10, 10), s.camera)
	case netPane:
		r.CutTop(18, 0)
		s.views.net = view.NewNet(r.Inset(14, 12))
	}
}

// arrange gives the first view shown a large panel, and stacks the others to its left.
func (s *stage) arrange(r scene.Rect) (rects [panes]scene.Rect, hero, shown int) {
	var order [panes]int
	for pane, hidden := range s.hidden {
		if pane == s.enlarged || s.enlarged == noPane && !hidden {
			order[shown] = pane
			shown++
		}
	}
	if shown > 1 {
		width := 0.37 * r.W
		if shown == 2 {
			width = 0.45 * r.W
		}
		column := r.CutLeft(max(width, min(r.W-1.25*r.H, r.W/2)), widget.Gap)
		for i, pane := range order[1:shown] {
			rects[pane] = column.Cell(0, 1, i, shown-1, widget.Gap)
		}
	}
	rects[order[0]] = r
	return rects, order[0], shown
}

func (a *App) drawStage(r scene.Rect) {
	u, s := &a.ui, &a.stage
	a.handlePointer()
	frame := a.player.Frame()
	a.dress(frame)
	rects, hero, shown := s.arrange(r)
	for pane, r := range rects {
		if r.Empty() {
			continue
		}
		heading, morphing := paneNames[pane].heading, pane == ringsPane && s.morph.on
		if morphing {
			heading = "FROM CUBE TO RINGS"
			if s.morph.glide(u); a.choices.ReducedMotion {
				s.morph.at = s.morph.goal
			}
		}
		inside := u.Panel(r, heading)
		if pane == cubePane || morphing && s.morph.at < view.AsNet {
			u.Box(r, 0, scene.Colour{}).Target = orbitTarget
		}
		s.place(pane, r)
		outer := u.Clip(r)
		look := s.look // the morph dims its own
		s.view(pane).Draw(&u.Scene, frame, &s.look)
		s.look = look
		if u.Unclip(outer); morphing {
			a.morphControls(scene.Rect{X: r.X, Y: r.Bottom() - morphControlsHeight - 6, W: r.W, H: morphControlsHeight})
		}
		a.paneButtons(pane, r, shown)
		if pane == hero {
			if !a.presenting() {
				a.switches(inside)
			}
			a.readouts(inside, frame)
		}
		if pane == cubePane && s.camera != view.Corner {
			corner := inside.CutBottom(26, 0)
			if u.Button(corner.CutRight(78, 0), widget.Control{Label: "Upright", Style: widget.Muted, Tip: "See U, F and R again"}) {
				s.camera = view.Corner
			}
		}
	}
}

func (a *App) paneButtons(pane int, r scene.Rect, shown int) {
	u, s := &a.ui, &a.stage
	r = r.Inset(8, 8)
	row := r.CutTop(26, 0)
	size := widget.Control{Target: scene.Target{Name: "enlarge", Index: pane}, Style: widget.Bare, Icon: widget.Enlarge, Tip: "Enlarge this view"}
	if a.tab != playTab {
		return
	}
	if s.enlarged == pane {
		size.Icon, size.Tip = widget.Shrink, "Show the other views again (Esc)"
		if u.Button(row.CutRight(26, 2), size) {
			s.enlarged = noPane
		}
		return
	}
	if shown > 1 {
		hide := widget.Control{Target: scene.Target{Name: "hide", Index: pane}, Style: widget.Bare, Icon: widget.Minus, Tip: "Hide this view"}
		s.hidden[pane] = u.Button(row.CutRight(26, 2), hide)
		if u.Button(row.CutRight(26, 2), size) {
			s.enlarged = pane
		}
	}
}

// switches lists what the views can show, and the views that are hidden.
func (a *App) switches(r scene.Rect) {
	u, s := &a.ui, &a.stage
	r.W += 6
	column := r.CutRight(78, 0)
	column.CutTop(6, 0)
	left := scene.Rect{X: r.X - 4, Y: column.Y, W: 78, H: r.H}
	_, _, _, descending := descentAt(a.player)
	for _, sw := range [...]struct {
		label, tip string
		on         *bool
		shown      bool
		column     *scene.Rect
	}{
		{"Numbers", "Name each sticker after its home (N)", &s.numbers, true, &column},
		{"Cycles", "Draw the turn's cycles as arrows (C)", &s.cycles, true, &column},
		{"Trails", "Leave a trail behind moving stickers (T)", &s.trails, true, &column},
		{"Focus", "Dim what does not matter yet (O)", a.focus(), descending || stepAt(a.player) != nil, &left},
		{"Recolour", "Colour the stickers by what this stage cares about (G)", &s.recolour, descending, &left},
	} {
		if sw.shown && u.Button(sw.column.CutTop(26, 5), widget.Control{Label: sw.label, Tip: sw.tip, Style: widget.Switch(*sw.on)}) {
			*sw.on = !*sw.on
		}
	}
	morph := widget.Control{Label: "Morph", Style: widget.Switch(s.morph.on), Tip: "Unfold the cube into the net and the rings (H)"}
	if a.tab == playTab && u.Button(left.CutTop(26, 5), morph) {
		a.toggleMorph()
	}
	for pane, hidden := range s.hidden {
		if hidden && a.tab == playTab && u.Button(left.CutTop(26, 5), widget.Control{Label: paneNames[pane].show, Style: widget.Muted, Tip: "Show this view again"}) {
			s.hidden[pane], s.enlarged = false, noPane
		}
	}
}

// dress decides how the frame looks in all three views.
func (a *App) dress(f cube.Frame) {
	s := &a.stage
	s.look = view.NewLook(a.ui.Theme, a.palette(a.player.Timeline().Colours))
	s.look.Numbers, s.look.Trails, s.look.Catchable = s.numbers, s.trails, !a.player.Hurried()
	if s.focus {
		a.focusOnStep(&s.look)
	}
	a.focusOnGroup(&s.look, f)
	s.pointer.light(&s.look, f)
	m, _ := a.turnInFocus(f)
	if facts, hot := a.turnFacts(m), a.ui.Hot; hot.Name == cycleTarget && hot.Index < len(facts.rows) {
		s.look.Cycles = facts.rows[hot.Index].arrows
	} else if s.cycles {
		s.look.Cycles, s.look.CyclesOf = facts.arrows, m
	}
}
