package find

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	toolID  widget.ID = "tool"
	clearID widget.ID = "clear"
)

// A tool is what a click on a sticker does.
type tool int

const (
	cycleTool tool = iota
	twistTool
	ignoreTool
)

var tools = [...]struct{ label, hint text.Phrase }{
	cycleTool:  {"Cycle", "Click stickers in turn: each goes to the place of the next."},
	twistTool:  {"Twist or flip", "Click a corner to twist it clockwise, or an edge to flip it."},
	ignoreTool: {"Don't care", "Click a piece to let it end anywhere, or to hold it again."},
}

// pick changes the effect by a click on a sticker.
func (s *findScreen) pick(sticker cube.Sticker) {
	switch {
	case s.tool == twistTool:
		s.target = s.target.WithTurn(sticker)
	case s.tool == ignoreTool:
		s.target = s.target.WithFree(sticker, !s.target.Free(sticker))
	case slices.ContainsFunc(s.picks, algebra.PieceOf(sticker).Has): // it ends the cycle
		s.picks = nil
		return
	case len(s.picks) == 0 || algebra.KindOf(s.picks[0]) != algebra.KindOf(sticker):
		s.picks = []cube.Sticker{sticker}
		s.unchoose()
		return
	default:
		s.picks = append(s.picks, sticker)
		s.target = s.target.WithCycle(s.picks...)
	}
	s.effect.Set(s.target.String())
	s.reread()
}

func (s *findScreen) look() view.Look {
	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = true
	for home := range cube.NumStickers {
		if s.target.Free(home) {
			look.Fill[home] = s.env.Dim(look.Fill[home])
		}
	}
	for i, group := range s.target.Cycles() {
		for _, places := range group {
			if !s.player.Moving() {
				look.Cycles = append(look.Cycles, view.Cycle{Places: places, Colour: look.Theme.Cycle(i)})
			}
			for _, home := range places {
				look.Marks[home] = view.Mate
			}
		}
	}
	for _, sticker := range s.picks {
		look.Marks[sticker] = view.Lit
	}
	return look
}

// drawCube draws the effect, or the sequence being played, on the net and the rings.
func (s *findScreen) drawCube(r scene.Rect) {
	const ringsShare = 0.44 // of the width
	u := s.env.UI
	s.pickClicked()
	defer s.env.Figure()()
	rings := r.CutRight(ringsShare*r.W, widget.Gap)
	net := u.Panel(r, text.Say("NET"))
	s.drawTools(net.CutTop(widget.ButtonRow, widget.Tight))
	s.drawHint(&net)
	look, frame := s.look(), s.player.Frame()
	view.NewNet(net).Draw(&u.Scene, frame, &look)
	u.Panel(rings, text.Say("NINE RINGS"))
	view.NewRings(rings.Inset(widget.Gap, widget.Gap)).Draw(&u.Scene, frame, &look)
}

func (s *findScreen) pickClicked() {
	for _, name := range [...]string{view.NetTarget, view.RingsTarget} {
		for sticker := range cube.NumStickers {
			if s.env.UI.Clicked(scene.Target{Name: name, Index: int(sticker)}) {
				s.pick(sticker)
			}
		}
	}
}

// drawHint says at the bottom of r what the next click does, and cuts that off.
func (s *findScreen) drawHint(r *scene.Rect) {
	u := s.env.UI
	hint := text.Say(tools[s.tool].hint)
	if n := len(s.picks); n > 0 {
		hint = text.Say("Where does %s go? Click it again to end the cycle.", algebra.PieceName(s.picks[n-1]))
	}
	u.TextBottom(r, hint, scene.Centre, widget.Small, u.Theme.Soft)
}

func (s *findScreen) drawTools(r scene.Rect) {
	u := s.env.UI
	for i, t := range tools {
		button := widget.Labelled(toolID, t.label, "").At(i).As(widget.Switch(s.tool == tool(i)))
		if u.ButtonLeft(&r, button) {
			s.tool, s.picks = tool(i), nil
		}
	}
	wipe := widget.Labelled(clearID, "Clear", "Start from an effect that moves nothing").As(widget.Bare)
	if u.ButtonRight(&r, wipe) {
		s.effect.Set("")
		s.picks = nil
		s.reread()
	}
}
