package album

import (
	"ringcube/internal/picture/scene"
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
	SettleID   widget.ID = "album.settle" // by cube.Face
	UseID      widget.ID = "album.use"    // by cube
	UnsettleID widget.ID = "album.unsettle"
	RetakeID   widget.ID = "album.retake"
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
