package dialog

import (
	"cmp"

	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A Status is the foot of a dialog that works with files: the job under way, or how the last one ended.
type Status struct {
	Job      job.Job
	Done     float64 // of the job, from 0 to 1
	said     string
	failed   bool
	language text.Watch
}

// Report says how things went, in the dialog or, if none is open, on the screen.
func (s *Status) Report(k *panel.Kit, success string, err error) {
	s.said, s.failed = success, err != nil
	if s.failed {
		s.said = text.Sentence(err.Error())
	}
	switch {
	case k.UI.Popup != nil:
	case s.failed:
		k.Notices.Warn(err)
	default:
		k.Notices.Tell(success)
		s.Clear()
	}
}

// Clear forgets the last report.
func (s *Status) Clear() { s.said, s.failed = "", false }

// Draw draws the job with a button to stop it, or else the report, or else some words for when there is none.
func (s *Status) Draw(u *widget.UI, r *scene.Rect, stop widget.ID, otherwise string) {
	if s.language.Changed() {
		s.Clear()
	}
	switch {
	case s.Job.Active():
		row := r.CutTop(u.ButtonRow, 0)
		if u.StopButton(row.CutRight(widget.StopWidth(), widget.Pad), stop) {
			s.Job.Cancel()
		}
		u.Meter(row, s.Done)
	case s.failed:
		u.TextTop(r, s.said, scene.Left, widget.Body, u.Theme.Bad)
	default:
		u.TextTop(r, cmp.Or(s.said, otherwise), scene.Left, widget.Body, u.Theme.Soft)
	}
}
