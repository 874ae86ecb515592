package app

type exporter struct{}

func (a *App) exportDialog() {}
