package window

import (
	"context"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/app"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/ui/widget"
)

// A game runs the app in ebiten's loop.
type game struct {
	ctx        context.Context
	config     app.Config
	app        *app.App // nil until the window is open, so that a run with none touches nothing that was saved
	input      screen.Input
	frame      frame
	canvas     *canvas
	scene      *scene.Scene
	title      string
	notice     string
	fullscreen bool // as the app last wanted it; the user may also use the window's own button
	oversize   bool
	waker      *waker
	alarm      *time.Timer
	busy       time.Time // when there was last something to animate or an event
	refreshed  time.Time // when the picture was last presented whether or not it had changed
}

const (
	restAfter = 250 * time.Millisecond
	// ebiten presents nothing while the picture stays the same, and does not say when the window has been
	// uncovered. That does wake it, though. So every waking is followed, within this time, by a refresh.
	refreshEvery = 100 * time.Millisecond
	// largestSide is in pixels, and within the limit of any graphics card that could drive such a screen.
	largestSide = 8192
)

var cursors = [...]ebiten.CursorShapeType{
	widget.Arrow: ebiten.CursorShapeDefault, widget.Hand: ebiten.CursorShapePointer,
	widget.Beam: ebiten.CursorShapeText, widget.Grabbing: ebiten.CursorShapeMove,
}

func (g *game) Update() error {
	g.waker.answer()
	if g.ctx.Err() != nil {
		return ebiten.Termination
	}
	if g.app == nil {
		g.app = app.New(g.config)
	}
	g.input.Now = time.Now()
	g.frame.listen(&g.input, g.scene)
	g.scene = g.app.Update(&g.input)
	g.frame.follow(g.app.Caret())
	ebiten.SetCursorShape(cursors[g.app.Cursor()])
	if full := g.app.Fullscreen(); full != g.fullscreen {
		g.fullscreen = full
		g.frame.setFullscreen(full)
	}
	if title := g.app.Title(); title != g.title {
		g.title = title
		g.frame.setTitle(title)
	}
	if notice := g.app.Notice(); notice != g.notice {
		g.notice = notice
		g.frame.announce(notice)
	}

	next, due := g.app.NextUpdate()
	if due && !next.After(g.input.Now) || len(g.input.Events) > 0 || g.frame.keyHeld() {
		g.busy = g.input.Now
	}
	// Changing pace costs a frame, so stay awake between the keys of a burst.
	rest(g.input.Now.Sub(g.busy) > restAfter)
	g.refresh(next, due)
	return nil
}

// refresh presents the picture again, or sets the alarm to, unless the app is due to wake sooner.
func (g *game) refresh(next time.Time, due bool) {
	refreshAt := g.refreshed.Add(refreshEvery)
	if !g.input.Now.Before(refreshAt) {
		g.refreshed = g.input.Now
		g.canvas.stale = true
	} else if !due || refreshAt.Before(next) {
		next, due = refreshAt, true
	}
	if due {
		g.alarm.Reset(time.Until(next))
	}
}

func (g *game) Draw(surface *ebiten.Image) {
	if g.oversize { // presenting anything would panic
		g.waker.wake()
	} else if g.scene != nil {
		g.canvas.draw(surface, g.scene)
		if g.scene.Size() != surface.Bounds().Size() {
			g.waker.wake() // the window changed size since Update
		}
	}
}

func (g *game) Layout(int, int) (int, int) { return 1, 1 } // LayoutF takes its place

func (g *game) LayoutF(width, height float64) (float64, float64) {
	in := &g.input
	density := ebiten.Monitor().DeviceScaleFactor()
	largest := largestSide / density
	g.oversize = max(width, height) > largest
	if g.oversize { // in spite of its limits, as can happen with no window manager
		ebiten.SetWindowSize(int(min(width, largest)), int(min(height, largest)))
		density = largestSide / max(width, height)
	}
	in.Density = density
	in.Width = max(math.Round(width*in.Density), 1)
	in.Height = max(math.Round(height*in.Density), 1)
	return in.Width, in.Height
}
