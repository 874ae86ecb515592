package panel

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The switches under the last view.
const (
	NumbersID  widget.ID = "switch.numbers"
	CyclesID   widget.ID = "switch.cycles"
	TrailsID   widget.ID = "switch.trails"
	FocusID    widget.ID = "switch.focus"
	RecolourID widget.ID = "switch.recolour"
	MorphID    widget.ID = "switch.morph"
	UnpinID    widget.ID = "switch.unpin"
)

// ListSwitches returns the ways to change what the views show, and the views that are hidden.
func (v *Views) ListSwitches() []widget.Action {
	list := v.switches[:0]
	add := func(id widget.ID, label, tip text.Phrase, on bool, press func()) {
		list = append(list, widget.Action{Control: widget.Labelled(id, label, tip).As(widget.Switch(on)), Do: press})
	}
	toggle := func(id widget.ID, label, tip text.Phrase, on *bool) {
		add(id, label, tip, *on, func() { *on = !*on })
	}
	s := v.Switches
	if v.pointer.pinned.set {
		add(UnpinID, "Unpin", "Stop following this sticker (P)", true, func() { v.pointer.pin(v.pointer.pinned) })
	}
	_, descending := v.Player.CurrentDescent()
	if descending || v.Player.CurrentStep() != nil {
		toggle(FocusID, "Focus", "Dim what does not matter yet (O)", v.focus())
	}
	if descending {
		toggle(RecolourID, "Recolour", "Colour the stickers by what this stage cares about (G)", &v.Emphasis.Recolour)
	}
	toggle(NumbersID, "Numbers", "Name each sticker after its home (N)", &s.Numbers)
	add(CyclesID, "Cycles", "In a slow or paused turn, fade the still stickers and colour each cycle (C)",
		!s.TrueColours, func() { s.TrueColours = !s.TrueColours })
	toggle(TrailsID, "Trails", "Leave a trail behind fast stickers (T)", &s.Trails)
	if v.Arrangeable {
		add(MorphID, "Morph", "Unfold the cube into the net and the rings (H)", v.Morph.on, v.toggleMorph)
		list = v.appendHidden(list)
	}
	v.switches = list
	return list
}

func (v *Views) appendHidden(list []widget.Action) []widget.Action {
	for i := range v.panes {
		p := &v.panes[i]
		if !v.hidden(p) {
			continue
		}
		show := widget.Control{
			ID: ShowID, Index: i, Label: text.Say("+ %v", p.Title), Style: widget.Muted,
			Tip: text.Say("Show this view again"),
		}
		list = append(list, widget.Action{Control: show, Do: func() {
			v.setHidden(p, false)
			v.Unenlarge()
		}})
	}
	return list
}

// drawSwitches draws them from the bottom right of a panel, and cuts off their row.
// Any that need another lie over the picture's corner, so that it does not change size as they come and go.
func (v *Views) drawSwitches(panel *scene.Rect) {
	if v.Arrangeable && v.kit.Classroom || v.kit.UI.Compact {
		return
	}
	panel.CutBottom(widget.Gap, 0)
	first := panel.CutBottom(widget.SmallButton, 0).Inset(widget.Gap, 0)
	row := first
	for _, s := range slices.Backward(v.ListSwitches()) {
		if s.WidthAt(row.H) > row.W {
			first.Y -= widget.SmallButton + widget.Tight
			row = first
		}
		if v.kit.UI.ButtonRight(&row, s.Control) {
			s.Do()
		}
	}
}

// LookKeys are the ways to change how the cube is shown.
func (v *Views) LookKeys() widget.Chapter {
	flip := func(key int) {
		s := v.Switches
		on := []*bool{&s.Numbers, &s.TrueColours, &s.Trails, v.focus(), &v.Emphasis.Recolour}[key]
		*on = !*on
	}
	pin := widget.Bind("Pin that sticker and follow it", func() { v.pointer.pin(v.pointer.hovered) }, "p")
	pin.Gestures = []text.Phrase{"Ctrl+click"}
	return widget.Chapter{Title: "LOOK", Bindings: []widget.Binding{
		widget.Gesture("Find a sticker or a wheel in every view", "Point"),
		pin,
		widget.Gesture("See it from another side", "Drag beside the cube"),
		widget.BindEach("Numbers, cycles, trails, focus, recolour", flip, "n", "c", "t", "o", "g"),
		widget.Bind("The morph from cube to net to rings", v.toggleMorph, "h"),
	}}
}
