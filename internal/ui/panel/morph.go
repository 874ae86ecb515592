package panel

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// A Morph is the rings' panel when it shows the cube unfolding into them.
type Morph struct {
	Glide     // the slider, from view.AsCube to view.AsRings
	Band  int // the ring that is followed, by view.RingIndex, or NoBand

	on   bool
	view view.Morph
}

// NoBand is the Band of a morph that follows no ring.
const NoBand = -1

// The controls of the morph.
const (
	BandID        widget.ID = "morph.band" // by view.RingIndex
	MorphSliderID widget.ID = "morph.slider"
	MorphToID     widget.ID = "morph.to"
)

const (
	morphControlsWidth = 460
)

var bands = algebra.MustParse("U E D R M L F S B")

// ShowMorph gives the morph all the room.
func (v *Views) ShowMorph() {
	v.Morph.on = true
	v.enlarged = v.paneNamed(view.RingsTarget)
}

// PlayMorph unfolds the cube into the net, and that into the rings.
func (v *Views) PlayMorph() {
	v.ShowMorph()
	v.Morph.At = view.AsCube
	v.Morph.Goal = view.AsRings
}

func (v *Views) toggleMorph() {
	if v.Morph.on {
		v.Unenlarge()
	} else {
		v.PlayMorph()
	}
}

func (v *Views) drawMorph(p *pane, picture scene.Rect, frame cube.Frame) {
	u, m := v.kit.UI, &v.Morph
	const secondsAStage = 2.2
	m.Advance(v.kit, secondsAStage)
	if m.At < view.AsNet {
		u.Area(picture, orbitID.At(p.index))
	}
	picture.CutTop(widget.TextRow, 0)
	controls := picture.CutBottom(morphRows(u)*u.SmallButton, 0)
	controls.Y -= widget.Tight
	m.view = view.NewMorph(picture.Inset(widget.Gap, widget.Pad), v.camera, m.At)
	m.view.Band = m.Band
	p.view, p.fitted = &m.view, fitting{}

	look := v.look // the morph dims its own copy
	outer := u.Clip(p.panel)
	m.view.Draw(&u.Scene, frame, &look)
	u.Unclip(outer)
	m.drawControls(u, controls)
}

// morphRows are the bands, the slider, and its three stops. Nine bands do not fit a phone.
func morphRows(u *widget.UI) float64 {
	if u.Compact {
		return 2
	}
	return 3
}

func (m *Morph) drawControls(u *widget.UI, r scene.Rect) {
	defer u.MarkFigure(u.MarkFigure(false))
	r = scene.Around(r.Centre(), min(r.W-2*widget.Pad, morphControlsWidth), r.H)
	if !u.Compact {
		m.drawBands(u, r.CutTop(widget.SmallButton, 0))
	}
	track := r.CutTop(u.SmallButton, 0).Inset(widget.Wide, 0)
	if at, held := u.Slider(track, MorphSliderID, m.At/view.AsRings, u.Theme.Accent); held {
		m.Set(at * view.AsRings)
	}
	for stage, name := range [...]text.Phrase{view.AsCube: "Cube", view.AsNet: "Net", view.AsRings: "Rings"} {
		at := scene.Pt(track.X+track.W*float64(stage)/view.AsRings, r.Centre().Y)
		button := widget.Control{ID: MorphToID, Index: stage, Label: text.Say(name), Style: widget.Bare}
		if u.Button(scene.Around(at, button.WidthAt(r.H), r.H), button) {
			m.Goal = float64(stage)
		}
	}
}

func (m *Morph) drawBands(u *widget.UI, r scene.Rect) {
	u.LabelLeft(&r, text.Say("Follow a layer"), widget.Small, u.Theme.Soft)
	for i, layer := range bands {
		ring := BandOf(layer)
		button := widget.Control{
			ID: BandID, Index: ring, Label: layer.String(), Style: widget.Switch(ring == m.Band),
			Tip: text.Say("Follow this layer's twelve stickers"),
		}
		if !u.Button(r.Cell(i, len(bands), 0, 1, widget.Hair), button) {
			continue
		}
		if ring == m.Band {
			ring = NoBand
		}
		m.Band = ring
	}
}

// BandOf returns the ring of a move that turns one layer, and otherwise NoBand.
func BandOf(m cube.Move) int {
	if axis, lo, hi := m.Layers(); lo == hi {
		return view.RingIndex(axis, lo)
	}
	return NoBand
}
