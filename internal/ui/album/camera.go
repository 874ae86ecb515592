package album

import (
	"cmp"
	"context"
	"image"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// A camera is the live picture, and what was last seen in it.
type camera struct {
	job   job.Job
	live  *image.RGBA // nil until there is one
	last  *shot       // the latest frame that has been searched
	hold  scan.Hold
	known *shot // that has the face in it already, or nil
	fresh bool  // it has just been taken
}

func (a *Album) startCamera() {
	c := &camera{}
	a.camera = c
	a.refused = nil
	a.kit.Jobs.Start(&c.job, func(ctx context.Context, report func(func())) func() {
		err := film(ctx, a.kit.Platform, func(live *image.RGBA, searched *shot) {
			report(func() { a.see(live, searched) })
		})
		return func() {
			a.camera = nil
			a.refused = []error{err}
		}
	})
}

// film shows each frame, with the latest one that has been searched, until something fails. A search takes
// several frames, so it runs beside them.
func film(ctx context.Context, p *platform.Platform, show func(live *image.RGBA, searched *shot)) error {
	var searched atomic.Pointer[shot]
	searches, ctx := errgroup.WithContext(ctx)
	searches.SetLimit(1)
	err := p.Camera(ctx, func(frame *image.RGBA) {
		searches.TryGo(func() error {
			photo := scan.Photo{RGBA: frame}
			seen, err := lookTask.Run(ctx, p.Worker, photo, nil)
			if err == nil {
				searched.Store(newShot(text.Message{}, photo, seen))
			}
			return err
		})
		show(frame, searched.Load())
	})
	return cmp.Or(searches.Wait(), err)
}

// see takes each new face once it is held still.
func (a *Album) see(live *image.RGBA, searched *shot) {
	c := a.camera
	c.live = live
	if searched == c.last || searched == nil {
		return
	}
	c.last = searched
	c.hold.See(searched.Sighting, a.kit.UI.Now)
	before := c.known
	c.known = nil
	if i := slices.IndexFunc(a.shots, searched.showsFaceOf); i >= 0 && searched.Found {
		c.known = a.shots[i]
	}
	c.fresh = c.fresh && c.known == before
	if c.known == nil && c.hold.Stillness() == 1 {
		a.take()
	}
}

// take keeps the latest frame that has been searched, and after the sixth switches the camera off.
func (a *Album) take() {
	c := a.camera
	taken := *c.last
	for n := 1; n == 1 || slices.Contains(a.names(), taken.name.String()); n++ {
		taken.name = text.New("Picture %d", n)
	}
	c.known = &taken
	c.fresh = true
	c.hold = scan.Hold{}
	if err := a.keep(&taken); err != nil {
		a.refused = []error{err}
	}
	if len(a.shots) == scan.Faces {
		a.Pause()
	}
}

// retake puts the latest frame in the place of the shot that has its face.
func (a *Album) retake() {
	a.remove(slices.Index(a.shots, a.camera.known))
	a.take()
}

func (a *Album) drawCamera(r scene.Rect) {
	u, c := a.kit.UI, a.camera
	a.drawTaken(r.CutBottom(widget.LargeButton, widget.Tight))
	meter := r.CutBottom(widget.Gap, widget.Tight)
	if c.live == nil {
		u.Spinner(r.Centre(), u.Theme.Accent)
		return
	}
	frame := drawPhoto(u, r, c.live)
	if c.last == nil || !c.last.Found {
		return
	}
	ink := u.Theme.Accent
	if c.known != nil {
		ink = u.Theme.Good
	} else {
		u.Meter(scene.Around(meter.Centre(), frame.W, meter.H), c.hold.Stillness())
	}
	frame.drawGrid(u, c.last.Grid, ink)
}

// drawTaken shows the faces so far, in a row.
func (a *Album) drawTaken(row scene.Rect) {
	u := a.kit.UI
	row = scene.Around(row.Centre(), scan.Faces*(row.H+widget.Tight)-widget.Tight, row.H)
	for i := range scan.Faces {
		cell := row.CutLeft(row.H, widget.Tight)
		if i >= len(a.shots) {
			u.Box(cell, widget.SmallRadius, u.Theme.Control)
			continue
		}
		if u.Button(cell, widget.Control{ID: ShotID, Index: i}) {
			a.mark(i)
		}
		u.Picture(cell, a.shots[i].straight)
	}
}

func (a *Album) writeCamera(r *scene.Rect) {
	c := a.camera
	title := text.Say("Show the camera a face")
	switch {
	case c.live == nil:
		title = text.Say("Waiting for the camera")
	case c.fresh:
		title = text.Say("Got it. Turn to another face")
	case c.known != nil:
		title = text.Say("That face is here already")
	case c.last != nil && c.last.Found:
		title = text.Say("Hold it still")
	}
	advice := text.Say("Any order and any way up will do. Turn only the whole cube.")
	if len(a.shots) > 0 && a.result != nil && a.result.Missing != nil {
		advice = a.result.Lack().Error()
	}
	a.say(r, title, a.kit.UI.Theme.Text, advice)
	take := widget.Labelled(takeID, "Take it now", "If it is not taken by itself").If(c.last != nil)
	actions := []widget.Action{
		{Control: widget.Labelled(CameraID, "Switch the camera off", "Esc"), Do: a.Pause},
		{Control: take, Do: a.take},
	}
	if c.known != nil {
		actions[1] = widget.Action{Control: widget.Labelled(RetakeID, "Take it again", ""), Do: a.retake}
		other := widget.Labelled(takeID, "It is another face", "").As(widget.Bare)
		actions = append(actions, widget.Action{Control: other, Do: a.take})
	}
	widget.FlowActions(a.kit.UI, r, actions...)
}
