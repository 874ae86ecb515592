package app

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/find"
)

// A findTool is what a click on a sticker does.
type findTool int

const (
	findCycle findTool = iota
	findTwist
	findIgnore
)

var findTools = [...]struct{ label, hint string }{
	findCycle:  {"Cycle", "Click stickers in turn: each goes to the place of the next."},
	findTwist:  {"Twist or flip", "Click a corner to twist it clockwise, or an edge to flip it."},
	findIgnore: {"Don't care", "Click a piece to let it end anywhere, or to hold it again."},
}

// pick changes the effect by a click on a sticker.
func (f *finder) pick(s cube.Sticker) {
	piece := s.Piece()
	switch {
	case f.tool == findTwist:
		f.target = f.target.WithTurn(s)
	case f.tool == findIgnore:
		f.target = f.target.WithFree(s, !f.target.Free(s))
	case slices.ContainsFunc(f.picks, func(p cube.Sticker) bool { return slices.Contains(piece, p) }):
		f.picks = nil
		return
	case len(f.picks) == 0 || len(f.picks[0].Piece()) != len(piece):
		f.picks = []cube.Sticker{s}
		f.rest()
		return
	default:
		f.picks = append(f.picks, s)
		f.target = f.target.WithCycle(f.picks...)
	}
	f.effect.Set(f.target.String())
}

func (a *App) findLook() view.Look {
	f, theme := &a.find, a.ui.Theme
	look := view.NewLook(theme, a.palette(a.homeColours()))
	look.Trails = true
	for home := range cube.NumStickers {
		if f.target.Free(home) {
			look.Fill[home] = a.dim(look.Fill[home])
		}
	}
	for i, group := range f.target.Cycles() {
		for _, places := range group {
			if !f.player.Moving() {
				look.Cycles = append(look.Cycles, view.Cycle{Places: places, Colour: theme.Cycles[i%len(theme.Cycles)]})
			}
			for _, home := range places {
				look.Marks[home] = view.Mate
			}
		}
	}
	for _, s := range f.picks {
		look.Marks[s] = view.Lit
	}
	return look
}

// findCube draws the effect, or the sequence being played, on the net and the rings.
func (a *App) findCube(r scene.Rect) {
	u, f := &a.ui, &a.find
	for _, name := range [...]string{view.NetTarget, view.RingsTarget} {
		for s := range cube.NumStickers {
			t := scene.Target{Name: name, Index: int(s)}
			if u.Over(t) {
				u.Cursor = widget.Hand
			}
			if u.Clicked(t) {
				f.pick(s)
				a.findState()
			}
		}
	}
	rings := r.CutRight(0.44*r.W, widget.Gap)
	net := u.Panel(r, "NET")
	a.findToolRow(net.CutTop(32, 6))
	hint := findTools[f.tool].hint
	if n := len(f.picks); n > 0 {
		hint = "Where does " + find.Name(f.picks[n-1]) + " go? Click it again to end the cycle."
	}
	u.Caption(hint, net.CutBottom(22, 4), scene.Centre, widget.Small, u.Theme.Soft)
	look, frame := a.findLook(), f.player.Frame()
	view.NewNet(net).Draw(&u.Scene, frame, &look)
	u.Panel(rings, "NINE RINGS")
	view.NewRings(rings.Inset(8, 8)).Draw(&u.Scene, frame, &look)
}

func (a *App) findToolRow(r scene.Rect) {
	u, f := &a.ui, &a.find
	for i, tool := range findTools {
		button := widget.Control{Label: tool.label, Style: widget.Switch(f.tool == findTool(i))}
		if u.Button(r.CutLeft(button.Width(), 4), button) {
			f.tool, f.picks = findTool(i), nil
		}
	}
	wipe := widget.Control{Label: "Clear", Style: widget.Bare, Tip: "Start from an effect that moves nothing"}
	if u.Button(r.CutRight(wipe.Width(), 0), wipe) {
		f.effect.Set("")
		f.picks = nil
		a.findState()
	}
}
