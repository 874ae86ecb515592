package learn

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/ui/widget"
)

// wordsID is that of words which light something, counted down the column.
const wordsID widget.ID = "lesson.words"

// mostLines is more than any such words run over. Each line of them has an index of its own.
const mostLines = 1 << 16

// A writer sets the prose of one column, and remembers the words that can be pointed at.
type writer struct {
	ui     *widget.UI
	font   scene.Font
	lights []lesson.Run
}

func (w *writer) spans(prose lesson.Prose, weight scene.Weight, ink scene.Colour) []scene.Span {
	spans := make([]scene.Span, len(prose))
	for i, run := range prose {
		span := scene.Span{Text: run.Text, Font: scene.Font{Size: w.font.Size, Weight: weight}, Colour: ink}
		switch run.Style {
		case lesson.Formula:
			span.Font.Weight = scene.Medium
			span.Colour = w.ui.Theme.Bands[0].Mix(w.ui.Theme.Text, 0.3)
		case lesson.Term:
			span.Font.Weight = scene.Bold
		}
		if run.Lights() {
			span.Colour = w.ui.Theme.Accent
		}
		spans[i] = span
	}
	return spans
}

func (w *writer) height(prose lesson.Prose, weight scene.Weight, width float64) float64 {
	return scene.SpansHeight(w.spans(prose, weight, scene.Colour{}), width)
}

// write draws prose at the top of r, and cuts it off with a gap.
func (w *writer) write(r *scene.Rect, prose lesson.Prose, weight scene.Weight, ink scene.Colour) {
	if len(prose) == 0 {
		return
	}
	spans := w.spans(prose, weight, ink)
	for i, run := range prose {
		if run.Lights() {
			spans[i].Target = wordsID.At(len(w.lights) * mostLines)
			w.lights = append(w.lights, run)
		}
	}
	r.CutTop(w.ui.Spans(spans, *r), widget.Gap)
}

// pointed returns the words under the pointer, as they were last written.
func (w *writer) pointed() lesson.Run {
	if hot := w.ui.Hot; wordsID.Has(hot) && hot.Index/mostLines < len(w.lights) {
		return w.lights[hot.Index/mostLines]
	}
	return lesson.Run{}
}
