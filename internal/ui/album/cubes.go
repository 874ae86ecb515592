package album

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

func (a *Album) writeCubes(r *scene.Rect, result *scan.Result) {
	theme := a.kit.UI.Theme
	switch found := result.Cubes[0]; {
	case len(result.Cubes) > 1:
		a.writeRivals(r, result.Cubes)
	case result.Unmirrored != nil:
		a.say(r, text.Say("Are these mirror images?"), theme.Text,
			text.Say("The colours lie as on a usual cube in a mirror, which is how a selfie or a webcam often "+
				"shows it. Hold your cube as each picture says, and compare."))
		a.offer(r, *result.Unmirrored, widget.Labelled(UseID, "They are mirrored", "").At(1).As(widget.Primary))
		a.offer(r, found, widget.Labelled(UseID, "My cube is like that", ""))
	case len(result.Doubts) > 0:
		a.offer(r, found, widget.Labelled(UseID, "Use the best guess without checking", "").As(widget.Bare))
	default:
		a.say(r, text.Say("This is your cube"), theme.Good)
		a.offer(r, found, widget.Labelled(UseID, "Use this cube", "").As(widget.Primary))
	}
}

func (a *Album) writeRivals(r *scene.Rect, cubes []scan.Cube) {
	lines := []string{text.Say("The faces can be put together in more than one way. " +
		"Hold your cube as each picture says, and compare.")}
	if len(cubes) > scan.MostCubes {
		lines = append(lines, text.Say("More fit than are shown, as happens when a cube is nearly solved. "+
			"If yours is not here, paint it instead."))
	}
	a.say(r, text.Say("Which is yours?"), a.kit.UI.Theme.Text, lines...)
	for i, c := range cubes[:min(len(cubes), scan.MostCubes)] {
		button := widget.Labelled(UseID, "This one, with its colours arranged unusually", "")
		if c.HasUsualScheme() {
			button = widget.Labelled(UseID, "This one", "").As(widget.Primary)
		}
		a.offer(r, c, button.At(i))
	}
}

// offer draws a button that takes a cube, above its net.
func (a *Album) offer(r *scene.Rect, c scan.Cube, button widget.Control) {
	const netShape = 0.72
	u, names := a.kit.UI, a.kit.Scheme.Names
	if u.Button(r.CutTop(widget.LargeButton, widget.Gap), button) {
		a.accept(c)
	}
	look := view.Look{Theme: u.Theme}
	for place, colour := range c.Painting {
		look.Fill[place] = u.Theme.Stickers[colour]
	}
	net := r.CutTop(netShape*r.W, widget.Tight)
	view.NewNet(net).Draw(&u.Scene, cube.Frame{}, &look)
	u.Area(net, widget.PreviewID.At(button.Index))
	centre := func(f cube.Face) text.Phrase { return names[c.Painting[algebra.CentreOf(f)]] }
	grip := text.Say("%v centre facing you, %v on top", centre(cube.F), centre(cube.U))
	u.TextTop(r, text.Capital(grip), scene.Centre, widget.Small, u.Theme.Soft)
	r.CutTop(widget.Gap, 0)
}
