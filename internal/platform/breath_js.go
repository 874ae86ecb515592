package platform

import (
	"context"
	"syscall/js"
	"time"
)

// Breathing returns a context that now and then, when asked whether it has ended, gives the thread back to the browser.
//
// Nothing interrupts a goroutine here, and the browser has a turn only when every one of them is blocked. Long
// work asks its context often. So this is where a worker hears of a Stop or of more work, and a page draws.
// A context that is derived from this one does not ask it, and so does not breathe.
func Breathing(ctx context.Context) context.Context { return breathing{ctx} }

type breathing struct{ context.Context }

// longestBreath is how long work may keep the thread.
const longestBreath = 15 * time.Millisecond

var (
	breathed time.Time
	pause    chan struct{} // that all work waits on; nil if there is none
	resume   = js.FuncOf(func(js.Value, []js.Value) any {
		close(pause)
		pause, breathed = nil, time.Now()
		return nil
	})
)

func (b breathing) Err() error {
	if pause == nil && time.Since(breathed) > longestBreath {
		pause = make(chan struct{})
		Page.Call("afterATurn", resume)
	}
	if pause != nil {
		<-pause
	}
	return b.Context.Err()
}
