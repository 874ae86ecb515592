package album

import (
	"ringcube/internal/picture/scene"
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
	missed := a.firstMissed()
	switch {
	case a.loading.Active():
		a.say(r, text.Say("Looking for the faces"), u.Theme.Text)
		row := r.CutTop(u.ButtonRow, widget.Gap)
		if u.StopButton(row.CutRight(widget.StopWidth(), widget.Pad), stopID) {
			a.loading.Cancel()
		}
		u.Meter(row, a.loaded)
	case len(a.shots) == 0:
		a.writeInvitation(r)
	case missed >= 0:
		a.say(r, text.Say("No face was found"), u.Theme.Bad,
			text.Say("Mark the corners of the face in %v yourself, or add a clearer photograph.", a.shots[missed].name))
		mark := widget.Labelled(MarkID, "Mark its corners", "").As(widget.Primary)
		widget.FlowActions(u, r, widget.Action{Control: mark, Do: func() { a.mark(missed) }})
	case a.result == nil:
		a.say(r, text.Say("Working out the cube"), u.Theme.Text)
	default:
		a.writeResult(r, a.result)
	}
	widget.FlowActions(u, r, a.actions()...)
}

func (a *Album) writeInvitation(r *scene.Rect) {
	lines := []string{
		text.Say("Take one photograph of each of the six faces, in any order and any way up. " +
			"Turn only the whole cube between them, never a layer."),
		text.Say("The pictures stay on this device, and are not kept."),
	}
	if !a.kit.UI.Compact {
		lines = append(lines, text.Say("You can drop them on the window."))
	}
	if a.kit.Platform.Camera == nil {
		lines = append(lines, text.Say("In a browser, ringcube can use the camera too."))
	}
	a.say(r, text.Say("Scan your cube"), a.kit.UI.Theme.Text, lines...)
}

func (a *Album) canFilm() bool { return a.kit.Platform.Camera != nil && !a.loading.Active() }

func (a *Album) actions() (actions []widget.Action) {
	add := func(c widget.Control, do func()) { actions = append(actions, widget.Action{Control: c, Do: do}) }
	wanting := len(a.shots) < scan.Faces && a.firstMissed() < 0
	canFilm := a.canFilm() && !a.hasCube()
	if canFilm {
		add(widget.Labelled(CameraID, "Use the camera", "").Styled(widget.Primary, wanting), a.startCamera)
	}
	add(widget.Labelled(PickID, "Choose photographs", "").Styled(widget.Primary, wanting && !canFilm), a.pick)
	if len(a.shots) > 0 {
		add(widget.Labelled(clearID, "Start again", ""), a.clear)
	}
	leave := widget.Labelled(LeaveID, "Close", "The photographs wait here until you use their cube")
	add(leave.As(widget.Bare), a.Close)
	return actions
}

func (a *Album) writeResult(r *scene.Rect, result *scan.Result) {
	theme := a.kit.UI.Theme
	switch fault := result.Fault(a.names()); {
	case result.Twice != nil:
		a.say(r, text.Say("One face is here twice"), theme.Bad, fault.Error(),
			text.Say("Add a picture of a missing face, and it takes the place of the double."))
	case len(a.shots) < scan.Faces:
		a.say(r, text.Say("%d of 6 faces", len(a.shots)), theme.Text, fault.Error())
	case fault != nil:
		a.say(r, text.Say("No real cube fits"), theme.Bad, a.whyNoneFits(result))
		a.writeAnswer(r)
		a.offer(r, result.Nearest, widget.Labelled(UseID, "Correct the colours by hand", ""))
	default:
		if len(result.Doubts) > 0 {
			a.writeDoubt(r, result)
		}
		a.writeAnswer(r)
		a.writeCubes(r, result)
	}
}

func (a *Album) whyNoneFits(result *scan.Result) string {
	switch {
	case len(a.answers) > 0:
		return text.Say("One of your answers may have been a slip.")
	case result.Worst != nil:
		return text.Say("The colours in %v fit worst. Choose it to move its corners, or to remove it.",
			a.shots[result.Worst[0]].name)
	}
	return text.Say("The dots show what was read. Choose a photograph whose grid is off, and move its corners. " +
		"If all is right, a layer was turned between two photographs, or a piece has been put in wrongly.")
}
