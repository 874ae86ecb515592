package graph

import (
	"math"
	"strings"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the picture.
const (
	exampleID widget.ID = "example"
	fitID     widget.ID = "fit"
	nodeID    widget.ID = "node"
	groundID  widget.ID = "ground" // between the nodes
)

var examples = []struct {
	label      text.Phrase
	generators string
	subgroup   string // that is named in it, if one was in the group before
}{
	{"⟨U, D⟩", "U, D", "U"},
	{"⟨R2, U2⟩", "R2, U2", "R2"},
	{"Slices", "R L', U D', F B'", "R L', U D'"},
	{"⟨R2, U2, F2⟩", "R2, U2, F2", "R2, U2"},
	{"⟨R, U⟩", "R, U", ""},
}

const (
	fittedShare  = 0.98 // of the picture, that the whole graph takes
	greatestZoom = 60
	zoomANotch   = 1.25
	zoomAPress   = 1.6
)

// A viewport is the part of the layout that is in sight.
type viewport struct {
	zoom    float64
	pan     scene.Point // in the layout's units
	panFrom scene.Point // when the drag began
}

func (v *viewport) fit() { *v = viewport{zoom: 1} }

func (v *viewport) limit() {
	v.zoom = min(max(v.zoom, 1), greatestZoom)
	v.pan = scene.Pt(min(max(v.pan.X, -1), 1), min(max(v.pan.Y, -1), 1))
}

// scale returns the page's units to one of the layout's, which runs from -1 to 1.
func (v *viewport) scale(r scene.Rect) float64 { return v.zoom * fittedShare * min(r.W, r.H) / 2 }

// zoomAbout magnifies the picture in r, so that what is at a point stays there.
func (v *viewport) zoomAbout(at scene.Point, r scene.Rect, factor float64) {
	before := v.scale(r)
	v.zoom *= factor
	v.limit()
	v.pan = v.pan.Add(at.Sub(r.Centre()).Mul(1/v.scale(r) - 1/before))
}

// drawPicture draws the graph or the table. A plain graph offers no search.
func (s *graphScreen) drawPicture(r scene.Rect, plain bool) {
	u, w := s.env.UI, s.walk
	defer s.env.Figure()()
	cosets := s.sorter.of(w.model)
	s.sorter.drawAccount(&r, w.model)
	if s.asTable && w.hasTable() {
		name := text.Say("The group ⟨%.40s⟩", strings.Trim(w.typed, " ⟨⟩<>"))
		u.Caption(name, r.CutTop(widget.TextRow, widget.Hair), scene.Centre, widget.Strong, u.Theme.Text)
		s.drawTable(r, cosets)
		return
	}
	bottom := r.CutBottom(widget.TextRow, widget.Tight)
	s.handlePointer(r)
	if cosets != nil && !s.env.Cue.Veiled {
		s.sorter.collapse.Advance(s.env.Kit, collapseSeconds)
	}
	c := newCanvas(u, w, r, &s.viewport, cosets, player.Ease(s.sorter.collapse.At))
	c.onlySubgroup = s.env.Cue.Veiled || s.env.Cue.Part == "subgroup"
	c.plain = plain
	c.draw()
	u.LabelRight(&bottom, c.note(), widget.Small, u.Theme.Soft)
	s.env.Part("generators", bottom)
	drawChips(u, bottom, len(w.generators), func(i int) chip {
		return chip{"— " + w.stepName(subgroup.Step{Generator: i, Power: 1}), u.Theme.Cycle(i)}
	})
}

func (s *graphScreen) drawCosetTools(row scene.Rect) {
	u := s.env.UI
	tip := text.Phrase("The multiplication table")
	if !s.walk.hasTable() {
		tip = "Only a group of up to 24 has a table that can be read"
	}
	table := widget.Labelled(tableID, "Table", tip).If(s.walk.hasTable())
	u.Toggle(row.CutRight(table.WidthAt(row.H), widget.Tight), table, &s.asTable)
	s.sorter.drawCollapse(&row, s.walk.model, !s.asTable || !s.walk.hasTable())
	u.LabelLeft(&row, text.Say("Cosets of"), widget.Small, u.Theme.Soft)
	if u.Field(row, &s.sorter.Field) {
		u.Blur()
	}
}

// zoomID is that of the buttons for a pointer with no wheel.
const zoomID widget.ID = "zoom"

var zoomTips = [...]text.Phrase{"Zoom in", "Zoom out"}

func (s *graphScreen) drawExamples(r scene.Rect) {
	u := s.env.UI
	fit := widget.Labelled(fitID, "Fit", "Undo the zoom (wheel) and the pan (drag)").As(widget.Bare)
	if u.ButtonRight(&r, fit) {
		s.viewport.fit()
	}
	for i, icon := range []widget.Icon{widget.Plus, widget.Minus} {
		zoom := widget.Control{ID: zoomID, Index: i, Icon: icon, Style: widget.Bare, Tip: text.Say(zoomTips[i])}
		if u.ButtonRight(&r, zoom) {
			s.viewport.zoom *= math.Pow(zoomAPress, float64(1-2*i))
			s.viewport.limit()
		}
	}
	for i, example := range examples {
		button := widget.Labelled(exampleID, example.label, "").At(i)
		chosen := s.field.Text == example.generators
		if u.ButtonLeft(&r, button.As(widget.Switch(chosen))) {
			s.field.Set(example.generators)
			if s.sorter.Text != "" {
				s.sorter.Set(example.subgroup)
			}
			s.buildTyped()
		}
	}
}

// handlePointer zooms, pans and picks nodes.
func (s *graphScreen) handlePointer(r scene.Rect) {
	u, v := s.env.UI, &s.viewport
	onGraph := func(t scene.Target) bool { return groundID.Has(t) || nodeID.Has(t) }
	e := u.Event
	switch {
	case e.Kind == widget.Scroll && onGraph(u.Hot):
		v.zoomAbout(e.At, r, math.Pow(zoomANotch, -e.Wheel))
	case e.Kind == widget.Press:
		v.panFrom = v.pan
	case onGraph(u.Held) && u.Dragged:
		v.pan = v.panFrom.Add(e.At.Sub(u.Pressed.At).Mul(1 / v.scale(r)))
		u.Cursor = widget.Grabbing
	case nodeID.Has(u.Hot) && u.Hot.Index < len(s.walk.Nodes) && u.Clicked(u.Hot):
		if e.Button == widget.RightButton || e.Shift || s.aiming {
			s.aiming = false
			s.walk.aimAt(u.Hot.Index)
		} else {
			s.walk.visit(u.Hot.Index)
		}
	}
	v.limit()
}
