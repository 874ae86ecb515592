package app

import (
	"context"
	"strings"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/explain"
)

// details is the side panel opened out to all that the explain command says.
type details struct {
	open   bool
	line   *player.Timeline
	played int
	job    *job
	rows   []explain.Row
	scroll widget.Scroller
}

// longestListed is the most moves that the panel writes out in one row.
const longestListed = 60

func (a *App) detailsPanel(r scene.Rect) {
	u, d := &a.ui, &a.details
	if line, played := a.player.Timeline(), int(a.player.Cursor()); line != d.line || played != d.played {
		d.line, d.played = line, played
		a.jobs.cancel(d.job)
		d.job = a.start(func(context.Context) func() { // there may be a million moves to simplify
			rows := explain.Of(line.At(played)).Rows()
			if played > 0 {
				rows = append(rows, explain.MoveRows(line.Moves[:played], longestListed)...)
			}
			return func() { d.rows = rows }
		})
	}
	inside := a.positionHeading(r)
	u.Scroller(inside.Inset(0, 2), &d.scroll, "details", func(r scene.Rect) float64 {
		top := r.Y
		for _, row := range d.rows {
			r.Y += u.Paragraph(row.Label, r, scene.Left, widget.Small, u.Theme.Soft)
			r.Y += u.Paragraph(strings.ReplaceAll(row.Text, "; ", "\n"), r, scene.Left, widget.Body, u.Theme.Text) + 7
		}
		return r.Y - top
	})
}

// positionHeading draws the panel and the switch between its two sizes.
func (a *App) positionHeading(r scene.Rect) (inside scene.Rect) {
	heading, toggle := "THIS POSITION", widget.Control{Target: widget.Named("details"), Label: "Explain", Style: widget.Bare, Tip: "Cycles, order, twists and flips (I)"}
	if a.player.Frame().Progress != 0 {
		heading = "BEFORE THIS TURN"
	}
	if a.details.open {
		toggle.Style = widget.Chosen
	}
	inside = a.ui.Panel(r, heading)
	if a.ui.Button(scene.Rect{X: r.Right() - widget.Pad - 62, Y: r.Y + 9, W: 62, H: 24}, toggle) {
		a.details.open = !a.details.open
	}
	return inside
}
