package screen

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// FieldKeys are those that go to a screen's main field. They are the first binding of [Env.CommonKeys].
var FieldKeys = []widget.Chord{"/", "Ctrl+L"}

func (h *Host) commonKeys() widget.Chapter {
	return widget.Chapter{Title: "ANYWHERE", Claim: h.Claim, Bindings: append([]widget.Binding{
		widget.Bind("Type moves, colours or a link", func() { h.focusEntry() }, FieldKeys...),
		widget.Bind("Paste into the field; or drop a file", h.Paste, "Ctrl+V"),
		widget.Bind("Stop, close or let go", h.escape, "Esc"),
		widget.BindEach("Go from control to control; Enter presses it", nil, "Tab"),
	}, h.MoreKeys...)}
}

// Entry returns the field that takes moves and stickers, first showing a screen that has one if need be.
func (h *Host) Entry() *panel.Entry {
	if h.shownEntry() == nil {
		h.ShowTypist()
	}
	return h.shownEntry()
}

func (h *Host) shownEntry() *panel.Entry {
	if typist, ok := h.Shown.(Typist); ok {
		return typist.Entry()
	}
	return nil
}

func (h *Host) focusEntry() *widget.Editor {
	h.Env.Classroom = false
	entry := h.Entry()
	if entry == nil {
		return &widget.Editor{} // a screen run by itself may have none
	}
	if u := h.Env.UI; !u.Focused(entry.ID) {
		u.Edit(&entry.Field)
	}
	return &entry.Editor
}

// Paste goes to the field with the focus, or else the main one.
func (h *Host) Paste() {
	if field := h.Env.UI.Editing; field != nil {
		h.Env.Paste(func() *widget.Editor { return field })
	} else {
		h.Env.Paste(h.focusEntry)
	}
}

// escape ends the most recent thing that can be ended.
func (h *Host) escape() {
	env := h.Env
	if env.UI.Focus != (scene.Target{}) {
		env.UI.Blur()
		return
	}
	if escaper, ok := h.Shown.(Escaper); ok && escaper.Escape() {
		return
	}
	if env.Classroom {
		env.Classroom = false
		return
	}
	env.Notices.Dismiss()
}
