package app

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
)

var graphExamples = []struct{ label, text string }{
	{"⟨U, D⟩", "U, D"}, {"⟨R2, U2⟩", "R2, U2"}, {"Slices", "R L', U D', F B'"}, {"⟨R2, U2, F2⟩", "R2, U2, F2"}, {"⟨R, U⟩", "R, U"},
}

const (
	graphNodeTarget = "node"
	graphPageTarget = "graph"
	// Long lines are slow to paint and hide each other, so every edge is drawn
	// only while the nodes in sight have no more ends than this.
	graphEdgeBudget = 700
	graphMostSteps  = 60 // that get a button, and an edge from the current node
)

func (a *App) graphColour(generator int) scene.Colour {
	cycles := a.ui.Theme.Cycles
	if i := generator % (len(cycles) + 1); i < len(cycles) {
		return cycles[i]
	}
	return style.Standard[cube.D]
}

// graphLayerColour cycles through hues far enough apart to tell a layer from the next.
func graphLayerColour(depth int) scene.Colour {
	return scene.RGB([...]uint32{0xe9ebf2, 0xf2c14e, 0xf0805a, 0x6f9bff, 0x4fc9b0}[depth%5])
}

func (g *graphLab) fit() { g.zoom, g.pan = 1, scene.Point{} }

// A graphCanvas is the graph as it lies on the page.
type graphCanvas struct {
	*graphLab
	frame         scene.Rect
	scale, radius float64
}

func (g *graphLab) canvas(r scene.Rect) graphCanvas {
	scale := g.zoom * 0.49 * min(r.W, r.H)
	return graphCanvas{g, r, scale, min(max(0.22*g.Spacing*scale, 1.7), 28)}
}

func (c *graphCanvas) point(node int) scene.Point {
	return c.frame.Centre().Add(scene.Pt(c.Places[node][0], c.Places[node][1]).Add(c.pan).Mul(c.scale))
}

func (c *graphCanvas) route(from, to int, step subgroup.Step) view.Route {
	p, q, cell, margin := c.point(from), c.point(to), c.Spacing*c.scale, 1.08*c.radius
	switch {
	case c.Shape != subgroup.Torus || q.Sub(p).Len() < 1.5*cell:
		return view.StraightRoute(p, q, margin)
	case step.Power == 1 || step.Power == -1:
		return view.WrappedRoute(p, q, margin, cell/2)
	}
	return view.BowedRoute(p, q, margin, 0.28*cell)
}

func (a *App) graphPicture(r scene.Rect) {
	u, g := &a.ui, &a.graph
	r = u.Panel(r, "")
	top, bottom := r.CutTop(26, 10), r.CutBottom(22, 6)
	if u.Button(top.CutRight(40, 0), widget.Control{Label: "Fit", Style: widget.Bare, Tip: "Undo the zoom (wheel) and the pan (drag)"}) {
		g.fit()
	}
	for _, example := range graphExamples {
		button := widget.Control{Label: example.label, Style: widget.Switch(g.field.Text == example.text)}
		if u.Button(top.CutLeft(button.Width()-12, 4), button) {
			g.field.Set(example.text)
			a.graphLoad()
		}
	}
	a.graphPointer(r)

	c := g.canvas(r)
	outer := u.Clip(r)
	u.Box(r, 0, scene.Colour{}).Target = widget.Named(graphPageTarget)
	inSight, count := make([]bool, len(g.Nodes)), 0
	for node := range g.Nodes {
		if inSight[node] = r.Inset(-c.radius, -c.radius).Contains(c.point(node)); inSight[node] {
			count++
		}
	}
	all := count*len(g.Steps) <= graphEdgeBudget
	a.graphEdges(&c, inSight, all)
	a.graphNodes(&c, inSight)
	for _, leg := range g.walk {
		t := (g.player.Cursor() - float64(leg.first)) / float64(leg.end-leg.first)
		if 0 < t && t < 1 && leg.from >= 0 && leg.to >= 0 {
			u.Disc(c.route(leg.from, leg.to, leg.step).At(player.Ease(t)), 7, u.Theme.Text)
		}
	}
	u.Unclip(outer)

	note := [...]string{subgroup.Shells: "One circle for each depth", subgroup.Torus: "A torus: opposite sides join", subgroup.Ring: "A ring"}[g.Shape]
	switch {
	case !g.whole:
		note = english.Sprintf("The %d nearest positions", len(g.Nodes))
	case !all:
		note = "Zoom in for more edges"
	}
	bottom.CutRight(u.Caption(note, bottom, scene.Right, widget.Small, u.Theme.Soft), 12)
	a.graphChips(bottom, len(g.gens), func(i int) (string, scene.Colour) {
		return "— " + g.stepName(subgroup.Step{Generator: i, Power: 1}), a.graphColour(i)
	})
}

// graphPointer zooms, pans and picks nodes.
func (a *App) graphPointer(r scene.Rect) {
	u, g := &a.ui, &a.graph
	onGraph := func(t scene.Target) bool { return t.Name == graphPageTarget || t.Name == graphNodeTarget }
	e, scale := u.Event, g.canvas(r).scale
	switch {
	case e.Kind == widget.Scroll && onGraph(u.Hot):
		g.zoom = min(max(g.zoom*math.Pow(1.25, -e.Wheel), 1), 60)
		g.pan = g.pan.Add(e.At.Sub(r.Centre()).Mul(1/g.canvas(r).scale - 1/scale))
	case e.Kind == widget.Press:
		g.grip = g.pan
	case onGraph(u.Held) && u.Dragged:
		g.pan, u.Cursor = g.grip.Add(e.At.Sub(u.Pressed.At).Mul(1/scale)), widget.Grabbing
	case u.Hot.Name == graphNodeTarget && u.Hot.Index < len(g.Nodes) && u.Clicked(u.Hot):
		if e.Button == widget.RightButton || e.Shift {
			g.goal, g.search = new(g.position(u.Hot.Index)), nil
			g.travel(g.here(), nil)
		} else {
			g.visit(u.Hot.Index)
		}
	}
	g.pan = scene.Pt(min(max(g.pan.X, -1), 1), min(max(g.pan.Y, -1), 1))
}

