package app

import (
	"fmt"

	"ringcube/cube"
	"ringcube/internal/explain"
	"ringcube/internal/group"
	"ringcube/internal/scene"
	"ringcube/internal/view"
	"ringcube/internal/widget"
)

func (a *App) sidePanel(r scene.Rect) {
	h := r.H - 2*widget.Gap
	if a.library.open {
		a.libraryPanel(r)
		return
	}
	if a.details.open {
		a.drawPad(r.CutBottom(0.34*h, widget.Gap))
		a.detailsPanel(r)
		return
	}
	if top := r.CutTop(0.345*h, widget.Gap); !a.stepPanel(top) {
		a.turnPanel(top)
	}
	a.positionPanel(r.CutTop(0.315*h, widget.Gap))
	a.drawPad(r)
}

// positionFacts is the side panel's text for a position, kept until that changes.
type positionFacts struct {
	state cube.State
	chain group.Chain
	rows  [][2]string
}

func (f *positionFacts) update(s cube.State, chain group.Chain) {
	if f.rows != nil && f.state == s && f.chain == chain {
		return
	}
	level, pieces := chain.Level(s), s.Pieces()
	sums := pieces.Invariants()
	subgroup := chain.Name(level) + " = " + chain.Generators(level)
	if level == group.Solved {
		subgroup += ", solved"
	}
	total := func(turns []uint8) (sum int) {
		for _, t := range turns {
			sum += int(t)
		}
		return sum
	}
	*f = positionFacts{s, chain, [][2]string{
		{"Group", subgroup},
		{"Size", explain.Grouped(group.Order(level))},
		{"Corner twist", fmt.Sprintf("sum %d ≡ %d mod 3", total(pieces.Twists[:]), sums.Twist)},
		{"Edge flip", fmt.Sprintf("sum %d ≡ %d mod 2", total(pieces.Flips[:]), sums.Flip)},
		{"Parity", "corners " + explain.Parity(sums.CornerParity) + ", edges " + explain.Parity(sums.EdgeParity)},
	}}
}

var factTips = [...]string{
	"The smallest group of Thistlethwaite's chain that holds this position: it can be solved with just these turns. The letters name places, so holding the cube another way can change it.",
	"How many positions that group has. Each stage of a solution leaves fewer.",
	"Add up how far each corner is twisted: no turn changes the remainder on dividing by 3.",
	"Count the flipped edges: no turn changes whether that number is even.",
	"A quarter turn makes both permutations change between even and odd, so they always agree.",
}

func (a *App) positionPanel(r scene.Rect) {
	u := &a.ui
	r = a.positionHeading(r)
	a.facts.update(a.player.Frame().State, a.chain())
	for i, fact := range a.facts.rows {
		row, t := r.Cell(0, 1, i, len(a.facts.rows), 0), scene.Target{Name: "fact", Index: i}
		u.Box(row, 0, scene.Colour{}).Target = t
		u.Tip(t, row, factTips[i])
		font := scene.Font{Size: min(14, r.W/18)}
		row.CutLeft(u.Caption(fact[0], row, scene.Left, font, u.Theme.Soft), 6)
		ink := u.Theme.Text
		if _, _, _, descending := descentAt(a.player); descending && i < 2 {
			ink = u.Theme.Accent
		}
		u.Caption(fact[1], row, scene.Right, font, ink)
	}
}

// padPages are the moves of the pad's top row; the rows below are their inverses and squares.
var padPages = [...]struct {
	name  string
	moves cube.Moves
}{
	{"Faces", mustParse("U D R L F B")},
	{"Wide", mustParse("u d r l f b")},
	{"More", mustParse("M E S x y z")},
}

func mustParse(text string) cube.Moves {
	moves, err := cube.ParseMoves(text)
	if err != nil {
		panic(err)
	}
	return moves
}

func (a *App) drawPad(r scene.Rect) {
	u := &a.ui
	tabs := r.Inset(widget.Pad, 9)
	tabs = tabs.CutTop(24, 0)
	r = u.Panel(r, "TURN")
	for i := len(padPages) - 1; i >= 0; i-- {
		style := widget.Bare
		if i == a.pad {
			style = widget.Chosen
		}
		if u.Button(tabs.CutRight(54, 2), widget.Control{Label: padPages[i].name, Style: style}) {
			a.pad = i
		}
	}
	r.CutTop(6, 0)
	stripes, state, colours := r.CutTop(4, 6), a.player.Position(), a.palette(a.player.Timeline().Colours)
	r.H -= 3
	for col, m := range padPages[a.pad].moves {
		// The stripe is the colour of the face to look at.
		u.Box(stripes.Cell(col, 6, 0, 1, 5), 2, colours[state.At(m.Face().Sticker(5)).Face()])
		for row, times := range [3]int{1, -1, 2} {
			m, cell := m.Times(times), r.Cell(col, 6, row, 3, 5)
			button := widget.Control{Label: m.String(), Tip: a.moveTip(widget.Named(m.String()), m, state, a.player.Timeline().Colours)}
			if a.locked(m) {
				button.Style, button.Tip = widget.Bare, "This stage no longer uses this turn: it would undo the stages before."
			}
			if u.Button(cell, button) {
				a.turn(m)
			}
			if button.Style == widget.Bare {
				view.Padlock(&u.Scene, scene.Pt(cell.Right()-5, cell.Y+7), 9, u.Theme.Soft)
			}
			if u.Over(widget.Named(m.String())) {
				a.stage.pointer.buttonHint = m
			}
		}
	}
}
