// Package window runs the app in an ebiten window, on a desktop or in a web page. Nothing else imports ebiten.
package window

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/app"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
)

// A frame is what surrounds the picture: a desktop's window, or a page.
type frame interface {
	// listen fills in what the user has done. The picture is the one that they have been looking at, or nil.
	listen(in *screen.Input, picture *scene.Scene)
	// follow is told after each Update where the caret is; it is empty if no field has the keyboard.
	follow(caret scene.Rect)
	// keyHeld reports whether the frame needs more calls of listen to repeat a key.
	keyHeld() bool
	setTitle(string)
	// announce hands a screen reader the notice that has just come up.
	announce(notice string)
	setFullscreen(bool)
}

// newGame completes a config, whose Jobs must know how to start a thread.
func newGame(ctx context.Context, f frame, config app.Config) (*game, error) {
	w := newWaker()
	config.Jobs.Wake = w.wake
	config.Seed = rand.Uint64()
	config.Window = time.Now().Format("2006-01-02-150405-") + config.Window
	canvas, err := newCanvas()
	g := &game{ctx: ctx, frame: f, config: config, canvas: canvas, waker: w, alarm: time.AfterFunc(time.Hour, w.wake)}
	return g, err
}

func run(g ebiten.Game) error {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{
		ColorSpace: ebiten.ColorSpaceSRGB, X11ClassName: "ringcube", X11InstanceName: "ringcube",
	})
}
