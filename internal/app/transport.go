package app

import (
	"math"
	"strconv"

	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
)

// drawTimeline draws the moves and the controls that play them. Roomy runs from
// 0 in the smallest window to 1.
func (a *App) drawTimeline(r scene.Rect, roomy float64) {
	u, p := &a.ui, a.player
	r = u.Panel(r, "").Inset(0, 3*roomy-2)
	controls := r.CutBottom(32+2*roomy, 0)
	track := r.CutBottom(26+16*roomy, 0)
	a.drawStrip(r, &a.strip, p)
	a.scrubber(track)
	a.paceSlider(controls.CutRight(190+70*roomy, 18))
	if u.Button(controls.CutRight(58, 5), widget.Control{Label: "Redo", Disabled: !p.CanRedo(), Tip: "Ctrl+Shift+Z or Ctrl+Y"}) {
		p.Redo()
	}
	if u.Button(controls.CutRight(58, 18), widget.Control{Label: "Undo", Disabled: !p.CanUndo(), Tip: "Take back a turn, a scramble, anything (Ctrl+Z)"}) {
		p.Undo()
	}
	const width = 5 * 65
	controls.W = min(controls.W, u.Bounds.W/2+width/2-controls.X)
	a.playButtons(controls.CutRight(width, 12))

	words, font := a.narrate(), widget.Body
	if font.Width(words) > controls.W {
		font = widget.Small
	}
	controls.Y += (controls.H - font.Height(words, controls.W)) / 2
	u.Paragraph(words, controls, scene.Left, font, u.Theme.Text)
}

func (a *App) scrubber(r scene.Rect) {
	p := a.playerInSight()
	if n := float64(len(p.Timeline().Moves)); n > 0 {
		if at, held := a.ui.Slider(r, widget.Named("scrub"), p.Cursor()/n, a.ui.Theme.Accent); held {
			p.Seek(at * n)
		}
	}
}

func (a *App) playButtons(r scene.Rect) {
	p := a.playerInSight()
	n := float64(len(p.Timeline().Moves))
	play := widget.Control{Label: "Play", Style: widget.Primary, Disabled: n == 0, Tip: "Play or pause (Space)"}
	if p.Playing() {
		play.Label = "Pause"
	} else if p.Cursor() == n {
		play.Style = widget.Plain
		if n > 0 {
			play.Label = "Replay"
		}
	}
	play.Target = widget.Named("Play")
	for i, b := range [...]struct {
		widget.Control
		action func(*App)
	}{
		{widget.Control{Label: "Start", Disabled: p.Cursor() == 0, Tip: "To the start (Home)"}, (*App).toStart},
		{widget.Control{Label: "Back", Disabled: p.Cursor() == 0, Tip: "One move back (←)"}, (*App).stepBack},
		{play, (*App).playOrPause},
		{widget.Control{Label: "Step", Disabled: p.Cursor() == n, Tip: "One move on (→)"}, (*App).stepOn},
		{widget.Control{Label: "End", Disabled: p.Cursor() == n, Tip: "To the end (End)"}, (*App).toEnd},
	} {
		if a.ui.Button(r.Cell(i, 5, 0, 1, 5), b.Control) {
			b.action(a)
		}
	}
}

func (a *App) toStart()  { a.playerInSight().Seek(0) }
func (a *App) toEnd()    { a.playerInSight().Seek(math.Inf(1)) }
func (a *App) stepBack() { a.playerInSight().Step(-1) }
func (a *App) stepOn()   { a.playerInSight().Step(1) }

func (a *App) playOrPause() {
	if a.playerInSight().Playing() {
		a.playerInSight().Pause()
	} else {
		a.playerInSight().Play()
	}
}

// paces are the stops of the speed slider, in seconds a turn.
var paces = [...]float64{player.Slowest, 7, 5, 4, 3, 2, 1.5, 1, 0.7, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, player.Fastest}

func (a *App) paceStop() (stop int) {
	for stop < len(paces)-1 && paces[stop] > a.playerInSight().Pace {
		stop++
	}
	return stop
}

func (a *App) faster(stops int) {
	a.playerInSight().Pace = paces[min(max(a.paceStop()+stops, 0), len(paces)-1)]
}

func (a *App) paceSlider(r scene.Rect) {
	u, t := &a.ui, widget.Named("speed")
	u.Caption(strconv.FormatFloat(a.playerInSight().Pace, 'f', -1, 64)+" s / turn", r.CutRight(84, 10), scene.Right, widget.Body, u.Theme.Text)
	if r.W > 140 {
		u.Caption("Speed", r.CutLeft(44, 10), scene.Left, widget.Body, u.Theme.Soft)
	}
	last := float64(len(paces) - 1)
	if at, held := u.Slider(r, t, float64(a.paceStop())/last, u.Theme.Text); held {
		a.playerInSight().Pace = paces[int(math.Round(at*last))]
	}
	u.Tip(t, r, "Speed (↑ faster, ↓ slower)")
}

// narration is the current move in words, kept until the move changes.
type narration struct {
	line *player.Timeline
	move int
	rest bool
	text string
}

func (a *App) narrate() string {
	n, p := &a.strip.words, a.player
	line, move := p.Timeline(), p.Current()
	now := narration{line, move, p.Cursor() == float64(len(line.Moves)), n.text}
	if now == *n {
		return n.text
	}
	switch *n = now; {
	case len(line.Moves) == 0:
		n.text = ""
	case move < 0:
		n.text = countMoves(line.Moves) + ". First, " + a.moveWords(line.Moves[0], line.At(0), line.Colours)
	case n.rest && line.Kind != player.ByHand && line.End().Solved() && (line.Kind == player.Solution || !line.At(0).Solved()):
		n.text = "Solved in " + countMoves(line.Moves)
		if algebra.STM.Length(line.Moves) < len(line.Moves) {
			n.text += ", not counting turns of the whole cube"
		}
	case line.Kind == player.Scramble && n.rest:
		n.text = "Scrambled in " + countMoves(line.Moves) + ". Press Solve, or try it yourself"
	default:
		n.text = english.Sprintf("Move %d of %d:  %s", move+1, len(line.Moves), a.moveWords(line.Moves[move], line.At(move), line.Colours))
	}
	return n.text
}
