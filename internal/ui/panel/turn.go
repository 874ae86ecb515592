package panel

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// CycleID is that of the rows of a turn's cycles. Pointing at one shows its arrows alone.
const CycleID widget.ID = "cycle"

// turnFacts is what the panel and the arrows show of one move.
type turnFacts struct {
	rows   []cycleRow
	arrows []view.Cycle
}

// A cycleRow is four places that a quarter turn cycles. A half turn swaps them in pairs.
type cycleRow struct {
	notation string
	inFace   bool
	arrows   []view.Cycle
}

// A turnCache has the facts of the moves met so far, in one theme's colours.
type turnCache struct {
	theme *style.Theme
	facts map[cube.Move]*turnFacts
}

func (c *turnCache) of(m cube.Move, theme *style.Theme) *turnFacts {
	if c.theme != theme {
		*c = turnCache{theme, map[cube.Move]*turnFacts{}}
	}
	if facts, ok := c.facts[m]; ok {
		return facts
	}
	facts := &turnFacts{}
	for _, arrows := range view.TurnCycles(m, theme) {
		places := arrows[0].Places
		row := cycleRow{inFace: places[0].Face() == places[1].Face(), arrows: arrows}
		for _, cycle := range arrows {
			row.notation += algebra.CycleNotation(cycle.Places)
		}
		facts.rows = append(facts.rows, row)
		facts.arrows = append(facts.arrows, arrows...)
	}
	c.facts[m] = facts
	return facts
}

// summaries say what a move is, by its number of cycles.
var summaries = map[int]text.Phrase{
	3:  "three 4-cycles, 12 stickers",
	5:  "five 4-cycles, 20 stickers",
	8:  "eight 4-cycles, 32 stickers",
	13: "thirteen 4-cycles, 52 stickers",
	6:  "six 2-cycles, 12 stickers",
	10: "ten 2-cycles, 20 stickers",
	16: "sixteen 2-cycles, 32 stickers",
	26: "twenty-six 2-cycles, 52 stickers",
}

// turnInFocus returns the move that the panel and the arrows describe, and what to call it.
func (v *Views) turnInFocus(f cube.Frame) (cube.Move, text.Phrase) {
	moves := v.Player.Timeline().Moves
	switch current := v.Player.Current(); {
	case f.Move != cube.Move{}:
		return f.Move, "THIS TURN"
	case v.pointer.hint != cube.Move{}:
		return v.pointer.hint, "A CLICK TURNS"
	case current >= 0:
		return moves[current], "LAST TURN"
	case len(moves) > 0:
		return moves[0], "NEXT TURN"
	}
	return cube.U.Turn(1), "A TURN, FOR EXAMPLE"
}

// DrawTurn lists, in a panel, the cycles of the turn that the views show.
func (v *Views) DrawTurn(r scene.Rect) {
	const faceTurnRows = 5 // more than these take two columns
	u := v.kit.UI
	m, heading := v.turnInFocus(v.Player.Frame())
	facts := v.turns.of(m, u.Theme)
	r = u.Panel(r, text.Say(heading))
	top := r.CutTop(widget.ButtonRow, widget.Hair)
	u.LabelLeft(&top, m.String(), widget.Display, u.Theme.Accent)
	u.Caption(text.Say(summaries[len(facts.arrows)]), top, scene.Left, widget.Small, u.Theme.Soft)

	columns, font := 1, widget.Body
	if len(facts.rows) > faceTurnRows {
		columns = 2
		font.Size = widget.Heading.Size
	}
	perColumn := max((len(facts.rows)+columns-1)/columns, faceTurnRows)
	font.Size = min(font.Size, 0.85*r.H/float64(perColumn))
	for i, row := range facts.rows {
		cell := r.Cell(i/perColumn, columns, i%perColumn, perColumn, 0)
		u.Area(cell, CycleID.At(i))
		ink := u.Theme.Text
		if v.Switches.Cycles || u.Hot == CycleID.At(i) {
			ink = row.arrows[0].Colour
		}
		u.Caption(row.notation, cell, scene.Left, font, ink)
		if columns == 1 {
			u.Caption(text.Say(row.where()), cell, scene.Right, widget.Small, u.Theme.Soft)
		}
	}
}

func (row *cycleRow) where() text.Phrase {
	if row.inFace {
		return "in the face"
	}
	return "on the ring"
}
