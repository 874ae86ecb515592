package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/sysfont"
)

// How long a signal waits for the work to clear up. A command may be blocked on a pipe, and never return.
const (
	commandGrace = 200 * time.Millisecond
	windowGrace  = 10 * time.Second // it saves as it ends
)

// statusOfSignal is added to a signal's number, as shells do.
const statusOfSignal = 128

// Main is [Run] on the process's own arguments, streams and signals.
func Main(
	open func(context.Context, Launch) error, draw func(context.Context, Launch) (*handout.Handout, error),
) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var windowOpened atomic.Bool
	var signalled atomic.Int32
	signals := catchSignals()
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		signalled.Store(statusOfSignal + int32(number))
		cancel()
		time.Sleep(commandGrace)
		if windowOpened.Load() {
			time.Sleep(windowGrace)
		}
		os.Exit(int(signalled.Load()))
	}()
	status := Run(ctx, os.Args[1:], Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Handout: draw, Fonts: sysfont.Lender,
		Open: func(l Launch) error {
			windowOpened.Store(true)
			return open(ctx, l)
		},
	})
	switch bySignal := int(signalled.Load()); {
	case status != statusInterrupted:
		return status
	case windowOpened.Load() && bySignal != statusInterrupted: // as when the desktop's session ends
		return statusDone
	default:
		return bySignal
	}
}

func catchSignals() <-chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(hangUp) { // as under nohup
		signal.Notify(signals, hangUp)
	}
	return signals
}

// hangUp is SIGHUP, which not every system's package syscall names.
const hangUp = syscall.Signal(1)
