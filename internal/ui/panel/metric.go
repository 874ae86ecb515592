package panel

import (
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

var metricTips = [...]text.Phrase{
	algebra.HTM: "Any power of a generator is one step",
	algebra.QTM: "Only a generator or its inverse is one step",
}

// MetricButtons cuts the ways to count the steps of some generators off the right of a row.
// It reports whether the choice has changed.
func MetricButtons(
	u *widget.UI, row *scene.Rect, id widget.ID, gens []subgroup.Generator, chosen *algebra.Metric,
) bool {
	before := *chosen
	for i, tip := range metricTips {
		metric := algebra.Metric(i)
		button := widget.Control{ID: id, Index: i, Label: generators.MetricName(gens, metric), Tip: text.Say(tip)}
		if u.ButtonRight(row, button.As(widget.Switch(metric == before))) {
			*chosen = metric
		}
	}
	return *chosen != before
}
