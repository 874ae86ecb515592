package app

import (
	"cmp"
	"maps"
	"slices"

	"ringcube/internal/app/binder"
	"ringcube/internal/document"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
)

// restore makes the screens, as the last run left them.
func (a *App) restore(shelf *document.Shelf, language text.Language) (warnings []error) {
	saved, warnings := shelf.Load()
	a.env.Prefs = saved.Preferences
	a.env.Progress = saved.Progress
	a.env.Recolour()
	a.voice = panel.NewVoice(a.env.Kit, language)
	for _, tab := range tabs {
		s := tab.New(a.env)
		fresh := s.Save()
		part, warning := shelf.LoadPart(fresh)
		if part != nil {
			s.Restore(part)
		}
		warnings = append(warnings, warning...)
		a.screens = append(a.screens, s)
		a.ids = append(a.ids, fresh.Screen())
	}
	a.shown = max(slices.Index(a.ids, saved.Window.Screen), 0)
	a.host.Shown = a.screens[a.shown]
	a.inSight = a.shown
	part, warning := shelf.LoadPart(&document.Pages{})
	warnings = append(warnings, warning...)
	pages, _ := part.(*document.Pages)
	window := binder.Window{Host: a.host, Shelf: shelf, TabOf: a.tabOf, Printer: a.printer, Display: a.display}
	window.Pick = a.pickFile
	a.binder = binder.New(window, cmp.Or(pages, &document.Pages{}))
	if err := shelf.Opened(a.contents()); err != nil {
		warnings = append(warnings, err)
	}
	return warnings
}

// contents returns all that lasts from one run to the next. Nothing that the app does later changes it.
func (a *App) contents() document.Contents {
	c := document.Contents{Parts: a.parts()} // first, as a screen may bring the preferences up to date
	c.Parts = append(c.Parts, a.binder.Pages())
	c.Preferences = a.env.Prefs
	c.Progress = maps.Clone(a.env.Progress)
	c.Window.Screen = a.ids[a.shown]
	return c
}

// snapshot returns the contents to save. The address changes with them, so that after a reload the two agree.
func (a *App) snapshot() document.Contents {
	if address := a.env.Platform.Address; address != nil && !a.env.Jobs.Holding() {
		address.Show(a.fragment())
	}
	return a.contents()
}

func (a *App) parts() (parts []document.Part) {
	for _, s := range a.screens {
		parts = append(parts, s.Save())
	}
	return parts
}

func (a *App) reportSave(clashes []document.Clash, err error) {
	var lines []string
	for _, clash := range clashes {
		lines = append(lines, text.Say("Another window has also worked on %v. This one's work is now the saved one, "+
			"and the other's is kept as %s. Drop that file here to open it.",
			a.tabOf(clash.Screen).Name, clash.KeptAs))
	}
	a.env.Notices.Note(lines)
	if err != nil {
		a.env.Notices.Warn(err)
	}
}

func (a *App) tabOf(id string) screen.Tab {
	if id == document.PagesScreen {
		return screen.Tab{Name: "Pages"}
	}
	return tabs[slices.Index(a.ids, id)]
}

// show puts one of the user's own screens in sight.
func (a *App) show(tab int) {
	a.shown = tab
	a.display(nil)
}

// display puts a page's screen in sight, or with nil the user's own.
func (a *App) display(s screen.Screen) {
	if s == nil {
		s = a.screens[a.shown]
	}
	if s == a.host.Shown {
		return
	}
	if leaver, ok := a.host.Shown.(screen.Leaver); ok {
		leaver.Leave()
	}
	a.host.Shown = s
	a.inSight = slices.Index(a.ids, s.Save().Screen())
	a.env.Notices = panel.Notices{}
	a.env.UI.Blur()
}

func (a *App) open(part document.Part) {
	a.show(slices.Index(a.ids, part.Screen()))
	a.host.Shown.Restore(part)
}

func (a *App) peek(id string) document.Part { return a.screens[slices.Index(a.ids, id)].Save() }
