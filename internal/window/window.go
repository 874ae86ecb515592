// Package window runs the app in an ebiten window. Nothing else imports ebiten.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/app"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/icon"
	"ringcube/internal/picture/scene"
	"ringcube/internal/settings"
	"ringcube/solver"
)

var errNoDisplay = errors.New(`there is no display to open the window on: DISPLAY is not set.
Run ringcube from a desktop (on Wayland it needs XWayland), or connect with "ssh -X".
The commands need no display: try "ringcube solve \"R U F2\"" or "ringcube --help"`)

// Run opens the window, and returns when it is closed or ctx ends. It must be
// called on the main goroutine.
func Run(ctx context.Context, config app.Config) error {
	// Without this check ebiten would take over the console's frame buffer.
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	saved, save, warning := settings.Open()
	config.Saved, config.Save, config.Warning = &saved, save, warning
	g, err := newGame(ctx, config)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, wake)()
	return errors.Join(open(g), g.app.Close())
}

func newGame(ctx context.Context, config app.Config) (*game, error) {
	config.Seed = rand.Uint64()
	config.Go = func(work func()) { go work() }
	config.Wake, config.Solve, config.Prepare = wake, solver.Solve, solver.Prepare
	config.Export = export.Job.WriteFile
	config.Home, _ = os.UserHomeDir() // without one, exports go to the current folder
	config.ReadClipboard, config.WriteClipboard = clipboard.ReadAll, clipboard.WriteAll
	canvas, err := newCanvas()
	return &game{ctx: ctx, app: app.New(config), canvas: canvas, alarm: time.AfterFunc(time.Hour, wake)}, err
}

func open(g ebiten.Game) error {
	width, height := 1440, 900
	if monitor := ebiten.Monitor(); monitor != nil {
		w, h := monitor.Size()
		width, height = min(width, w), min(height, h)
	}
	ebiten.SetWindowTitle("ringcube")
	ebiten.SetWindowIcon([]image.Image{icon.Image(32), icon.Image(128)})
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(min(app.MinWidth, width), min(app.MinHeight, height), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	options := &ebiten.RunGameOptions{ColorSpace: ebiten.ColorSpaceSRGB, X11ClassName: "ringcube", X11InstanceName: "ringcube"}
	if err := ebiten.RunGameWithOptions(g, options); err != nil {
		return fmt.Errorf("the window could not be opened: %w\nIt needs a display, and on Linux the packages listed in the README. The commands need neither: see \"ringcube --help\"", err)
	}
	return nil
}

type game struct {
	ctx        context.Context
	app        *app.App
	input      app.Input
	listener   listener
	canvas     *canvas
	scene      *scene.Scene
	title      string
	fullscreen bool // as the app last wanted it; the user may also use the window's own button
	alarm      *time.Timer
	busy       time.Time // when there was last something to animate or an event
}

var cursors = [...]ebiten.CursorShapeType{
	widget.Arrow: ebiten.CursorShapeDefault, widget.Hand: ebiten.CursorShapePointer,
	widget.Beam: ebiten.CursorShapeText, widget.Grabbing: ebiten.CursorShapeMove,
}

func (g *game) Update() error {
	if g.ctx.Err() != nil {
		return ebiten.Termination
	}
	g.input.Now = time.Now()
	g.listener.listen(&g.input)
	g.scene = g.app.Update(&g.input)
	ebiten.SetCursorShape(cursors[g.app.Cursor()])
	if full := g.app.Fullscreen(); full != g.fullscreen {
		g.fullscreen = full
		ebiten.SetFullscreen(full)
	}
	if title := g.app.Title(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle(title)
	}

	next, due := g.app.NextUpdate()
	if due && !next.After(g.input.Now) || len(g.input.Events) > 0 || !g.listener.repeatAt.IsZero() {
		g.busy = g.input.Now
	}
	// Changing pace costs a frame, so stay awake between the keys of a burst.
	rest(g.input.Now.Sub(g.busy) > 250*time.Millisecond)
	if due {
		g.alarm.Reset(time.Until(next))
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.scene != nil {
		g.canvas.draw(screen, g.scene)
		if g.scene.Size() != screen.Bounds().Size() {
			wake() // the window changed size since Update
		}
	}
}

func (g *game) Layout(int, int) (int, int) { return 1, 1 } // LayoutF takes its place

func (g *game) LayoutF(width, height float64) (float64, float64) {
	in := &g.input
	in.Density = ebiten.Monitor().DeviceScaleFactor()
	in.Width, in.Height = math.Max(math.Round(width*in.Density), 1), math.Max(math.Round(height*in.Density), 1)
	return in.Width, in.Height
}

// rest stops the game loop until there is input or a call to wake.
//
//nolint:staticcheck // Deprecated, but the replacement polls, at ten times the cost when idle.
func rest(resting bool) {
	mode := ebiten.FPSModeVsyncOn
	if resting {
		mode = ebiten.FPSModeVsyncOffMinimum
	}
	if ebiten.FPSMode() != mode {
		ebiten.SetFPSMode(mode)
	}
}

func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // The other half of rest.
