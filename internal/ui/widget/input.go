package widget

import (
	"ringcube/internal/files"
	"ringcube/internal/picture/scene"
)

// An Event is one thing that the user did. The zero Event is nothing.
type Event struct {
	Kind      Kind
	At        scene.Point   // where the pointer was
	Button    Button        // of a Press or Release
	Key       Key           // of a KeyDown
	Text      string        // of a Type: one character; of a Link: the address
	Files     []files.Given // of a Drop
	Code      string        // of a Type: what a key in that place types on a US keyboard, without Shift
	Repeat    bool          // of a Type: it comes from a key that is being held down
	Wheel     float64       // notches towards the end of a list
	Touch     bool          // of a Press: it is a finger's, which cannot hover
	Cancelled bool          // of a Release: the system has taken the touch away
	Shift     bool
	Ctrl      bool // Command, on a Mac
}

// A Kind is a kind of Event.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Press
	Release
	Scroll
	Drop
	Link // the page has been sent to another fragment
	KeyDown
	Type
)

// A Button is a button of the mouse.
type Button uint8

// The buttons.
const (
	LeftButton Button = iota
	RightButton
	MiddleButton
)

// A Key is a key that types nothing, or a capital letter pressed with Ctrl.
type Key string

// The named keys.
const (
	Left      Key = "←"
	Right     Key = "→"
	Up        Key = "↑"
	Down      Key = "↓"
	Home      Key = "Home"
	End       Key = "End"
	PageUp    Key = "PgUp"
	PageDown  Key = "PgDn"
	Enter     Key = "Enter"
	Escape    Key = "Esc"
	F11       Key = "F11"
	Tab       Key = "Tab"
	Backspace Key = "Backspace"
	Delete    Key = "Delete"
)

// A Cursor is a shape of the mouse pointer.
type Cursor uint8

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Beam
	Grabbing
)
