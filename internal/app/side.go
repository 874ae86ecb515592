package app

import (
	"fmt"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/explain"
	"ringcube/internal/text"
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
	chain chain.Chain
	rows  [][2]string
}

func (f *positionFacts) update(s cube.State, c chain.Chain) {
	if f.rows != nil && f.state == s && f.chain == c {
		return
	}
	level, pieces := c.Level(s), s.Pieces()
	sums := pieces.Invariants()
	subgroup := c.Name(level) + " = " + c.Generators(level)
	if level == chain.Solved {
		subgroup += ", solved"
	}
	total := func(turns []uint8) (sum int) {
		for _, t := range turns {
			sum += int(t)
		}
		return sum
	}
	*f = positionFacts{s, c, [][2]string{
		{"Group", subgroup},
		{"Size", text.Grouped(chain.Order(level))},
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
