package panel

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
)

// Emphasis is how the views bring out what a solution's stage, or a lesson's step, is about.
type Emphasis struct {
	Focus      bool        // dim what does not matter yet
	FocusPlain bool        // the same, for the everyday solution
	Recolour   bool        // colour the stickers by what the stage cares about
	Ignored    algebra.Set // the stickers that do not matter to the goal, by their homes
	Tinted     bool        // they keep a little of their colours, so that they can be found and chosen
	BadEdges   bool        // colour the edges as good or bad, with or without a solution
	Twists     bool        // write its twist or flip on each piece
	Clock      cube.Move   // a layer whose twelve stickers are numbered round their ring, unless it is zero
	Piece      bool        // pointing at a sticker lights its piece too
	Crossing   bool        // pointing at a sticker lights its two rings, and not the one that a click turns
}

// BadEdge is no face's colour, and darker than a good edge for those who cannot tell hues apart.
var BadEdge = scene.RGB(0xc2257f)

// focus returns the switch for dimming the solution on the timeline.
func (v *Views) focus() *bool {
	if _, descending := v.Player.CurrentDescent(); descending && v.Player.Timeline().Plan.Plain {
		return &v.Emphasis.FocusPlain
	}
	return &v.Emphasis.Focus
}

// chooseLook decides how the frame looks in all the views.
func (v *Views) chooseLook(f cube.Frame) {
	v.look = v.kit.Look(v.Player.Timeline().Colours)
	look := &v.look
	look.Numbers = v.Switches.Numbers
	look.Trails = v.Switches.Trails
	look.Catchable = !v.Player.Hurried()
	own := look.Fill
	look.Ignore(v.Emphasis.Ignored)
	for home := 0; v.Emphasis.Tinted && home < len(own); home++ {
		const tint = 0.25
		look.Fill[home] = look.Fill[home].Mix(own[home], tint)
	}
	plain := look.Fill
	if step := v.Player.CurrentStep(); step != nil && v.Emphasis.Focus {
		v.emphasiseStep(step)
	}
	descent, descending := v.Player.CurrentDescent()
	if v.Emphasis.BadEdges {
		descent.To, descending = 1, true
	}
	if descending {
		v.emphasiseDescent(descent, f)
	}
	v.annotate(f)
	v.pointer.light(look, f, v.Emphasis)
	v.lightTurn(f, &plain)
}

// lightTurn picks out the wheel that is followed, or else all the cycles of a slow turn.
// What was dimmed for the stage goes back to its plain colour meanwhile, or it would be dimmed twice.
func (v *Views) lightTurn(f cube.Frame, plain *[cube.NumStickers]scene.Colour) {
	m, _ := v.turnInFocus(f)
	if wheel, ok := v.followedWheel(m); ok {
		v.look.Fill = *plain
		v.look.LightWheel(f.State, m, wheel)
		return
	}
	if v.Switches.TrueColours || v.recoloured() || v.Emphasis.Twists || v.Emphasis.Clock != (cube.Move{}) {
		return
	}
	strength := 0.0
	for _, lit := range v.Player.Spotlight() {
		if lit.Move != (cube.Move{}) {
			v.look.LightTurn(lit.Before, lit.Move, lit.Strength)
			strength += lit.Strength
		}
	}
	for home, colour := range plain {
		v.look.Fill[home] = v.look.Fill[home].Mix(colour, strength)
	}
}

// recoloured reports whether the stickers' colours tell of a stage or a goal, which the cycles' would hide.
func (v *Views) recoloured() bool {
	_, descending := v.Player.CurrentDescent()
	return v.Emphasis.BadEdges || v.Emphasis.Ignored != 0 || descending && v.Emphasis.Recolour
}

// emphasiseStep dims what does not matter yet, and marks what is being placed.
func (v *Views) emphasiseStep(step *player.Step) {
	const pair = int(algebra.Corner + algebra.Edge)
	mark := view.Mate
	if step.Placing.Len() <= pair {
		mark = view.Lit
	}
	for home := range cube.NumStickers {
		if !step.Matter.Has(home) {
			v.look.Fill[home] = v.kit.Dim(v.look.Fill[home])
		}
		if step.Placing.Has(home) {
			v.look.Marks[home] = mark
		}
	}
}

// layerColours are the faces whose colours stand for the bottom, middle and top layers.
var layerColours = [...]cube.Face{cube.D, cube.F, cube.U}

// emphasiseDescent shows what the stage under way cares about, and what it may not turn.
func (v *Views) emphasiseDescent(descent player.Descent, f cube.Frame) {
	look := &v.look
	for ring := range look.Locked {
		look.Locked[ring] = v.locked(view.RingTurn(ring))
	}
	recolour := v.Emphasis.Recolour || v.Emphasis.BadEdges
	actual := look.Fill
	recentred := f.State.Recentred()
	for place := range cube.NumStickers {
		home := recentred.At(place)
		sticker := f.State.At(place)
		colourAt := func(at cube.Sticker) scene.Colour {
			switch role := descent.Chain.Role(descent.To, home, at); {
			case role == chain.Idle && recolour:
				return look.Theme.ControlHot
			case role == chain.Idle && *v.focus():
				return v.kit.Dim(actual[sticker])
			case role == chain.Exact || !recolour:
				return actual[sticker]
			case role == chain.Layer:
				return actual[f.State.At(algebra.CentreOf(layerColours[home.Layers()[cube.Y]+1]))]
			case role == chain.GoodEdge:
				return look.Theme.Bands[0]
			case role == chain.BadEdge:
				return BadEdge
			}
			// Opposite faces share the colour of U, R or F.
			return actual[f.State.At(algebra.CentreOf(home.Face()%cube.D))]
		}
		// An edge that a turn makes good or bad changes as it goes.
		look.Fill[sticker] = colourAt(place).Mix(colourAt(f.Move.To(place)), f.Progress)
	}
}

type allowedKey struct {
	chain chain.Chain
	level int
	move  cube.Move
}

// locked reports whether the stage under way may no longer use a move.
func (v *Views) locked(m cube.Move) bool {
	descent, _ := v.Player.CurrentDescent()
	if descent.From == 0 {
		return false
	}
	key := allowedKey{descent.Chain, descent.From, m}
	allowed, known := v.allowed[key]
	if !known { // too slow to work out for every button on every frame
		allowed = descent.Chain.Allows(descent.From, m)
		v.allowed[key] = allowed
	}
	return !allowed
}

// recolourKeys explain the colours of the stage that ends at each level.
var recolourKeys = [...]text.Phrase{
	1: "An edge is bad (magenta) if taking it home needs an odd number of quarter turns of the two faces " +
		"about to be locked, and good (cyan) if not. Each such turn changes four. The stage ends when all are good.",
	2: "One colour is the two opposite faces that will stay free; the other marks the four edges of the slice " +
		"between them. The stage ends when the first fills those faces and the second lies in that slice.",
	3: "Opposite faces share a colour, since half turns never mix them with others. " +
		"The stage ends with each face one colour and, unseen, the corners in an order that half turns can solve.",
	4: "Only half turns are left, and every sticker matters.",
}

// RecolourKey says what the colours of a recoloured stage mean.
func RecolourKey(d player.Descent) text.Phrase {
	switch {
	case d.Chain.Layered(d.To):
		return "Each piece wears the colour of the layer that it belongs to: top, middle or bottom. " +
			"The stage ends when the cube shows three plain layers."
	case d.Chain.Layered(d.From):
		return "Every sticker matters. On the way home the pieces may pass through the other layers."
	}
	return recolourKeys[d.To]
}
