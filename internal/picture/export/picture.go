package export

import (
	"fmt"
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
)

// Lengths are in the scene's units, which are scaled to the width asked for.
const (
	margin        = 20
	captionHeight = 52
	wheelsHeight  = 200
	loopsExtra    = 90 // that loops need beyond that
	trackHeight   = 3  // of the line that shows how far the moves have got
	moveWidth     = 52 // of the room for the current move
	moveGap       = 8
)

var (
	captionFont = scene.Font{Size: 17}
	moveFont    = scene.Font{Size: 26, Weight: scene.Bold}
)

func (j Job) look(theme *style.Theme) view.Look {
	var colours style.Palette
	for face, colour := range j.Line.Colours {
		colours[face] = theme.Stickers[colour]
	}
	look := view.NewLook(theme, colours)
	look.Numbers = j.Numbers
	look.Ignore(j.Ignored)
	return look
}

// beginPage starts a page that is j.Width pixels wide and a whole number of them high.
func (j Job) beginPage(sc *scene.Scene, width, height float64, background scene.Colour) {
	scale := float64(j.Width) / width
	sc.Reset(width, math.Round(height*scale)/scale, scale, background)
}

// drawViews draws a moment, and returns the footer left under it.
func (j Job) drawViews(sc *scene.Scene, at moment, footer float64) scene.Rect {
	layout, _ := layoutNamed(j.View)
	width := float64(margin)
	for _, kind := range layout.Kinds {
		width += kind.Width + margin
	}
	wheels := j.Wheels && at.turn != cube.Move{}
	height := view.ExportHeight + 2*margin + footer
	if wheels {
		height += wheelsHeight + margin
	}
	if at.whole != nil {
		height += loopsExtra
	}
	j.beginPage(sc, width, height, j.Theme.Panel)
	look := j.look(j.Theme)
	if !j.TrueColours {
		for _, lit := range at.light {
			look.LightTurn(lit.Before, lit.Move, lit.Strength)
		}
	}
	if at.whole != nil && !j.TrueColours {
		look.LightLoops(at.whole.Loops(), at.frame.State)
	}
	page := scene.Rect{X: margin, Y: margin, W: width - 2*margin, H: height - margin}
	row := page.CutTop(view.ExportHeight, margin)
	for _, kind := range layout.Kinds {
		kind.Fit(row.CutLeft(kind.Width, margin), view.Corner).Draw(sc, at.frame, &look)
	}
	if at.whole != nil {
		j.drawLoops(sc, page.CutTop(wheelsHeight+loopsExtra, margin), *at.whole)
	} else if wheels {
		r := page.CutTop(wheelsHeight, margin)
		heading := r.CutTop(captionFont.Leading(), moveGap)
		sc.Text(view.Summary(at.turn), heading.Centre(), scene.Centre, captionFont, j.Theme.Text)
		view.DrawWheels(sc, r, at.frame, at.turn, &look)
	}
	return page
}

// drawLoops draws the cycles of all the moves. Each place has the sticker that has come to it.
func (j Job) drawLoops(sc *scene.Scene, r scene.Rect, whole loops.Perm) {
	all := whole.Loops()
	summary := text.Say("All the moves together are %d cycles, of order %v", len(all), text.Digits(whole.Order()))
	sc.Text(summary, r.CutTop(captionFont.Leading(), moveGap).Centre(), scene.Centre, captionFont, j.Theme.Text)
	look := j.look(j.Theme)
	view.Loops{Perm: whole, Loops: all, Times: 1, Start: j.Line.At(0)}.Draw(sc, r, &look)
}

// drawMoment draws a moment of the timeline, over a caption that names the move and its stage.
func (j Job) drawMoment(sc *scene.Scene, at moment) {
	moves := len(j.Line.Moves)
	if moves == 0 {
		j.drawViews(sc, at, 0)
		return
	}
	footer := j.drawViews(sc, at, captionHeight)
	j.drawTrack(sc, footer.CutTop(trackHeight, 0), at.cursor/float64(moves))
	j.drawCaption(sc, footer, int(math.Ceil(at.cursor))-1, at.cursor > 0)
}

func (j Job) drawTrack(sc *scene.Scene, track scene.Rect, done float64) {
	sc.Box(track, track.H/2, j.Theme.Line)
	track.W *= done
	sc.Box(track, track.H/2, j.Theme.Accent)
}

// drawCaption names the current move, its stage and its number. Until the moves have begun, it shows the first faintly.
func (j Job) drawCaption(sc *scene.Scene, r scene.Rect, current int, begun bool) {
	shown := max(current, 0)
	y := r.Centre().Y
	ink := j.Theme.Faint
	if begun {
		ink = j.Theme.Accent
	}
	moveBox := r.CutLeft(moveWidth, moveGap)
	sc.Text(j.Line.Moves[shown].String(), scene.Pt(moveBox.X, y), scene.Left, moveFont, ink)

	count := fmt.Sprintf("%d / %d", current+1, len(j.Line.Moves))
	countWidth := sc.Text(count, scene.Pt(r.Right(), y), scene.Right, captionFont, j.Theme.Soft)
	r.CutRight(countWidth, margin)

	stage := j.Line.Sections[j.Line.SectionOf(shown)].Name.String()
	sc.Text(captionFont.Fit(stage, r.W), scene.Pt(r.X, y), scene.Left, captionFont, j.Theme.Text)
}
