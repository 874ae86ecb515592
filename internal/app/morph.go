package app

import (
	"math"
	"time"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// morph is the rings' panel when it shows the cube unfolding into them.
type morph struct {
	on       bool
	at, goal float64 // the slider, from view.AsCube to view.AsRings, and where it is gliding to
	moved    time.Time
	band     int // by view.RingIndex, or -1
}

const morphControlsHeight = 72

func (a *App) toggleMorph() {
	s := &a.stage
	if s.morph.on = !s.morph.on; s.morph.on {
		s.enlarged, s.morph.at, s.morph.goal = ringsPane, view.AsCube, view.AsRings
	} else {
		s.enlarged = noPane
	}
}

func (m *morph) glide(u *widget.UI) {
	const secondsAStage = 2.2
	if m.at == m.goal {
		m.moved = time.Time{}
		return
	}
	if !m.moved.IsZero() {
		step := u.Now.Sub(m.moved).Seconds() / secondsAStage
		if m.at += math.Copysign(step, m.goal-m.at); math.Abs(m.goal-m.at) <= step {
			m.at = m.goal
		}
	}
	m.moved = u.Now
	u.Wake(u.Now)
}

func (a *App) morphControls(r scene.Rect) {
	u, m := &a.ui, &a.stage.morph
	r = scene.Around(r.Centre(), min(r.W-260, 460), r.H)
	bands := r.CutTop(24, 2)
	u.Caption("Band", bands.CutLeft(36, 4), scene.Left, widget.Small, u.Theme.Soft)
	for i := range 9 {
		ring := [9]int{5, 4, 3, 2, 1, 0, 8, 7, 6}[i] // U E D, R M L, F S B
		button := widget.Control{Target: scene.Target{Name: "band", Index: ring}, Label: view.RingTurn(ring).String(), Style: widget.Switch(ring == m.band), Tip: "Follow this layer's twelve stickers"}
		if u.Button(bands.Cell(i, 9, 0, 1, 3), button) {
			if ring == m.band {
				ring = -1
			}
			m.band = ring
		}
	}
	track := r.CutTop(24, 0).Inset(26, 0)
	if at, held := u.Slider(track, widget.Named("morph"), m.at/view.AsRings, u.Theme.Accent); held {
		m.at, m.goal = at*view.AsRings, at*view.AsRings
	}
	for stage, name := range [...]string{"Cube", "Net", "Rings"} {
		at := scene.Pt(track.X+track.W*float64(stage)/view.AsRings, r.Y+11)
		if u.Button(scene.Around(at, 52, 22), widget.Control{Target: scene.Target{Name: "morph to", Index: stage}, Label: name, Style: widget.Bare}) {
			m.goal = float64(stage)
		}
	}
}
