package panel

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Views shows one player's cube in each of [view.Kinds], and lets the pointer turn it.
type Views struct {
	Player   *player.Player
	Switches *document.Switches
	// Arrangeable lets the user hide and enlarge views, and start the morph.
	Arrangeable bool
	Emphasis    Emphasis
	Morph       Morph

	kit      *Kit
	panes    []pane
	enlarged *pane // nil unless one has all the room
	camera   view.Camera
	look     view.Look
	pointer  pointer
	turns    turnCache
	allowed  map[allowedKey]bool
}

// A pane is one view in its panel.
type pane struct {
	*view.Kind
	index  int
	panel  scene.Rect // empty if it is not shown
	view   view.View
	fitted fitting // what view was made for
}

type fitting struct {
	panel  scene.Rect
	camera view.Camera
}

// The controls of the views. They are indexed as view.Kinds is.
const (
	EnlargeID widget.ID = "view.enlarge"
	HideID    widget.ID = "view.hide"
	ShowID    widget.ID = "view.show"
	UprightID widget.ID = "view.upright"
	orbitID   widget.ID = "view.orbit"
)

// NewViews returns the views of a player, which read and change the switches.
func NewViews(k *Kit, p *player.Player, switches *document.Switches) *Views {
	v := &Views{
		Player:   p,
		Switches: switches,
		Emphasis: Emphasis{Focus: true},
		Morph:    Morph{Band: NoBand},
		kit:      k,
		camera:   view.Corner,
		allowed:  map[allowedKey]bool{},
	}
	for i, kind := range view.Kinds {
		v.panes = append(v.panes, pane{Kind: kind, index: i})
	}
	return v
}

func (v *Views) paneNamed(name string) *pane {
	for i := range v.panes {
		if v.panes[i].Name == name {
			return &v.panes[i]
		}
	}
	return nil
}

func (v *Views) hidden(p *pane) bool {
	return slices.Contains(v.Switches.Hidden, p.Name) && len(v.Switches.Hidden) < len(v.panes)
}

// Unenlarge shows all the views again, and ends the morph.
func (v *Views) Unenlarge() { v.enlarged, v.Morph.on = nil, false }

// arrange gives the first view shown a large panel, and stacks the others to its left.
func (v *Views) arrange(r scene.Rect) (large *pane, shown int) {
	isShown := func(p *pane) bool { return p == v.enlarged || v.enlarged == nil && !v.hidden(p) }
	for i := range v.panes {
		if isShown(&v.panes[i]) {
			shown++
		}
	}
	var column scene.Rect
	if shown > 1 {
		share := 0.37
		if shown == 2 {
			share = 0.45
		}
		const widestLarge = 1.25 // times its height, beyond which the column takes the room
		column = r.CutLeft(max(share*r.W, min(r.W-widestLarge*r.H, r.W/2)), widget.Gap)
	}
	row := 0
	for i := range v.panes {
		switch p := &v.panes[i]; {
		case !isShown(p):
			p.panel = scene.Rect{}
		case large == nil:
			large, p.panel = p, r
		default:
			p.panel = column.Cell(0, 1, row, shown-1, widget.Gap)
			row++
		}
	}
	return large, shown
}

// Draw handles the pointer, and draws the views in their panels.
func (v *Views) Draw(r scene.Rect) {
	u := v.kit.UI
	v.handlePointer()
	frame := v.Player.Frame()
	v.chooseLook(frame)
	large, shown := v.arrange(r)
	for i := range v.panes {
		p := &v.panes[i]
		if p.panel.Empty() {
			continue
		}
		inside := v.drawPane(p, frame)
		if v.Arrangeable {
			v.paneButtons(p, shown)
		}
		if p == large {
			if !v.Arrangeable || !v.kit.Classroom {
				v.drawSwitches(inside)
			}
			v.drawReadouts(inside, frame)
		}
		if p.Orbits && v.camera != view.Corner {
			corner := inside.CutBottom(widget.SmallButton, 0)
			upright := widget.Control{
				ID: UprightID, Label: text.Say("Upright"), Style: widget.Muted, Tip: text.Say("See U, F and R again"),
			}
			if u.ButtonRight(&corner, upright.At(i)) {
				v.camera = view.Corner
			}
		}
	}
}

func (v *Views) drawPane(p *pane, frame cube.Frame) (inside scene.Rect) {
	if v.Morph.on && p.Name == view.RingsTarget {
		return v.drawMorph(p, frame)
	}
	u := v.kit.UI
	inside = u.Panel(p.panel, text.Say(p.Heading))
	if p.Orbits {
		u.Area(p.panel, orbitID.At(p.index))
	}
	if now := (fitting{p.panel, v.camera}); now != p.fitted {
		p.view = p.InPanel(p.panel, v.camera)
		p.fitted = now
	}
	defer u.Unclip(u.Clip(p.panel))
	p.view.Draw(&u.Scene, frame, &v.look)
	return inside
}

// DrawSquare draws only the top face, as a plain square.
func (v *Views) DrawSquare(r scene.Rect) {
	u := v.kit.UI
	v.handlePointer()
	view.DrawSquare(&u.Scene, u.Panel(r, ""), v.Player.Frame(), &view.Look{Theme: u.Theme})
}

func (v *Views) paneButtons(p *pane, shown int) {
	u := v.kit.UI
	row := widget.HeadingRow(p.panel)
	button := func(id widget.ID, icon widget.Icon, tip text.Phrase) bool {
		c := widget.Control{ID: id, Index: p.index, Style: widget.Bare, Icon: icon, Tip: text.Say(tip)}
		return u.ButtonRight(&row, c)
	}
	switch {
	case v.enlarged == p:
		if button(EnlargeID, widget.Shrink, "Show the other views again (Esc)") {
			v.enlarged = nil
		}
	case shown > 1:
		if button(HideID, widget.Minus, "Hide this view") {
			v.setHidden(p, true)
		}
		if button(EnlargeID, widget.Enlarge, "Enlarge this view") {
			v.enlarged = p
		}
	}
}

func (v *Views) setHidden(changed *pane, hide bool) {
	var names []string
	for i := range v.panes {
		if p := &v.panes[i]; p == changed && hide || p != changed && v.hidden(p) {
			names = append(names, p.Name)
		}
	}
	v.Switches.Hidden = names
}
