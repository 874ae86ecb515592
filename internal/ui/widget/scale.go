package widget

import "ringcube/internal/picture/scene"

// The one scale of spacings. Every gap on a screen is one of these, or none.
const (
	Hair  = 2  // between the lines of a list
	Tight = 5  // between controls that belong together
	Gap   = 10 // between panels, and between the parts of one
	Pad   = 16 // inside a panel's edge, and between groups of controls
	Wide  = 24 // inside a dialog's edge
)

// The heights of rows. See also [Rows].
const (
	TextRow     = 22 // one line of Body
	SmallButton = 26
	ButtonRow   = 32
	LargeButton = 44 // the one thing to press next
)

// The radii of corners.
const (
	SmallRadius   = 4
	ControlRadius = 8
	PanelRadius   = 12
)

// The sizes of type.
var (
	Heading    = scene.Font{Size: 13, Weight: scene.Bold} // in capitals, over a panel
	Small      = scene.Font{Size: 13}
	Body       = scene.Font{Size: 14.5}
	Strong     = scene.Font{Size: 14.5, Weight: scene.Medium}
	Lead       = scene.Font{Size: 17}
	LeadStrong = scene.Font{Size: 17, Weight: scene.Medium}
	Title      = scene.Font{Size: 21, Weight: scene.Bold}
	Display    = scene.Font{Size: 28, Weight: scene.Bold}
	Huge       = scene.Font{Size: 58, Weight: scene.Bold}
)
