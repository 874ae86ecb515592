package app

import (
	"context"
	"time"

	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/ui/widget"
)

const saveDelay = 400 * time.Millisecond

// An autosaver saves soon after anything happens, so that even a kill loses little.
type autosaver struct {
	shelf    *document.Shelf
	contents func() document.Contents
	report   func([]document.Clash, error)

	// The runner is its own, since the app's jobs are among the things that call for a save.
	runner  job.Runner
	job     job.Job
	due     time.Time // zero if nothing has happened since the last save
	failing bool      // and the user has been told
}

func newAutosaver(
	shelf *document.Shelf, jobs *job.Runner, contents func() document.Contents, report func([]document.Clash, error),
) *autosaver {
	return &autosaver{
		shelf: shelf, contents: contents, report: report,
		runner: job.Runner{Go: jobs.Go, Wake: jobs.Wake},
	}
}

func (s *autosaver) collect() { s.runner.Collect() }

// tick is called on every Update, with whether anything may have changed.
func (s *autosaver) tick(u *widget.UI, active bool) {
	if active && s.due.IsZero() {
		s.due = u.Now.Add(saveDelay)
	}
	if s.due.IsZero() || s.job.Active() { // a job's end wakes the app
		return
	}
	if u.Now.Before(s.due) {
		u.Wake(s.due)
		return
	}
	s.due = time.Time{}
	contents := s.contents()
	s.runner.Start(&s.job, func(context.Context, func(func())) func() {
		clashes, err := s.shelf.Save(contents)
		return func() {
			told := s.failing
			s.failing = err != nil
			if told {
				err = nil
			}
			s.report(clashes, err)
		}
	})
}

func (s *autosaver) saveNow() error {
	s.job.Wait()
	_, err := s.shelf.Save(s.contents())
	return err
}
