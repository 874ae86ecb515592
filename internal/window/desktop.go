//go:build !js

package window

import (
	"context"
	"errors"
	"image"
	"os"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/app"
	"ringcube/internal/job"
	"ringcube/internal/picture/icon"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/window/poll"
)

var errNoDisplay = text.Errorf(`there is no display to open the window on: DISPLAY is not set.
Run ringcube from a desktop (on Wayland it needs XWayland), or connect with "ssh -X".
The commands need no display: try "ringcube solve \"R U F2\"" or "ringcube --help"`)

// The window's first size, in points, if the screen is large enough.
const firstWidth, firstHeight = 1440, 900

// Run opens the window, and returns when it is closed or ctx ends. It must be
// called on the main goroutine.
func Run(ctx context.Context, launch app.Launch) error {
	// Without this check ebiten would take over the console's frame buffer.
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	g, err := newDesktopGame(ctx, launch, platform.Desktop())
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, g.waker.wake)()
	defer awaitThreads()
	return errors.Join(open(g), g.close())
}

// threads are those of the jobs in the background.
var threads sync.WaitGroup

// awaitThreads gives cancelled jobs a moment to take their drafts away.
func awaitThreads() {
	const patience = 500 * time.Millisecond
	ended := make(chan struct{})
	go func() {
		threads.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(patience):
	}
}

func newDesktopGame(ctx context.Context, launch app.Launch, p *platform.Platform) (*game, error) {
	config := app.Config{
		Launch: launch, Platform: p, Jobs: &job.Runner{Go: threads.Go}, Window: strconv.Itoa(os.Getpid()),
	}
	return newGame(ctx, &desktop{ime: newInputMethod()}, config)
}

// A desktop is the frame of a window. It turns ebiten's polled state into events.
type desktop struct {
	keyboard poll.Keyboard
	mouse    poll.Mouse
	ime      *inputMethod
}

func (d *desktop) follow(caret scene.Rect) { d.ime.follow(caret) }
func (d *desktop) keyHeld() bool           { return d.keyboard.Repeating() }
func (*desktop) announce(string)           {} // ebiten has no way to
func (*desktop) setTitle(title string)     { ebiten.SetWindowTitle(title) }
func (*desktop) setFullscreen(full bool)   { ebiten.SetFullscreen(full) }

func (g *game) close() error {
	if g.app == nil {
		return nil
	}
	return g.app.Close()
}

// fitScreen sizes the window. ebiten knows the screen but not how much of it the desktop's bars take,
// so on a small screen the window opens maximised, which leaves that to the desktop.
func fitScreen() {
	const barsWidth, barsHeight = 80, 130 // the most that they and the window's frame are likely to take
	width, height := firstWidth, firstHeight
	largest := largestSide
	if monitor := ebiten.Monitor(); monitor != nil {
		w, h := monitor.Size()
		largest = int(largestSide / monitor.DeviceScaleFactor())
		width = max(min(width, w-barsWidth), 1)
		height = max(min(height, h-barsHeight), 1)
	}
	small := width < firstWidth || height < firstHeight
	if small {
		largest = -1 // no limit, since ebiten will not maximise a window that has one
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(min(screen.MinWidth, width), min(screen.MinHeight, height), largest, largest)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if small {
		ebiten.MaximizeWindow()
	}
}

func open(g ebiten.Game) error {
	ebiten.SetWindowTitle("ringcube")
	ebiten.SetWindowIcon([]image.Image{icon.Image(32), icon.Image(128)})
	fitScreen()
	if err := run(g); err != nil {
		return text.Errorf("the window could not be opened: %w\nIt needs a display, and on Linux the packages "+
			`listed in the README. The commands need neither: see "ringcube --help"`, err)
	}
	return nil
}
