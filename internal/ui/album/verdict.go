package album

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// writeVerdict says how things stand, and offers what to do next.
func (a *Album) writeVerdict(r *scene.Rect) {
	u := a.kit.UI
	for _, fault := range a.refused {
		u.TextTop(r, text.Sentence(fault.Error()), scene.Left, widget.Body, u.Theme.Bad)
	}
	missed := slices.IndexFunc(a.shots, func(s *shot) bool { return !s.Found })
	switch {
	case a.loading.Active():
		a.say(r, text.Say("Looking for the faces"), u.Theme.Text)
		row := r.CutTop(u.ButtonRow, widget.Gap)
		if u.StopButton(row.CutRight(widget.StopWidth(), widget.Pad), stopID) {
			a.loading.Cancel()
		}
		u.Meter(row, a.loaded)
	case len(a.shots) == 0:
		a.say(r, text.Say("Show it your cube"), u.Theme.Text,
			text.Say("Take one photograph of each of the six faces, in any order and any way up. "+
				"Turn only the whole cube between them, never a layer."),
			text.Say("Choose them here, or drop them on the window. They stay on this device, and are not kept."))
	case missed >= 0:
		a.say(r, text.Say("No face was found"), u.Theme.Bad,
			text.Say("None was found in %v. Mark it yourself, or add another photograph.", a.shots[missed].name))
		mark := widget.Labelled(MarkID, "Mark its corners", "").As(widget.Primary)
		widget.FlowActions(u, r, widget.Action{Control: mark, Do: func() { a.mark(missed) }})
	case a.result == nil:
		a.say(r, text.Say("Working out the cube"), u.Theme.Text)
	default:
		a.writeResult(r, a.result)
	}
	widget.FlowActions(u, r, a.actions()...)
}

func (a *Album) actions() (actions []widget.Action) {
	add := func(c widget.Control, do func()) { actions = append(actions, widget.Action{Control: c, Do: do}) }
	wanting := len(a.shots) < scan.Faces
	canFilm := a.kit.Platform.Camera != nil && !a.hasCube() && !a.loading.Active()
	if len(a.answers) > 0 {
		add(widget.Labelled(UnsettleID, "Undo my last answer", ""), a.unsettle)
	}
	if canFilm {
		add(widget.Labelled(CameraID, "Use the camera", "").Styled(widget.Primary, wanting), a.startCamera)
	}
	add(widget.Labelled(PickID, "Choose photographs", "").Styled(widget.Primary, wanting && !canFilm), a.pick)
	if len(a.shots) > 0 {
		add(widget.Labelled(clearID, "Remove them all", ""), a.clear)
	}
	add(widget.Labelled(LeaveID, "Back to painting", "").As(widget.Bare), a.Close)
	return actions
}

func (a *Album) writeResult(r *scene.Rect, result *scan.Result) {
	theme := a.kit.UI.Theme
	switch fault := result.Fault(a.names()); {
	case result.Twice != nil:
		a.say(r, text.Say("One face is here twice"), theme.Bad, fault.Error(),
			text.Say("Click one of the two to remove it, or add another photograph in its place."))
	case len(a.shots) < scan.Faces:
		a.say(r, text.Say("%d of 6 faces", len(a.shots)), theme.Text, fault.Error())
	case fault != nil:
		a.say(r, text.Say("No real cube fits"), theme.Bad,
			text.Say("Check that each grid lies on its face; click a photograph to move its corners. "+
				"If they all do, a layer was turned between two photographs, or a piece has been put in wrongly."))
		a.offer(r, result.Nearest, widget.Labelled(UseID, "Go on with the colours as they look", ""))
	default:
		a.writeDoubts(r, result)
		a.writeCubes(r, result)
	}
}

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
		a.offer(r, found, widget.Labelled(UseID, "Use it without checking", ""))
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
			"If yours is not here, go back to painting."))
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
