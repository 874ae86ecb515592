package app

import (
	"context"
	"reflect"
	"slices"
	"time"

	"ringcube/internal/settings"
)

// keeper saves the app's state soon after it changes, so that even a kill loses little.
type keeper struct {
	saved  settings.Saved
	dueAt  time.Time // zero if nothing has happened since the last look
	job    *job
	warned bool
}

const keepDelay = 400 * time.Millisecond

func (a *App) snapshot() settings.Saved {
	s := settings.Defaults()
	s.Lessons = a.learn.progress
	s.Lessons.Passed = slices.Clone(s.Lessons.Passed)
	return s
}

func (a *App) restore(s settings.Saved) {
	a.learn.progress, a.keeper.saved = s.Lessons, s
}

// keep is called on every Update, with whether anything may have changed.
func (a *App) keep(stirred bool) {
	k, now := &a.keeper, a.ui.Now
	if stirred && k.dueAt.IsZero() {
		k.dueAt = now.Add(keepDelay)
	}
	if k.dueAt.IsZero() || a.config.Save == nil {
		return
	}
	if now.Before(k.dueAt) || a.jobs.active(k.job) { // a job's end wakes the app
		a.ui.Wake(k.dueAt)
		return
	}
	k.dueAt = time.Time{}
	if s := a.snapshot(); !reflect.DeepEqual(s, k.saved) {
		k.saved, k.job = s, a.start(func(context.Context) func() {
			err := a.config.Save(s)
			return func() {
				if err != nil && !k.warned {
					k.warned = true
					a.warn(err.Error())
				}
			}
		})
	}
}

// Close stops all work in the background, and saves.
func (a *App) Close() error {
	if k := &a.keeper; a.jobs.active(k.job) {
		<-k.job.done // or it might overwrite what is saved now
	}
	if a.jobs.cancelAll(); a.config.Save == nil {
		return nil
	}
	return a.config.Save(a.snapshot())
}
