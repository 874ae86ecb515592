package app

import (
	"ringcube/internal/player"
	"ringcube/internal/scene"
)

type finder struct{}

func (a *App) findBar(scene.Rect)         {}
func (a *App) findScreen(scene.Rect)      {}
func (a *App) findPlayer() *player.Player { return nil }
func findControls(*App) []chapter         { return []chapter{commonControls()} }
