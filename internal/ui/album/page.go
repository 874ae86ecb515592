package album

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the album.
const (
	ShotID     widget.ID = "album.shot"
	PickID     widget.ID = "album.pick"
	CameraID   widget.ID = "album.camera"
	CornerID   widget.ID = "album.corner"
	MarkID     widget.ID = "album.mark"
	MarkedID   widget.ID = "album.marked"
	RemoveID   widget.ID = "album.remove"
	SettleID   widget.ID = "album.settle" // six for each doubt, by cube.Face
	UseID      widget.ID = "album.use"    // by cube
	UnsettleID widget.ID = "album.unsettle"
	LeaveID    widget.ID = "album.leave"

	takeID   widget.ID = "album.take"
	backID   widget.ID = "album.back"
	stopID   widget.ID = "album.stop"
	clearID  widget.ID = "album.clear"
	columnID widget.ID = "album.column"
)

const columnWidth = 420

// A layout is some pictures, and a column of words about them.
type layout struct {
	draw        func(scene.Rect)
	write       func(*scene.Rect)
	columnShare float64 // of a phone's height
}

func (a *Album) layout() layout {
	const most, little = 0.6, 0.3
	switch {
	case a.marker != nil:
		return layout{a.drawMarker, a.writeMarker, little}
	case a.camera != nil:
		return layout{a.drawCamera, a.writeCamera, little}
	}
	return layout{a.drawShots, a.writeVerdict, most}
}

// Draw draws the pictures, beside or above what there is to say of them.
func (a *Album) Draw(page scene.Rect) {
	u := a.kit.UI
	defer u.MarkFigure(u.MarkFigure(false))
	now := a.layout()
	var column scene.Rect
	if u.Compact {
		column = widget.Sheet(u, widget.CutControls(u, &page, now.columnShare*page.H))
		page = widget.Sheet(u, page)
	} else {
		column = u.Panel(page.CutRight(columnWidth, widget.Gap), "")
		page = u.Panel(page, "")
	}
	marker, camera := a.marker, a.camera
	now.draw(page)
	if a.marker == marker && a.camera == camera { // or else a click has just changed the page
		widget.Column(u, column, &a.scroll, columnID, now.write)
	}
}

func (a *Album) drawShots(r scene.Rect) {
	const columns, rows = 3, 2
	r = scene.Around(r.Centre(), r.W, min(r.H, rows*(r.W/columns+widget.TextRow)))
	for i := range scan.Faces {
		cell := r.Cell(i%columns, columns, i/columns, rows, widget.Tight)
		if i < len(a.shots) {
			a.drawShot(cell, i)
		} else if a.kit.UI.Button(cell, widget.Control{ID: ShotID, Index: i, Icon: widget.Plus, Style: widget.Muted}) {
			a.pick()
		}
	}
}

func (a *Album) drawShot(r scene.Rect, i int) {
	u, s := a.kit.UI, a.shots[i]
	button := widget.Control{ID: ShotID, Index: i, Style: widget.Bare, Tip: text.Say("Move its corners, or remove it")}
	if u.Button(r, button) && !a.loading.Active() { // or another picture might take its place
		a.mark(i)
	}
	ink := u.Theme.Good
	if !s.Found || a.result != nil && slices.Contains(a.result.Twice, i) {
		ink = u.Theme.Bad
		u.Box(r, widget.ControlRadius, ink).Outline(widget.Hair)
	}
	r = r.Inset(widget.Tight, widget.Tight)
	name := r.CutBottom(widget.TextRow, 0)
	u.Caption(lastOf(s.name.String(), name.W), name, scene.Centre, widget.Small, u.Theme.Soft)
	if !s.Found {
		drawPhoto(u, r, s.photo.RGBA)
		return
	}
	side := max(min(r.W, r.H), 0)
	square := scene.Around(r.Centre(), side, side)
	defer u.Unclip(u.Clip(square))
	f := drawCloseUp(u, square, s.photo.RGBA, s.Grid)
	f.drawGrid(u, s.Grid, ink)
	if a.result == nil {
		return
	}
	p := s.Grid.Projection()
	for _, d := range a.result.Doubts {
		if d.Photo == i {
			at := p.At(float64(d.Column())-0.5, float64(d.Row())-0.5)
			ring(u, f.onPage(at), s.Grid.Pitch()*f.scale/3)
		}
	}
}

// lastOf shortens a name from its start, since a camera's names differ at their ends.
func lastOf(name string, width float64) string {
	for rest := []rune(name); widget.Small.Width(name) > width && len(rest) > 1; {
		rest = rest[1:]
		name = "…" + string(rest)
	}
	return name
}

// say cuts a title and some sentences off the top of the column.
func (a *Album) say(r *scene.Rect, title string, ink scene.Colour, lines ...string) {
	u := a.kit.UI
	a.heading = title
	r.CutTop(widget.Tight, 0)
	u.TextTop(r, title, scene.Left, widget.LeadStrong, ink)
	for _, line := range lines {
		u.TextTop(r, text.Sentence(line), scene.Left, widget.Body, u.Theme.Text)
	}
	r.CutTop(widget.Tight, 0)
}
