package album

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// A marker is the corners of one shot's face, while the user moves them.
type marker struct {
	shot    int
	grid    scan.Grid
	grabbed scene.Point // from the pointer to the corner that it holds
}

func (a *Album) mark(shot int) {
	a.Pause()
	a.marker = &marker{shot: shot, grid: a.shots[shot].Grid}
}

func (a *Album) drawMarker(r scene.Rect) {
	const handle, reach = 9, widget.LargeButton / 2
	u, m := a.kit.UI, a.marker
	f := drawPhoto(u, r.Inset(widget.Gap, widget.Gap), a.shots[m.shot].photo.RGBA)
	if CornerID.Has(u.Held) && f.scale > 0 {
		m.drag(u, f)
	}
	f.drawGrid(u, m.grid, u.Theme.Accent)
	for i, corner := range m.grid {
		at := f.onPage(corner)
		u.Disc(at, reach, u.Theme.Accent.Fade(0.25)).Target = CornerID.At(i)
		ring(u, at, handle, u.Theme.Accent)
		if u.Over(CornerID.At(i)) {
			u.Cursor = widget.Grabbing
		}
	}
}

// drag moves a corner, but never so that the grid folds over.
func (m *marker) drag(u *widget.UI, f frame) {
	moved := m.grid
	corner := &moved[u.Held.Index]
	if u.Event.Kind == widget.Press {
		m.grabbed = f.onPage(*corner).Sub(u.Event.At)
	}
	*corner = f.inPhoto(u.Event.At.Add(m.grabbed))
	if u.Dragged && moved.IsConvex() {
		m.grid = moved
	}
}

func (a *Album) writeMarker(r *scene.Rect) {
	u, m := a.kit.UI, a.marker
	a.say(r, text.Say("Mark the face"), u.Theme.Text,
		text.Say("Drag the four corners until each cell of the grid lies on one sticker."))
	accept := func() {
		old := a.shots[m.shot]
		a.marker = nil
		if m.grid != old.Grid || !old.Found {
			a.replace(m.shot, newShot(old.name, old.photo, old.photo.Within(m.grid)))
		}
	}
	remove := func() {
		a.marker = nil
		a.remove(m.shot)
	}
	actions := []widget.Action{
		{Control: widget.Labelled(MarkedID, "That is the face", "").As(widget.Primary), Do: accept},
		{Control: widget.Labelled(RemoveID, "Remove this photograph", ""), Do: remove},
	}
	if a.canFilm() {
		retake := func() {
			remove()
			a.startCamera()
		}
		actions = append(actions, widget.Action{Control: widget.Labelled(RetakeID, "Take it again", ""), Do: retake})
	}
	back := widget.Action{Control: widget.Labelled(backID, "Never mind", "Esc"), Do: func() { a.marker = nil }}
	widget.FlowActions(u, r, append(actions, back)...)
}
