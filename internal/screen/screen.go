// Package screen says what a screen is, and runs one.
//
// Each tab of the window is a package below this one. Its state is private, and
// it imports no other: to hand something over, it gives a document to the [Env].
// The one exception is learn, which makes instances of its own of the others.
package screen

import (
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// A Screen is one tab of the window. Only the one in sight is drawn, but each keeps its state and its jobs.
type Screen interface {
	// Bar draws the screen's part of the top bar, and Draw all that is below.
	Bar(r scene.Rect)
	Draw(r scene.Rect)
	// Keys returns what the keys do now, which is also the help. It includes [Env.CommonKeys].
	Keys() []widget.Chapter
	// Player returns the player that time should move, or nil.
	Player() *player.Player
	// Save returns the user's work. It must be quick, and give an equal part until the user changes something.
	Save() document.Part
	// Restore takes up a part of the type that Save returns: from the last run, or from another screen.
	Restore(document.Part)
}

// A screen may also be any of these.
type (
	// An Escaper has something of its own that Esc can end. It reports whether there was.
	Escaper interface{ Escape() bool }
	// A Typist has a field for moves and stickers, which takes pasted text and dropped files. Entry may return nil.
	Typist interface{ Entry() *panel.Entry }
	// A Scanner reads a cube from photographs, and reports whether it can just now.
	Scanner interface{ TakePhotos([]files.Given) bool }
	// A Leaver is told when another screen takes its place.
	Leaver interface{ Leave() }
	// A Compacter has a layout for a phone, which takes the place of Bar and Draw.
	Compacter interface{ DrawCompact(page scene.Rect) }
	// A Presenter has a layout for the classroom, which takes the whole page.
	Presenter interface{ Present(page scene.Rect) }
	// An Illustrator can draw its picture alone, with few controls, as the figure of a lesson.
	Illustrator interface{ Illustrate(r scene.Rect) }
	// A Sketcher can be the figure of a lesson on a phone. It draws its picture, and returns what cuts its
	// words and controls off the top of the lesson's column.
	Sketcher interface {
		Sketch(figure scene.Rect) (rest func(column *scene.Rect))
	}
	// A Reporter says how things stand, for the window's title.
	Reporter interface{ Status() string }
)

// A Tab is a screen as the window lists it.
type Tab struct {
	Name, About text.Phrase
	New         func(*Env) Screen
	// Under, if set, is the tab of the top bar that this one shares with its neighbours in the list.
	Under *Group
}

// A Group is a tab of the top bar that holds several screens.
type Group struct{ Name, About text.Phrase }

// Explore holds the instruments.
var Explore = &Group{Name: "Explore", About: "Take permutations apart, walk and count a group, find an algorithm"}

// An Env is all that a screen is given.
type Env struct {
	*panel.Kit
	// Progress is the challenges passed.
	Progress document.Progress
	// Open shows the screen that a part belongs to, and gives it the part.
	Open func(document.Part)
	// Peek returns the work on a screen, by its identifier.
	Peek func(screen string) document.Part
	// CommonKeys returns the keys that work on every screen.
	CommonKeys func() widget.Chapter
}
