package play

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/explain"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the position's panel.
const (
	ExplainID     widget.ID = "explain"
	factID        widget.ID = "explain.fact"
	explanationID widget.ID = "explain.rows"
)

// longestListed is the most moves that the panel writes out in one row.
const longestListed = 60

// A positionPanel is the drawer with the cube's group and invariants, and all that the explain command says.
type positionPanel struct {
	kit    *panel.Kit
	player *player.Player

	facts   []fact
	factsOf factsKey

	explainer *job.Latest[playedMoves, []explain.Row] // there may be a million moves to simplify
	rows      []explain.Row
	scroll    widget.Scroller
}

type fact struct {
	label, tip text.Phrase
	value      string
	ofGroup    bool
}

type factsKey struct {
	state    cube.State
	language text.Language
	chain    chain.Chain
}

type playedMoves struct {
	line     *player.Timeline
	played   int
	language text.Language
}

func (p *positionPanel) init(kit *panel.Kit, of *player.Player) {
	p.kit, p.player = kit, of
	p.explainer = job.NewLatest(kit.Jobs, explainMoves, func(rows []explain.Row) { p.rows = rows })
}

func explainMoves(_ context.Context, m playedMoves) []explain.Row {
	rows := explain.Of(m.line.At(m.played)).Rows()
	if m.played > 0 {
		rows = append(rows, explain.MoveRows(m.line.Moves[:m.played], longestListed)...)
	}
	return rows
}

func factsAbout(s cube.State, c chain.Chain) []fact {
	level, pieces := c.Level(s), s.Pieces()
	sums := pieces.Invariants()
	group := c.Name(level) + " = " + c.Generators(level)
	if level == chain.Solved {
		group = text.Say("%s, solved", group)
	}
	total := func(turns []uint8) (sum int) {
		for _, t := range turns {
			sum += int(t)
		}
		return sum
	}
	parities := [...]text.Phrase{"even", "odd"}
	return []fact{{
		label: "Group", value: group, ofGroup: true,
		tip: "The smallest group of Thistlethwaite's chain that holds this position: it can be solved with " +
			"just these turns. The letters name places, so holding the cube another way can change it.",
	}, {
		label: "Size", value: text.Grouped(c.Order(level)), ofGroup: true,
		tip: "How many positions that group has. Each stage of a solution leaves fewer.",
	}, {
		label: "Corner twist", value: text.Say("sum %d ≡ %d mod 3", total(pieces.Twists[:]), sums.Twist),
		tip: "Add up how far each corner is twisted: no turn changes the remainder on dividing by 3.",
	}, {
		label: "Edge flip", value: text.Say("sum %d ≡ %d mod 2", total(pieces.Flips[:]), sums.Flip),
		tip: "Count the flipped edges: no turn changes whether that number is even.",
	}, {
		label: "Parity",
		value: text.Say("corners %v, edges %v", parities[sums.CornerParity], parities[sums.EdgeParity]),
		tip:   "A quarter turn makes both permutations change between even and odd, so they always agree.",
	}}
}

// drawFacts cuts a row for each fact from the top of r.
func (p *positionPanel) drawFacts(r *scene.Rect) {
	u := p.kit.UI
	key := factsKey{state: p.player.Frame().State, language: text.Current()}
	if descent := p.kit.Method().Options.Method.Descent; descent != nil {
		key.chain = descent.Chain
	}
	if p.facts == nil || key != p.factsOf {
		p.facts = factsAbout(key.state, key.chain)
		p.factsOf = key
	}
	_, descending := p.player.CurrentDescent()
	const emsARow = 18 // of the longest fact
	font := scene.Font{Size: min(widget.Body.Size, r.W/emsARow)}
	for i, f := range p.facts {
		row := r.CutTop(u.SmallButton, 0)
		u.Area(row, factID.At(i))
		u.Tip(factID.At(i), row, text.Say(f.tip))
		row.CutLeft(u.Caption(text.Say(f.label), row, scene.Left, font, u.Theme.Soft), widget.Tight)
		ink := u.Theme.Text
		if descending && f.ofGroup {
			ink = u.Theme.Accent
		}
		u.Caption(f.value, row, scene.Right, font, ink)
	}
}

func (p *positionPanel) heading() text.Phrase {
	if p.player.Frame().Progress != 0 {
		return "BEFORE THIS TURN"
	}
	return "THIS POSITION"
}

func (*positionPanel) opened() {}

func (p *positionPanel) draw(inside scene.Rect) {
	u := p.kit.UI
	p.explainer.Ask(playedMoves{p.player.Timeline(), int(p.player.Cursor()), text.Current()})
	u.Scroller(inside, &p.scroll, explanationID, func(r scene.Rect) float64 {
		top := r.Y
		p.drawFacts(&r)
		r.CutTop(widget.Gap, 0)
		for _, row := range p.rows {
			r.Y += u.Paragraph(row.Label, r, scene.Left, widget.Small, u.Theme.Soft)
			for _, line := range row.Lines {
				r.Y += u.Paragraph(line, r, scene.Left, widget.Body, u.Theme.Text)
			}
			r.Y += widget.Tight
		}
		return r.Y - top
	})
}
