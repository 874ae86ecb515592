package app

import (
	"ringcube/internal/player"
	"ringcube/internal/scene"
)

type graphLab struct{}

func (a *App) graphBar(scene.Rect)         {}
func (a *App) graphScreen(scene.Rect)      {}
func (a *App) graphPlayer() *player.Player { return nil }
func graphControls(*App) []chapter         { return []chapter{commonControls()} }
