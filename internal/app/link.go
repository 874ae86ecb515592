package app

import (
	"context"
	"slices"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/notation"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
)

// follow goes where a link to ringcube's own page leads.
func (a *App) follow(link string) {
	_, fragment, _ := strings.Cut(link, "#")
	if fragment == "" || fragment == a.fragment() { // as after a reload, when the saved work says more
		return
	}
	a.env.Jobs.Hold(func(ctx context.Context) func() {
		if strings.Contains(fragment, notation.LessonKey) {
			lesson.ReadAhead(ctx)
		}
		to, found, err := document.ReadLink(link)
		if !found {
			err = text.Errorf("what follows the # in this address is not a ringcube link: %.30q", fragment)
		}
		if err != nil {
			return func() { a.env.Notices.Warn(err) }
		}
		return func() { a.goTo(to) }
	})
}

// goTo costs no work: on Play, Undo brings back the cube that was there, and a lesson keeps its progress.
func (a *App) goTo(to document.Destination) {
	a.env.UI.Popup = nil
	before := a.peek(to.Screen)
	switch work := to.Work.(type) {
	case nil:
		a.show(slices.Index(a.ids, to.Screen))
	case *document.MyCube:
		a.goToMyCube(work, before.(*document.MyCube))
	case *document.Play:
		work.Typed = before.(*document.Play).Typed
		a.open(work)
		if document.Fragment(before) != "" {
			a.env.Notices.Tell(text.Say("This is the link's cube. Undo brings back the one that was here."))
		}
	case *document.Learn:
		a.goToLesson(work, before.(*document.Learn))
	}
}

// goToLesson keeps the user's place and attempt, if they are where the link leads already.
func (a *App) goToLesson(linked, own *document.Learn) {
	if !own.InOwn && own.Lesson == linked.Lesson && (linked.Step == "" || linked.Step == own.Step) {
		a.show(slices.Index(a.ids, document.LearnScreen))
	} else {
		a.open(linked)
	}
}

// goToMyCube leaves another cube that is being painted or solved as it is.
func (a *App) goToMyCube(linked, own *document.MyCube) {
	switch {
	case document.Fragment(own) == document.Fragment(linked):
		a.show(slices.Index(a.ids, document.MyCubeScreen))
	case own.Stickers == "":
		a.open(linked)
	default:
		sheet := linked.Stickers.Sheet()
		painting, _ := sheet.Painting()
		r, _ := painting.Read() // the link has been read as a real cube
		a.open(&document.Play{Timeline: document.Timeline{Line: player.OfReading(&r, r.Start, r.Colours)}})
		a.env.Notices.Tell(text.Say("My cube has your own work on it, so the link's cube is shown here."))
	}
}

// fragment is that of a link to the user's own screen.
func (a *App) fragment() string { return document.Fragment(a.screens[a.shown].Save()) }
