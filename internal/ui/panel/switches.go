package panel

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The switches beside the large view.
const (
	NumbersID  widget.ID = "switch.numbers"
	CyclesID   widget.ID = "switch.cycles"
	TrailsID   widget.ID = "switch.trails"
	FocusID    widget.ID = "switch.focus"
	RecolourID widget.ID = "switch.recolour"
	MorphID    widget.ID = "switch.morph"
)

// drawSwitches lists what the views can show, and the views that are hidden.
func (v *Views) drawSwitches(r scene.Rect) {
	u := v.kit.UI
	r = r.Inset(-widget.Tight, widget.Tight)
	width := widget.Widest(widget.Small, "Numbers", "Cycles", "Trails", "Focus", "Recolour", "Morph") + 2*widget.Gap
	right := r.CutRight(width, 0)
	left := r.CutLeft(width, 0)
	toggle := func(column *scene.Rect, id widget.ID, label, tip text.Phrase, on *bool) {
		u.Toggle(column.CutTop(widget.SmallButton, widget.Tight), widget.Labelled(id, label, tip), on)
	}
	toggle(&right, NumbersID, "Numbers", "Name each sticker after its home (N)", &v.Switches.Numbers)
	toggle(&right, CyclesID, "Cycles", "Draw the turn's cycles as arrows (C)", &v.Switches.Cycles)
	toggle(&right, TrailsID, "Trails", "Leave a trail behind moving stickers (T)", &v.Switches.Trails)
	_, descending := v.Player.CurrentDescent()
	if descending || v.Player.CurrentStep() != nil {
		toggle(&left, FocusID, "Focus", "Dim what does not matter yet (O)", v.focus())
	}
	if descending {
		const tip text.Phrase = "Colour the stickers by what this stage cares about (G)"
		toggle(&left, RecolourID, "Recolour", tip, &v.Emphasis.Recolour)
	}
	if !v.Arrangeable {
		return
	}
	morph := v.Morph.on
	toggle(&left, MorphID, "Morph", "Unfold the cube into the net and the rings (H)", &morph)
	if morph != v.Morph.on {
		v.toggleMorph()
	}
	for i := range v.panes {
		p := &v.panes[i]
		if !v.hidden(p) {
			continue
		}
		show := widget.Control{
			ID: ShowID, Index: i, Label: text.Say("+ %v", p.Title), Style: widget.Muted,
			Tip: text.Say("Show this view again"),
		}
		if u.Button(left.CutTop(widget.SmallButton, widget.Tight), show) {
			v.setHidden(p, false)
			v.enlarged = nil
		}
	}
}

// LookKeys are the ways to change how the cube is shown.
func (v *Views) LookKeys() widget.Chapter {
	flip := func(key int) {
		s := v.Switches
		on := []*bool{&s.Numbers, &s.Cycles, &s.Trails, v.focus(), &v.Emphasis.Recolour}[key]
		*on = !*on
	}
	pin := widget.Bind("Pin that sticker and follow it", func() { v.pointer.pin(v.pointer.hovered) }, "p")
	pin.Gestures = []text.Phrase{"Ctrl+click"}
	return widget.Chapter{Title: "LOOK", Bindings: []widget.Binding{
		widget.Gesture("Light a sticker, its piece and its rings", "Point"),
		pin,
		widget.Gesture("See it from another side", "Drag beside the cube"),
		widget.BindEach("Numbers, cycles, trails, focus, recolour", flip, "n", "c", "t", "o", "g"),
		widget.Bind("The morph from cube to net to rings", v.toggleMorph, "h"),
	}}
}
