// Ringcube shows a Rubik's cube beside its nine-ring model, and solves it.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"ringcube/internal/app"
	"ringcube/internal/cli"
	"ringcube/internal/window"
)

func main() {
	debug.SetGCPercent(40) // the heap is mostly tables, which would otherwise earn as much again in garbage
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := cli.Run(ctx, os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Open: func(l cli.Launch) error {
			// The window saves as it ends, also when the system or the terminal ends it.
			ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return window.Run(ctx, app.Launch(l))
		},
	})
	stop()
	os.Exit(status)
}
