package app

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
)

// A Launch is what the window is asked to open on. A field is nil when it was not given.
type Launch struct {
	Language text.Language // for this run, whatever the settings say; "" if not given
	Position *cube.Reading
	Play     *cube.Reading  // moves only, never stickers
	Learn    bool           // open on the lessons
	Lesson   *lesson.Lesson // and on this one
	Pages    *document.Pages
	Link     string // to ringcube's own page
	Rules    bool   // only for a handout: the beginner's rules
}

func (a *App) launch(l Launch) {
	switch {
	case l.Link != "":
		a.follow(l.Link)
	case l.Pages != nil:
		a.binder.Open(l.Pages)
	case l.Lesson != nil:
		place := &document.Learn{Lesson: l.Lesson.ID}
		if !l.Lesson.Builtin {
			place.InOwn = true
			place.Own = []string{l.Lesson.Source}
		}
		a.open(place)
	case l.Learn:
		a.show(slices.Index(a.ids, document.LearnScreen))
	case l.Position != nil || l.Play != nil:
		a.launchPlay(l.Position, l.Play)
	}
}

// launchPlay goes on top of the last run's cube, which Undo brings back.
func (a *App) launchPlay(position, moves *cube.Reading) {
	var start cube.State
	var notes []string
	colours := a.env.Scheme.Home
	if position != nil {
		start, notes = position.State(), position.Notes
		if position.HasStart {
			colours = position.Colours
		}
	}
	line := player.NewTimeline(player.ByHand, start, colours)
	if moves != nil {
		line = player.OfReading(moves, start, colours)
		notes = slices.Concat(notes, moves.Notes)
	}
	if position != nil && !position.HasStart {
		line.Source.SetUp = player.OfMoves(cube.State{}, position.Moves).SetUpAfter(len(position.Moves))
	}
	a.open(&document.Play{Timeline: document.Timeline{Line: line}, Playing: moves != nil})
	a.env.Notices.Note(notes)
}
