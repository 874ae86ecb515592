package album

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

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
	if !s.Found || a.result != nil && slices.Contains(slices.Concat(a.result.Twice, a.result.Worst), i) {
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
	if a.result != nil && a.result.Missing == nil {
		a.drawReading(f, i)
	}
}

// drawReading puts a dot of the colour that was read on each sticker, or a ring if that is in doubt.
func (a *Album) drawReading(f frame, photo int) {
	const dot, dotPlace, ringed = 0.12, 0.22, 0.36 // in cells
	u, grid := a.kit.UI, a.shots[photo].Grid
	p := grid.Projection()
	pitch := grid.Pitch() * f.scale
	read := &a.result.Nearest
	if a.hasCube() {
		read = &a.result.Cubes[0]
	}
	for sticker := range scan.PerFace {
		cell := scan.Cell{Photo: photo, Sticker: sticker}
		in := func(part float64) scene.Point {
			return f.onPage(p.At(float64(cell.Column())-part, float64(cell.Row())-part))
		}
		switch slices.IndexFunc(a.result.Doubts, func(d scan.Doubt) bool { return d.Cell == cell }) {
		case -1:
			u.Disc(in(dotPlace), dot*pitch+1, u.Theme.Plastic)
			u.Disc(in(dotPlace), dot*pitch, u.Theme.Stickers[read.ColourOf(cell)])
		case 0:
			ring(u, in(0.5), ringed*pitch, u.Theme.Accent)
		default:
			u.Disc(in(0.5), ringed*pitch, u.Theme.Plastic).Outline(widget.Hair)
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
