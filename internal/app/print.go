package app

import (
	"context"

	"ringcube/internal/app/printer"
	"ringcube/internal/document"
	"ringcube/internal/picture/handout"
	"ringcube/internal/platform"
)

// Handout makes the handout that a launch asks for, with no window and none of the user's settings.
func Handout(ctx context.Context, on *platform.Platform, l Launch) (*handout.Handout, error) {
	p := printer.Printer{Tabs: tabs, Platform: on, Prefs: document.Defaults()}
	if l.Rules {
		return p.Rules(), nil
	}
	if l.Lesson != nil {
		return p.Lesson(ctx, l.Lesson)
	}
	return p.Pages(ctx, l.Pages)
}

func (a *App) printer() printer.Printer {
	return printer.Printer{Tabs: tabs, Platform: a.env.Platform, Prefs: a.env.Prefs}
}
