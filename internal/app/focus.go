package app

import (
	"slices"
	"sort"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/solver"
)

// A plan is why a solution's moves are made: the steps of a human method, or
// the groups that a search goes down through.
type plan struct {
	steps  []solver.Step
	starts []int // the first move of each step
	chain  chain.Chain
	plain  bool  // it is the everyday answer, shown undimmed unless the user asks
	levels []int // of the group that each stage starts in, and then the last
}

var descents = map[solver.Method]plan{
	solver.Thistlethwaite:     {levels: []int{0, 1, 2, 3, 4}},
	solver.Thistlethwaite1981: {levels: []int{0, 1, 2, 3, 4}, chain: chain.Original},
	solver.TwoPhase:           {levels: []int{0, 2, 4}, plain: true},
}

// solutionTimeline lays out a solution, and keeps its plan with it.
func solutionTimeline(from cube.State, colours [6]cube.Face, s solver.Solution) *player.Timeline {
	line, p, moves := player.NewTimeline(player.Solution, from, colours, algebra.AsTyped(stagesOf(s)...)...), descents[s.Method], 0
	for _, step := range s.Steps {
		if len(step.Moves) > 0 {
			p.steps, p.starts, moves = append(p.steps, step), append(p.starts, moves), moves+len(step.Moves)
		}
	}
	line.Note = &p
	return line
}

// planAt returns the plan behind the move under way, if there is one. At rest that
// is the move just made, so that one can stop and see what a stage has achieved.
func planAt(p *player.Player) (_ *plan, move int) {
	line := p.Timeline()
	if plan, ok := line.Note.(*plan); ok && int(p.Cursor()) < len(line.Moves) {
		return plan, max(p.Current(), 0)
	}
	return &noPlan, 0
}

var noPlan plan

func stepAt(p *player.Player) *solver.Step {
	plan, move := planAt(p)
	return plan.step(move)
}

func (p *plan) step(move int) *solver.Step {
	if len(p.steps) == 0 {
		return nil
	}
	return &p.steps[sort.SearchInts(p.starts, move+1)-1]
}

// descentAt returns the groups that the stage under way goes from and to.
func descentAt(p *player.Player) (chain chain.Chain, from, to int, ok bool) {
	plan, move := planAt(p)
	if plan.levels == nil {
		return 0, 0, 0, false
	}
	stage := p.Timeline().SectionOf(move)
	return plan.chain, plan.levels[stage], plan.levels[stage+1], true
}

// allowedTurns caches, by chain and level, which moves keep to the group.
type allowedTurns map[[2]int]map[cube.Move]bool

// locked reports whether the stage under way may no longer use a move.
func (a *App) locked(m cube.Move) bool {
	descent, level, _, ok := descentAt(a.player)
	if !ok || level == 0 {
		return false
	}
	key := [2]int{int(descent), level}
	if a.allowed[key] == nil {
		a.allowed[key] = map[cube.Move]bool{}
	}
	allowed, known := a.allowed[key][m]
	if !known {
		allowed = descent.Allows(level, m)
		a.allowed[key][m] = allowed
	}
	return !allowed
}

// focus returns the switch for dimming the solution on the timeline.
func (a *App) focus() *bool {
	if plan, _ := planAt(a.player); plan.plain {
		return &a.stage.focusPlain
	}
	return &a.stage.focus
}

func (a *App) dim(c scene.Colour) scene.Colour { return c.Mix(a.ui.Theme.Control, 0.8) }

// focusOnStep dims what does not matter yet, and marks what is being placed.
func (a *App) focusOnStep(look *view.Look) {
	step := stepAt(a.player)
	if step == nil {
		return
	}
	for home := range cube.NumStickers {
		if !slices.Contains(step.Matter, home) {
			look.Fill[home] = a.dim(look.Fill[home])
		}
	}
	for _, home := range step.Placing {
		look.Marks[home] = view.Mate
		if len(step.Placing) <= 5 { // one piece, or a pair
			look.Marks[home] = view.Lit
		}
	}
}

// focusOnGroup shows what the stage under way cares about, and what it may not turn.
func (a *App) focusOnGroup(look *view.Look, f cube.Frame) {
	descent, _, to, ok := descentAt(a.player)
	if a.tab == learnTab && a.learn.current().Show["bad-edges"] {
		to, a.stage.recolour = 1, true
	} else if !ok {
		return
	}
	for ring := range look.Locked {
		look.Locked[ring] = a.locked(view.RingTurn(ring))
	}
	s, theme, actual, recentred := &a.stage, a.ui.Theme, look.Fill, f.State.Recentred()
	centre := func(face cube.Face) scene.Colour { return actual[f.State.At(face.Sticker(5))] }
	for place := range cube.NumStickers {
		home, sticker := recentred.At(place), f.State.At(place)
		colour := func(at cube.Sticker) scene.Colour {
			switch role := descent.Role(to, home, at); {
			case role == chain.Idle && s.recolour:
				return theme.ControlHot
			case role == chain.Idle && *a.focus():
				return a.dim(actual[sticker])
			case role == chain.Exact || !s.recolour:
				return actual[sticker]
			case role == chain.GoodEdge:
				return theme.Bands[0]
			case role == chain.BadEdge:
				return badEdge
			}
			return centre(home.Face() % 3) // opposite faces share a colour
		}
		// An edge that a turn makes good or bad changes as it goes.
		look.Fill[sticker] = colour(place).Mix(colour(f.Move.To(place)), f.Progress)
	}
}

// badEdge is no face's colour, and darker than a good edge for those who cannot tell hues apart.
var badEdge = scene.RGB(0xc2257f)

var recolourKeys = [...]string{
	1: "An edge is bad (magenta) if taking it home needs an odd number of quarter turns of the two faces about to be locked, and good (cyan) if not. Each such turn changes four. The stage ends when all are good.",
	2: "One colour is the two opposite faces that will stay free; the other marks the four edges of the slice between them. The stage ends when the first fills those faces and the second lies in that slice.",
	3: "Opposite faces share a colour, since half turns never mix them with others. The stage ends with each face one colour and, unseen, the corners in an order that half turns can solve.",
	4: "Only half turns are left, and every sticker matters.",
}

// stepPanel takes the place of the turn's cycles while there is more to say about the stage.
func (a *App) stepPanel(r scene.Rect) bool {
	u, heading, text := &a.ui, "THIS STEP", ""
	if step := stepAt(a.player); step != nil {
		text = a.stepWords(step, a.player.Timeline().Colours)
	} else if _, _, to, ok := descentAt(a.player); ok && a.stage.recolour {
		heading, text = "THESE COLOURS", recolourKeys[to]
	}
	if text == "" {
		return false
	}
	u.Scroller(u.Panel(r, heading), &a.stage.stepScroll, "step", func(r scene.Rect) float64 {
		return u.Paragraph(text, r, scene.Left, widget.Body, u.Theme.Text)
	})
	return true
}
