//go:build realwindow

package window

import (
	"context"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/cube"
	"ringcube/internal/app"
	"ringcube/internal/document"
	"ringcube/internal/platform"
)

// ebiten must run on the main goroutine, so the tests run on another.
var onMain = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for f := range onMain {
		f()
	}
}

// A race lets the app and a plain fill take turns in one window, a second each.
type race struct {
	*game
	began  time.Time
	round  int
	frames [2]int
}

const warmUp, rounds = 2, 12

func (r *race) Update() error {
	if r.began.IsZero() {
		r.began = time.Now()
	}
	r.round = int(time.Since(r.began).Seconds())
	switch {
	case r.round >= warmUp+rounds:
		return ebiten.Termination
	case r.round%2 == 0:
		return r.game.Update()
	}
	return nil
}

func (r *race) Draw(screen *ebiten.Image) {
	if r.round%2 == 0 {
		r.game.Draw(screen)
	} else {
		screen.Fill(color.Gray{Y: uint8(r.frames[1])})
		r.canvas.painter.Forget()
	}
	if r.round >= warmUp {
		r.frames[r.round%2]++
	}
}

// BenchmarkFrameRate compares the app in mid-turn with a program that only
// fills the same window. It needs a display, and can run once in a process.
func BenchmarkFrameRate(b *testing.B) {
	play, err := cube.Read("(R U2 D' B L' F)20")
	if err != nil {
		b.Fatal(err)
	}
	r := &race{}
	desktop := platform.Desktop()
	desktop.Store = &document.Memory{}
	r.game, err = newDesktopGame(context.Background(), app.Launch{Play: &play}, desktop)
	if err != nil {
		b.Fatal(err)
	}
	done := make(chan error)
	onMain <- func() { done <- open(r) }
	if err := <-done; err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(r.frames[0])/(rounds/2), "app-fps")
	b.ReportMetric(float64(r.frames[1])/(rounds/2), "fill-fps")
	b.ReportMetric(float64(r.frames[0])/float64(r.frames[1]), "ratio")
}
