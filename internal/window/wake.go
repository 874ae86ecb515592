package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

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

// A waker ends a rest, from any thread.
//
// ebiten drops a call that comes while it is putting the window up or resizing it. So the call is
// made again until a frame answers.
type waker struct{ again *time.Timer }

func newWaker() *waker {
	w := &waker{}
	w.again = time.AfterFunc(time.Hour, w.wake)
	return w
}

func (w *waker) wake() {
	const patience = 100 * time.Millisecond
	w.again.Reset(patience)
	ebiten.ScheduleFrame() //nolint:staticcheck // The other half of rest.
}

// answer is called as each frame begins.
func (w *waker) answer() { w.again.Stop() }
