package view

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// Kinds are the views, in the order in which they claim the window's large panel.
// To add one, write a View and its Kind in a new file, and list the Kind here.
var Kinds = []*Kind{
	&ringsKind,
	&pairKind,
	&netKind,
}

// A Kind describes a view to the window and to export.
type Kind struct {
	Name    string      // for --view and the settings, and the name of its stickers' targets
	Title   text.Phrase // in a menu
	Heading text.Phrase // over its panel
	Orbits  bool        // it shows the camera's angle, so dragging beside it turns the camera
	Margin  Margin      // the room that it wants inside a window panel
	Width   float64     // that it needs in an export, at ExportHeight
	Column  int         // views side by side in an export are in this order, from the left
	// Fit returns the view, as large as will go into r.
	Fit func(r scene.Rect, camera Camera) View
}

// ExportHeight is the height of every view in an export, in the scene's units.
const ExportHeight = 380

// A Margin is the room between a panel's edge and its view.
type Margin struct {
	X, Y    float64 // on each side, and above and below
	Heading float64 // more above, for a view that would run into the panel's heading
}

// KindNamed returns the kind that has the name.
func KindNamed(name string) (*Kind, bool) {
	for _, kind := range Kinds {
		if kind.Name == name {
			return kind, true
		}
	}
	return nil, false
}

// InPanel fits the view inside a panel of the window. It allocates, so keep the
// result for as long as the panel and the camera stay the same.
func (k *Kind) InPanel(panel scene.Rect, camera Camera) View {
	panel.CutTop(k.Margin.Heading, 0)
	return k.Fit(panel.Inset(k.Margin.X, k.Margin.Y), camera)
}
