package screentest

import (
	"context"
	"image"
	"testing"
	"time"
)

// A Camera shows whatever is held before it.
type Camera struct {
	Frames chan *image.RGBA
	Off    chan struct{} // is closed when it is switched off
}

// GiveCamera gives the platform one that can be used once. From then on, background work has threads of its own.
func (u *User) GiveCamera() *Camera {
	c := &Camera{make(chan *image.RGBA), make(chan struct{})}
	u.Jobs.Go = func(work func()) { go work() }
	u.Platform.Camera = func(ctx context.Context, take func(*image.RGBA)) error {
		defer close(c.Off)
		for {
			select {
			case frame := <-c.Frames:
				take(frame)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	u.Send()
	return c
}

// AwaitOff fails if the camera is not switched off.
func (c *Camera) AwaitOff(tb testing.TB) {
	tb.Helper()
	select {
	case <-c.Off:
	case <-time.After(time.Minute):
		tb.Fatal("the camera is still on")
	}
}
