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
	// Plain leaves out the switches.
	Plain bool
	// Wheels adds a panel with the cycles of the turn. Aside, if set, draws one more beside that.
	Wheels bool
	Aside  func(scene.Rect)
	// WheelsRoom, unless empty, is where the wheels go on a compact page, and not below the views.
	WheelsRoom scene.Rect
	// Pick, if set, is given the home of a sticker that is clicked, which then turns nothing.
	Pick     func(cube.Sticker)
	Emphasis Emphasis
	Morph    Morph

	kit      *Kit
	panes    []pane
	shown    []*pane         // kept only for its memory
	switches []widget.Action // likewise
	enlarged *pane           // nil unless one has all the room
	camera   view.Camera
	look     view.Look
	pointer  pointer
	allowed  map[allowedKey]bool
}

// A pane is one view in its panel.
type pane struct {
	*view.Kind
	index  int
	panel  scene.Rect
	view   view.View
	fitted fitting // what view was made for
}

type fitting struct {
	picture scene.Rect
	camera  view.Camera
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
		pointer:  pointer{keptWheel: noWheel},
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

// LetGoOfWheel lights all the stickers again, and reports whether a wheel had been clicked.
func (v *Views) LetGoOfWheel() bool {
	kept := v.pointer.keptWheel != noWheel
	v.pointer.keptWheel = noWheel
	return kept
}

// Draw handles the pointer, and draws the views in their panels.
func (v *Views) Draw(r scene.Rect) {
	defer v.kit.Figure()()
	v.handlePointer()
	frame := v.Player.Frame()
	v.chooseLook(frame)
	shown := v.shownPanes()
	others := v.arrange(r, shown)
	readoutPane := v.readoutPane(shown)
	for i, p := range shown {
		picture := p.panel
		row := v.drawPanel(p)
		if i == len(shown)-1 && !v.Plain {
			v.drawSwitches(&picture)
		}
		v.drawPicture(p, picture, frame)
		v.paneButtons(&row, p, len(shown))
		if p == readoutPane {
			v.drawReadout(row, frame)
		}
	}
	if !others.aside.Empty() {
		v.kit.UI.MarkFigure(false)
		v.Aside(others.aside)
		v.kit.UI.MarkFigure(true)
	}
	if !others.wheels.Empty() {
		v.drawWheels(others.wheels, frame)
		v.kit.Part("wheels", others.wheels.Inset(widget.Tight, widget.Hair))
	}
}

func (v *Views) morphs(p *pane) bool { return v.Morph.on && p.Name == view.RingsTarget }

// drawPanel returns the room at the top of a view's panel. On a phone the picture needs that of the heading.
func (v *Views) drawPanel(p *pane) scene.Rect {
	u, heading := v.kit.UI, p.Heading
	if u.Compact {
		widget.Sheet(u, p.panel)
		top := p.panel.Inset(widget.Tight, 0)
		return top.CutTop(u.SmallButton, 0)
	}
	if v.morphs(p) {
		heading = "FROM CUBE TO RINGS"
	}
	u.Panel(p.panel, text.Say(heading))
	return besideHeading(p.panel, heading)
}

func (v *Views) drawPicture(p *pane, r scene.Rect, frame cube.Frame) {
	if v.morphs(p) {
		v.drawMorph(p, r, frame)
		return
	}
	u := v.kit.UI
	if p.Orbits {
		u.Area(r, orbitID.At(p.index))
	}
	if now := (fitting{r, v.camera}); now != p.fitted {
		p.view = p.fit(r, v.camera, u.Compact)
		p.fitted = now
	}
	defer u.Unclip(u.Clip(p.panel))
	p.view.Draw(&u.Scene, frame, &v.look)
}

func (p *pane) fit(r scene.Rect, camera view.Camera, compact bool) view.View {
	const roomForTwo = 200 // for the cube from the front, and from behind
	switch {
	case !compact:
		return p.InPanel(r, camera)
	case p.Orbits && min(r.W, r.H) < roomForTwo:
		return view.NewSolid(r, camera)
	}
	return p.Fit(r.Inset(widget.Tight, widget.Tight), camera)
}

// DrawSquare draws only the top face, as a plain square.
func (v *Views) DrawSquare(r scene.Rect) {
	u := v.kit.UI
	defer v.kit.Figure()()
	v.handlePointer()
	look := v.kit.Look(player.StandardColours)
	view.DrawSquare(&u.Scene, u.Panel(r, ""), v.Player.Frame(), &look)
}

// paneButtons cuts a view's own buttons off the right of a row.
func (v *Views) paneButtons(row *scene.Rect, p *pane, shown int) {
	u := v.kit.UI
	row.W += widget.Tight
	button := func(id widget.ID, icon widget.Icon, tip text.Phrase) bool {
		c := widget.Control{ID: id, Index: p.index, Style: widget.Bare, Icon: icon, Tip: text.Say(tip)}
		return u.Button(row.CutRight(row.H, 0), c)
	}
	switch {
	case !v.Arrangeable:
	case v.enlarged == p:
		back := widget.Labelled(EnlargeID, "Back to all views", "Esc").At(p.index).As(widget.Chosen)
		if u.Compact {
			back.Label, back.Icon = "", widget.Shrink
		}
		if u.ButtonRight(row, back) {
			v.Unenlarge()
		}
	case shown > 1 && (!u.Compact || !p.Orbits): // the cube fills its corners
		if !u.Compact && button(HideID, widget.Minus, "Hide this view") {
			v.setHidden(p, true)
		}
		if button(EnlargeID, widget.Enlarge, "Enlarge this view") {
			v.enlarged = p
		}
	}
	upright := widget.Labelled(UprightID, "Upright", "See U, F and R again").At(p.index).As(widget.Muted)
	if u.Compact && v.enlarged != p { // its panel is too narrow for a word
		upright.Label, upright.Icon = "", widget.Cross
	}
	if p.Orbits && v.camera != view.Corner && u.ButtonRight(row, upright) {
		v.camera = view.Corner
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
