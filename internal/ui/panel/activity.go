package panel

import (
	"context"

	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Activity is the long work of the whole window: proofs, and the building of
// tables. It is shown in cards below the top bar, whichever screen is up.
type Activity struct {
	kit     *Kit
	solvers []*Solver
	// Margin is the width at the right that the cards are to leave clear, the next time that they are drawn.
	Margin float64

	table      job.Job
	tableDone  float64
	tableAsked bool // by the user, for a proof
}

// The controls on the cards.
const (
	BuildTableID   widget.ID = "table.build"
	DeclineTableID widget.ID = "table.decline"
	StopTableID    widget.ID = "table.stop"
)

const (
	activityWidth = 320
	// longProof is the length from which a proof is worth the large table.
	longProof = 15
	// progressStep is the least progress worth reporting, since each report costs a frame.
	progressStep = 0.01
)

// BuildTable makes a method's large table in the background.
func (a *Activity) BuildTable(options solve.Options) {
	a.tableDone, a.tableAsked = 0, false
	a.kit.Jobs.Start(&a.table, func(ctx context.Context, report func(func())) func() {
		var unsaved error
		shown := -1.0
		options.Progress = func(p solve.Progress) {
			unsaved = p.Unsaved
			if p.Done >= shown+progressStep {
				shown = p.Done
				report(func() { a.tableDone = p.Done })
			}
		}
		_ = a.kit.Platform.Prepare(ctx, options) // it fails only when cancelled
		return func() {
			if unsaved != nil {
				a.kit.Notices.Warn(unsaved)
			}
		}
	})
}

// CancelStale ends the searches whose cubes have changed.
func (a *Activity) CancelStale() {
	for _, s := range a.solvers {
		s.cancelIfStale()
	}
}

// Draw draws the cards.
func (a *Activity) Draw() {
	u := a.kit.UI
	column := scene.Rect{X: u.Bounds.W - widget.Pad - activityWidth - a.Margin, Y: belowBar, W: activityWidth}
	a.Margin = 0
	if u.Compact { // over the picture, and clear of Stop
		column.X, column.Y = widget.Pad, 2*belowBar
	}
	building := a.table.Active() && (a.tableDone > 0 || a.tableAsked)
	for i, s := range a.solvers {
		if !s.Running() || !s.request.proves() || s.progress.AtLeast >= s.progress.AtMost {
			continue
		}
		a.drawProof(a.card(&column, 2*widget.TextRow+widget.Pad), s)
		whole := s.request.Options.Only == "" && s.request.Options.Moves == ""
		worthATable := whole && s.progress.AtLeast >= longProof && !s.declined && !a.table.Active()
		if worthATable && !a.kit.Platform.Prepared(s.request.Options) {
			a.offerTable(&column, i)
		}
	}
	if building {
		a.drawTable(a.card(&column, u.ButtonRow))
	}
}

// card draws a card at the top of the column, and returns the room inside it, which has the given height.
func (a *Activity) card(column *scene.Rect, height float64) scene.Rect {
	r := column.CutTop(height+2*widget.Gap, widget.Gap)
	a.kit.UI.Card(r)
	return r.Inset(widget.Pad, widget.Gap)
}

func (a *Activity) drawProof(r scene.Rect, s *Solver) {
	u := a.kit.UI
	known := text.Say("The shortest has %v", s.lengthRange())
	trying := text.Say("Trying every sequence of %d: %.0f%%", s.progress.AtLeast, 100*s.progress.Done)
	u.Caption(known, r.CutTop(widget.TextRow, 0), scene.Left, widget.Strong, u.Theme.Text)
	u.Caption(trying, r.CutTop(widget.TextRow, 0), scene.Left, widget.Small, u.Theme.Soft)
	u.Meter(r, s.progress.Done)
}

func (a *Activity) offerTable(column *scene.Rect, solver int) {
	u, s := a.kit.UI, a.solvers[solver]
	offer := text.Say("A 282 MB table makes this several times faster. " +
		"It takes 15 to 30 seconds to build, and is kept on disk.")
	if a.kit.Platform.Diskless {
		offer = text.Say("A 282 MB table makes this several times faster. " +
			"In a browser it takes minutes to build, and lasts until the page is closed.")
	}
	r := a.card(column, widget.Small.Height(offer, activityWidth-2*widget.Pad)+widget.Gap+u.ButtonRow)
	buttons := r.CutBottom(u.ButtonRow, widget.Gap)
	u.Paragraph(offer, r, scene.Left, widget.Small, u.Theme.Text)
	build := widget.Control{ID: BuildTableID, Index: solver, Label: text.Say("Build the table"), Style: widget.Primary}
	if u.Button(buttons.Cell(0, 2, 0, 1, widget.Gap), build) {
		a.BuildTable(s.request.Options)
		a.tableAsked = true
	}
	decline := widget.Control{ID: DeclineTableID, Index: solver, Label: text.Say("Go on without"), Style: widget.Bare}
	s.declined = u.Button(buttons.Cell(1, 2, 0, 1, widget.Gap), decline)
}

func (a *Activity) drawTable(r scene.Rect) {
	u := a.kit.UI
	stop := widget.Control{
		ID: StopTableID, Icon: widget.Cross, Style: widget.Bare, Tip: text.Say("Stop; solving works without it"),
	}
	if u.ButtonRight(&r, stop) {
		a.table.Cancel()
	}
	what := text.Say("Building the solver's table, just once")
	if a.tableAsked {
		what = text.Say("Building the table for proofs")
	}
	u.Caption(what, r.CutTop(widget.TextRow, 0), scene.Left, widget.Small, u.Theme.Text)
	u.Meter(r, a.tableDone)
}
