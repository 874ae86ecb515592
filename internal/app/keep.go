package app

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"time"

	"ringcube/internal/picture/player"
	"ringcube/internal/settings"
	"ringcube/internal/study/paint"
	"ringcube/solver"
)

// keeper saves the app's state soon after it changes, so that even a kill loses little.
type keeper struct {
	saved  settings.Saved
	dueAt  time.Time // zero if nothing has happened since the last look
	job    *job
	warned bool
	line   *player.Timeline
	packed settings.Timeline // of line
}

const keepDelay = 400 * time.Millisecond

const stickerLetters = ".wrgyob"

func methodKey(m *method) string {
	if m.options.Metric == solver.QTM {
		return string(m.options.Method) + "/qtm"
	}
	return string(m.options.Method)
}

func (a *App) snapshot() settings.Saved {
	s, p, stage := settings.Defaults(), a.playPlayer(), &a.stage
	if a.tab == learnTab {
		stage = &a.learn.stage
	}
	s.Choices, s.Lessons = a.choices, a.learn.progress
	s.Lessons.Passed = slices.Clone(s.Lessons.Passed)
	c := &s.Choices
	c.Pace, c.Method, c.Numbers, c.Cycles, c.Trails, c.Hidden = p.Pace, methodKey(a.method), stage.numbers, stage.cycles, stage.trails, nil
	for pane, hidden := range stage.hidden {
		if hidden {
			c.Hidden = append(c.Hidden, paneNames[pane].target)
		}
	}
	if k := &a.keeper; k.line != p.Timeline() { // it may be a million moves
		k.line, k.packed = p.Timeline(), settings.Pack(p.Timeline())
	}
	if s.Play = a.keeper.packed; p.Playing() && p.Timeline().Kind == player.Scramble {
		s.Play.Cursor = float64(len(p.Timeline().Moves))
	} else {
		s.Play.Cursor = p.Cursor()
	}
	for _, colour := range a.my.sheet {
		s.MyCube.Stickers += stickerLetters[colour : colour+1]
	}
	if s.MyCube.Cursor = a.my.cursor; a.my.guide != nil {
		s.MyCube.Guide = new(settings.Pack(a.my.guide.player.Timeline()))
		s.MyCube.Guide.Cursor = float64(a.my.guide.done())
	}
	return s
}

// restore takes up where a run left off. The settings have been checked, so its timelines unpack.
func (a *App) restore(s settings.Saved) {
	c := s.Choices
	a.choose(c)
	a.learn.progress, a.keeper.saved = s.Lessons, s
	a.method = methods[max(slices.IndexFunc(methods, func(m *method) bool { return methodKey(m) == c.Method }), 0)]
	a.stage.numbers, a.stage.cycles, a.stage.trails = c.Numbers, c.Cycles, c.Trails
	for pane := range panes {
		a.stage.hidden[pane] = slices.Contains(c.Hidden, paneNames[pane].target) && len(c.Hidden) < panes
	}
	line, _ := s.Play.Unpack()
	a.player = player.New(line)
	a.player.Pace = c.Pace
	a.player.Seek(s.Play.Cursor)

	var sheet paint.Sheet
	for place, letter := range s.MyCube.Stickers {
		sheet[place] = paint.Colour(strings.IndexRune(stickerLetters, letter))
	}
	a.my.set(sheet)
	if a.my.cursor = s.MyCube.Cursor; s.MyCube.Guide != nil {
		line, _ := s.MyCube.Guide.Unpack()
		a.my.guide = newGuide(line)
		a.my.guide.player.Seek(s.MyCube.Guide.Cursor)
	}
}

// keep is called on every Update, with whether anything may have changed.
func (a *App) keep(stirred bool) {
	k, now := &a.keeper, a.ui.Now
	if stirred && k.dueAt.IsZero() {
		k.dueAt = now.Add(keepDelay)
	}
	if k.dueAt.IsZero() || a.config.Save == nil || a.jobs.active(k.job) { // a job's end wakes the app
		return
	}
	if now.Before(k.dueAt) {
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
