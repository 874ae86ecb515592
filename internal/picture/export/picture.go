package export

import (
	"fmt"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
)

// Lengths are in the scene's units, which are scaled to the width asked for.
const (
	margin        = 20
	captionHeight = 52
)

func (j Job) look(theme *style.Theme) view.Look {
	var colours style.Palette
	for face, colour := range j.Line.Colours {
		colours[face] = theme.Stickers[colour]
	}
	look := view.NewLook(theme, colours)
	look.Numbers = j.Numbers
	return look
}

// begin starts a page that is j.Width pixels wide and a whole number of them high.
func (j Job) begin(sc *scene.Scene, width, height float64, background scene.Colour) {
	scale := float64(j.Width) / width
	sc.Reset(width, math.Round(height*scale)/scale, scale, background)
}

// drawViews draws a frame, with any arrows for the move m, and returns the footer left under it.
func (j Job) drawViews(sc *scene.Scene, f cube.Frame, m cube.Move, footer float64) scene.Rect {
	layout, _ := layoutNamed(j.View)
	width := float64(margin)
	for _, kind := range layout.Kinds {
		width += kind.Width + margin
	}
	j.begin(sc, width, view.ExportHeight+2*margin+footer, j.Theme.Panel)
	look := j.look(j.Theme)
	if j.Cycles {
		look.Cycles, look.CyclesOf = slices.Concat(view.TurnCycles(m, j.Theme)...), m
	}
	row := scene.Rect{X: margin, Y: margin, W: width, H: view.ExportHeight}
	for _, kind := range layout.Kinds {
		kind.Fit(row.CutLeft(kind.Width, margin), view.Corner).Draw(sc, f, &look)
	}
	return scene.Rect{X: margin, Y: view.ExportHeight + 2*margin, W: width - 2*margin, H: footer}
}

// drawAt draws the timeline at a cursor, over a caption that names the move and its stage.
func (j Job) drawAt(sc *scene.Scene, cursor float64) {
	p, moves := player.New(j.Line), j.Line.Moves
	if len(moves) == 0 {
		j.drawViews(sc, p.Frame(), cube.Move{}, 0)
		return
	}
	p.Seek(cursor)
	current := max(p.Current(), 0)
	r := j.drawViews(sc, p.Frame(), moves[current], captionHeight)

	track := r.CutTop(3, 0)
	sc.Box(track, 1.5, j.Theme.Line)
	track.W *= cursor / float64(len(moves))
	sc.Box(track, 1.5, j.Theme.Accent)

	y, body := r.Centre().Y, scene.Font{Size: 17}
	ink := j.Theme.Accent
	if cursor == 0 { // the move is still to come
		ink = j.Theme.Faint
	}
	sc.Text(moves[current].String(), scene.Pt(r.CutLeft(52, 8).X, y), scene.Left, scene.Font{Size: 26, Weight: scene.Bold}, ink)
	count := fmt.Sprintf("%d / %d", p.Current()+1, len(moves))
	r.CutRight(sc.Text(count, scene.Pt(r.Right(), y), scene.Right, body, j.Theme.Soft), margin)
	stage := j.Line.Sections[j.Line.SectionOf(current)].Name.String()
	sc.Text(body.Fit(stage, r.W), scene.Pt(r.X, y), scene.Left, body, j.Theme.Text)
}
