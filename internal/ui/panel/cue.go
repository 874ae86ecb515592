package panel

import (
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// A Cue is what a lesson asks of the figure beside its text. It is zero on every other screen.
type Cue struct {
	Places algebra.Set // that the words under the pointer speak of; all others fade
	Part   string      // or the part of the figure that they do
	Veiled bool        // a question is open, so results are held back
}

// Part names a part of a figure, and frames it while words about it are pointed at.
func (k *Kit) Part(name string, r scene.Rect) {
	const tint, stroke = 0.12, 2
	if k.Cue.Part != name {
		return
	}
	r = r.Inset(-widget.Tight, -widget.Hair)
	k.UI.Box(r, widget.ControlRadius, k.UI.Theme.Accent.Fade(tint))
	k.UI.Box(r, widget.ControlRadius, k.UI.Theme.Accent).Outline(stroke)
}

// Result returns some words, or nothing while they would give an answer away.
func (k *Kit) Result(words string) string {
	if k.Cue.Veiled {
		return ""
	}
	return words
}

// Figure marks what is drawn until the function that it returns is called as the screen's figure.
func (k *Kit) Figure() (end func()) {
	before := k.UI.MarkFigure(true)
	return func() { k.UI.MarkFigure(before) }
}
