package app

import (
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// The classroom's page is small, so that on a full screen everything is large.
const classroomWidth, classroomHeight = 1000, 580

// Fullscreen reports whether the window should fill the screen.
func (a *App) Fullscreen() bool { return a.classroom }

func (a *App) presenting() bool { return a.classroom && a.tab == playTab }

// classroomScreen is the views, and the move in words that the back row can read.
func (a *App) classroomScreen(page scene.Rect) {
	u, p := &a.ui, a.player
	r := u.Panel(page.CutBottom(64, widget.Gap), "")
	a.drawStage(page)
	if u.Button(r.CutRight(40, 16), widget.Control{Target: widget.Named("leave"), Icon: widget.Shrink, Style: widget.Bare, Tip: "Leave the classroom (Esc)"}) {
		a.classroom = false
	}
	words := "Ctrl+R scrambles, Enter solves, Space pauses"
	if len(p.Timeline().Moves) > 0 {
		words = a.narrate()
		if move := p.Current(); move >= 0 {
			u.Caption(p.Timeline().Moves[move].String(), r.CutLeft(64, 8), scene.Left, scene.Font{Size: 38, Weight: scene.Bold}, u.Theme.Accent)
		}
	}
	font := scene.Font{Size: 24, Weight: scene.Medium}
	font.Size *= min(r.W/font.Width(words), 1)
	u.Caption(words, r, scene.Left, font, u.Theme.Text)
}
