package app

import (
	"fmt"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// turnFacts is what the side panel and the arrows show of one move.
type turnFacts struct {
	summary string
	rows    []cycleRow
	arrows  []view.Cycle
}

// A cycleRow is four places that a quarter turn cycles. A half turn swaps them in pairs.
type cycleRow struct {
	text   string
	inFace bool
	colour scene.Colour
	arrows []view.Cycle
}

// Pointing at a row shows its arrows alone.
const cycleTarget = "cycle"

var numberWords = map[int]string{3: "three", 5: "five", 6: "six", 8: "eight", 10: "ten", 13: "thirteen", 16: "sixteen", 26: "twenty-six"}

func (a *App) turnFacts(m cube.Move) *turnFacts {
	if facts, ok := a.turns[m]; ok {
		return facts
	}
	facts := &turnFacts{}
	for _, arrows := range view.TurnCycles(m, a.ui.Theme) {
		first := arrows[0].Places
		row := cycleRow{inFace: first[0].Face() == first[1].Face(), colour: arrows[0].Colour, arrows: arrows}
		for _, cycle := range arrows {
			row.text += cycleWords(cycle.Places)
		}
		facts.rows, facts.arrows = append(facts.rows, row), append(facts.arrows, arrows...)
		facts.summary = fmt.Sprintf("%s %d-cycles, %d stickers", numberWords[len(facts.arrows)], len(first), 4*len(facts.rows))
	}
	a.turns[m] = facts
	return facts
}

// turnInFocus returns the move that the panel and the arrows describe, and what to call it.
func (a *App) turnInFocus(f cube.Frame) (cube.Move, string) {
	moves, current := a.player.Timeline().Moves, a.player.Current()
	switch hint := a.stage.pointer.hint; {
	case f.Move != cube.Move{}:
		return f.Move, "THIS TURN"
	case hint != cube.Move{}:
		return hint, "A CLICK TURNS"
	case current >= 0:
		return moves[current], "LAST TURN"
	case len(moves) > 0:
		return moves[0], "NEXT TURN"
	}
	return cube.U.Turn(1), "A TURN, FOR EXAMPLE"
}

func (a *App) turnPanel(r scene.Rect) {
	u := &a.ui
	m, heading := a.turnInFocus(a.player.Frame())
	facts := a.turnFacts(m)
	r = u.Panel(r, heading)
	top := r.CutTop(min(r.H/4.6, 38), 2)
	top.CutLeft(u.Caption(m.String(), top, scene.Left, scene.Font{Size: 27, Weight: scene.Bold}, u.Theme.Accent), 12)
	u.Caption(facts.summary, top, scene.Left, widget.Small, u.Theme.Soft)

	columns, font := 1, widget.Body
	if len(facts.rows) > 5 {
		columns, font = 2, scene.Font{Size: 12.5}
	}
	perColumn := max((len(facts.rows)+columns-1)/columns, 5)
	font.Size = min(font.Size, 0.85*r.H/float64(perColumn))
	for i, row := range facts.rows {
		cell, ink := r.Cell(i/perColumn, columns, i%perColumn, perColumn, 0), u.Theme.Text
		t := scene.Target{Name: cycleTarget, Index: i}
		u.Box(cell, 0, scene.Colour{}).Target = t
		if a.stage.cycles || u.Hot == t {
			ink = row.colour
		}
		u.Caption(row.text, cell, scene.Left, font, ink)
		if where := "on the ring"; columns == 1 {
			if row.inFace {
				where = "in the face"
			}
			u.Caption(where, cell, scene.Right, widget.Small, u.Theme.Soft)
		}
	}
}
