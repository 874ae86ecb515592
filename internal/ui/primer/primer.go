// Package primer shows the beginner's rules: as pictures, as a dialog, and as a handout.
package primer

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve/rules"
	"ringcube/internal/ui/panel"
)

// WhiteFirst is the colours of a cube with white at the bottom and green in front.
var WhiteFirst = [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}

// A Primer is the rules in the colours of one cube. It may be used on any thread.
type Primer struct {
	Colours rules.Colours
	theme   *style.Theme
	palette style.Palette
}

// Of returns the primer for a cube that is held with some standard colours on its faces.
func Of(k *panel.Kit, held [6]cube.Face) Primer {
	return Primer{Colours: k.Scheme.RuleColours(held), theme: k.UI.Theme, palette: k.Palette(held)}
}

func (p Primer) look() view.Look { return view.NewLook(p.theme, p.palette) }

// fromBelow sees the bottom, the front and the right.
var fromBelow = view.Camera{Yaw: view.Corner.Yaw, Pitch: -view.Corner.Pitch}

// DrawGoal draws the cube once a step is done. What does not matter yet is grey.
func (p Primer) DrawGoal(sc *scene.Scene, r scene.Rect, step int) {
	look := p.look()
	reached := rules.Reached(step + 1)
	look.Ignore(algebra.All &^ reached.Matter())
	camera := view.Corner
	if reached.Free(cube.F.Sticker(4)) { // it is all in the bottom layer
		camera = fromBelow
	}
	drawSolid(sc, r, camera, cube.State{}, &look)
}

// DrawCase draws a cube, whose look is given, as it is held for a case. What does not matter is grey.
func DrawCase(sc *scene.Scene, r scene.Rect, before cube.State, c rules.Case, look view.Look) {
	held := before.Apply(c.Hold...)
	look.Ignore(algebra.All &^ c.Matter)
	if rules.Steps[c.Step].OnTop {
		view.DrawTop(sc, r, held, &look)
		return
	}
	camera := view.Corner
	for _, home := range c.Placing.List() {
		look.Marks[home] = view.Mate
		if held.Where(home).Face() == cube.D {
			camera = fromBelow
		}
	}
	drawSolid(sc, r, camera, held, &look)
}

// drawSolid fills r better than a view does, which leaves room to turn. It is a picture only, and cannot be clicked.
func drawSolid(sc *scene.Scene, r scene.Rect, camera view.Camera, s cube.State, look *view.Look) {
	const spare = 0.04 // of the side, all round
	look.Unlabelled = true
	first := len(sc.Shapes)
	view.NewSolid(r.Inset(-spare*r.W, -spare*r.H), camera).Draw(sc, cube.Frame{State: s}, look)
	for i := first; i < len(sc.Shapes); i++ {
		sc.Shapes[i].Target = scene.Target{}
	}
}

// DrawRule draws an example of a rule.
func (p Primer) DrawRule(sc *scene.Scene, r scene.Rect, rule *rules.Rule) {
	e := rule.Example()
	DrawCase(sc, r, e.Cube, e.Case, p.look())
}
