//go:build !js

// Ringcube shows a Rubik's cube beside its nine-ring model, and solves it.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"ringcube/internal/app"
	"ringcube/internal/cli"
	"ringcube/internal/picture/handout"
	"ringcube/internal/platform"
	"ringcube/internal/window"
)

func main() {
	debug.SetGCPercent(40) // the heap is mostly tables, which would otherwise earn as much again in garbage
	open := func(ctx context.Context, l cli.Launch) error { return window.Run(ctx, app.Launch(l)) }
	draw := func(ctx context.Context, l cli.Launch) (*handout.Handout, error) {
		return app.Handout(ctx, platform.Desktop(), app.Launch(l))
	}
	os.Exit(cli.Main(open, draw))
}