func (a *App) graphEdges(c *graphCanvas, inSight []bool, all bool) {
	u, s := &a.ui, c.search
	width, head, strength := min(max(c.radius/9, 1), 2), 0.0, 0.5
	if c.radius > 6 {
		head = min(0.9*c.radius, 10)
	}
	if s != nil {
		strength = 0.2
	}
	draw := func(from, to int, step subgroup.Step, width, strength float64) {
		arrow := head
		if step.Power != 1 || step.State == step.State.Inverse() {
			arrow = 0
		}
		c.route(from, to, step).Draw(&u.Scene, width, arrow, u.Theme.Panel.Mix(a.graphColour(step.Generator), strength))
	}
	for node := range c.Nodes {
		parent := c.Tree.Parent[node]
		if parent >= 0 && (inSight[node] || inSight[parent]) && c.Shape == subgroup.Shells && (s == nil || s.Depth[node] < 0) {
			if step := c.Steps[c.Tree.Via[node]]; step.Power < 0 {
				step.Power = -step.Power
				draw(node, parent, step, width, strength)
			} else {
				draw(parent, node, step, width, strength)
			}
		}
		if !all && c.Shape == subgroup.Shells {
			continue
		}
		for i, step := range c.Steps {
			to := int(c.Next[node][i])
			// Each edge once: forwards, or from its lower end if it is its own inverse.
			if to < 0 || step.Power < 0 || !all && step.Power > 1 || to < node && int(c.Next[to][i]) == node {
				continue
			}
			if c.Shape != subgroup.Shells && (inSight[node] || inSight[to]) {
				draw(node, to, step, width, 1.3*strength/math.Sqrt(float64(step.Power)))
			} else if inSight[node] && inSight[to] && parent != to && c.Tree.Parent[to] != node {
				draw(node, to, step, width, 0.7*strength)
			}
		}
	}
	if s == nil {
		for i, to := range c.Next[c.at][:min(len(c.Steps), graphMostSteps)] {
			if step := c.Steps[i]; to >= 0 && step.Power < 0 {
				step.Power = -step.Power
				draw(int(to), c.at, step, width+1, 1)
			} else if to >= 0 {
				draw(c.at, int(to), step, width+1, 1)
			}
		}
		return
	}
	for _, node := range s.Visited[1:] {
		if step := c.Steps[s.Via[node]]; inSight[node] || inSight[s.Parent[node]] {
			c.route(node, s.Parent[node], step).Draw(&u.Scene, width, 1.2*head, u.Theme.Panel.Mix(a.graphColour(step.Generator), 0.85))
		}
	}
	for node, n := s.goal, 0; n < s.traced; node, n = s.Parent[node], n+1 {
		c.route(node, s.Parent[node], c.Steps[s.Via[node]]).Draw(&u.Scene, width+2.5, 1.5*head, u.Theme.Good)
	}
}

func (a *App) graphNodes(c *graphCanvas, inSight []bool) {
	u, s, solved := &a.ui, c.search, c.node(cube.State{})
	font := scene.Font{Size: min(math.Round(0.5*c.radius), 13), Weight: scene.Medium}
	for node := range c.Nodes {
		if !inSight[node] {
			continue
		}
		p, fill := c.point(node), u.Theme.ControlHot
		switch {
		case s != nil && s.Depth[node] >= 0:
			fill = graphLayerColour(s.Depth[node])
		case node == solved:
			fill = u.Theme.Text
		case c.radius < 12 && s == nil:
			fill = u.Theme.Soft
		}
		u.Disc(p, c.radius, fill).Target = scene.Target{Name: graphNodeTarget, Index: node}
		if font.Size >= 9 && c.Tree.Depth[node] < 12 {
			a.graphLabel(c.nodeName(node), p, c.radius, font, style.Ink(fill))
		}
	}
	ring := func(node int, gap, width float64, colour scene.Colour) {
		if inSight[node] {
			u.Disc(c.point(node), c.radius+gap, colour).Outline(width)
		}
	}
	if s != nil && !s.done {
		for _, node := range s.Queue() {
			ring(node, c.radius/10, max(c.radius/7, 1.2), u.Theme.Accent)
		}
	}
	ring(c.goalNode(), 6, 2, u.Theme.Good)
	if s == nil || s.done {
		ring(c.at, 3, 3, u.Theme.Accent)
	}
	if t := u.Hot; t.Name == graphNodeTarget && t.Index < len(c.Nodes) && !u.Dragged {
		ring(t.Index, 1, 1.5, u.Theme.Text)
		if name := c.nodeName(t.Index); len(name) < 80 {
			u.Tip(t, scene.Around(c.point(t.Index), 2*c.radius, 2*c.radius), name)
		}
	}
}

// graphLabel writes a name in its node, on up to three lines, if it fits.
func (a *App) graphLabel(name string, at scene.Point, radius float64, font scene.Font, ink scene.Colour) {
	if len(name) > 24 {
		return
	}
	var lines []string
	for name != "" {
		var line string
		line, name = font.Break(name, 1.8*radius)
		lines = append(lines, line)
	}
	if float64(len(lines))*font.Size > 1.6*radius {
		return
	}
	for i, line := range lines {
		a.ui.Label(line, at.Add(scene.Pt(0, (float64(i)-float64(len(lines)-1)/2)*font.Size)), font, ink)
	}
}
