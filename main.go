// Ringcube shows a Rubik's cube beside its nine-ring model, and solves it.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"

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
			return window.Run(ctx, app.Config{Position: l.Position, Play: l.Play, Learn: l.Learn, Lesson: l.Lesson})
		},
	})
	stop()
	os.Exit(status)
}
