package graph

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	// Long lines are slow to paint and hide each other, so every edge is drawn
	// only while the nodes in sight have no more ends than this.
	edgeBudget = 700
	mostSteps  = 60 // that get a button, and an edge from the current node

	smallestNode, largestNode = 1.7, 28 // radii
	smallestLabel             = 9
	deepestLabel              = 12 // steps; a longer name could not fit
	longestLabel              = 24 // bytes
	longestTip                = 80
)

// generatorColour goes through the colours of cycles, and then yellow.
func generatorColour(theme *style.Theme, generator int) scene.Colour {
	if i := generator % (len(theme.Cycles) + 1); i < len(theme.Cycles) {
		return theme.Cycles[i]
	}
	return style.Standard[cube.D]
}

// layerColour cycles through hues far enough apart to tell a layer from the next.
func layerColour(depth int) scene.Colour {
	hues := [...]uint32{0xe9ebf2, 0xf2c14e, 0xf0805a, 0x6f9bff, 0x4fc9b0}
	return scene.RGB(hues[depth%len(hues)])
}

// A canvas is the graph as it lies on the page.
type canvas struct {
	*walk
	ui            *widget.UI
	frame         scene.Rect
	pan           scene.Point
	scale, radius float64
	inSight       []bool // by node
	allEdges      bool   // they are few enough to draw
}

func newCanvas(u *widget.UI, w *walk, r scene.Rect, v *viewport) *canvas {
	c := &canvas{walk: w, ui: u, frame: r, pan: v.pan, scale: v.scale(r), inSight: make([]bool, len(w.Nodes))}
	c.radius = min(max(0.22*w.Spacing*c.scale, smallestNode), largestNode)
	count := 0
	for node := range w.Nodes {
		if r.Inset(-c.radius, -c.radius).Contains(c.point(node)) {
			c.inSight[node] = true
			count++
		}
	}
	c.allEdges = count*len(w.Steps) <= edgeBudget
	return c
}

func (c *canvas) point(node int) scene.Point {
	return c.frame.Centre().Add(scene.Pt(c.Places[node][0], c.Places[node][1]).Add(c.pan).Mul(c.scale))
}

func (c *canvas) route(from, to int, step subgroup.Step) view.Route {
	p, q := c.point(from), c.point(to)
	cell := c.Spacing * c.scale
	margin := 1.08 * c.radius
	switch {
	case c.Shape != subgroup.Torus || q.Sub(p).Len() < 1.5*cell:
		return view.StraightRoute(p, q, margin)
	case step.Power == 1 || step.Power == -1:
		return view.WrappedRoute(p, q, margin, cell/2)
	}
	return view.BowedRoute(p, q, margin, 0.28*cell)
}

func (c *canvas) note() string {
	switch {
	case !c.whole:
		return text.Say("The %d nearest positions", len(c.Nodes))
	case !c.allEdges:
		return text.Say("Zoom in for more edges")
	case c.Shape == subgroup.Torus:
		return text.Say("A torus: opposite sides join")
	case c.Shape == subgroup.Ring:
		return text.Say("A ring")
	}
	return text.Say("One circle for each depth")
}

func (c *canvas) draw() {
	u := c.ui
	defer u.Unclip(u.Clip(c.frame))
	u.Area(c.frame, groundID.Target())
	c.drawEdges()
	c.drawNodes()
	c.drawRings()
	for _, l := range c.legs {
		t := (c.player.Cursor() - float64(l.first)) / float64(l.end-l.first)
		if 0 < t && t < 1 && l.from >= 0 && l.to >= 0 {
			u.Disc(c.route(l.from, l.to, l.step).At(player.Ease(t)), 7, u.Theme.Text)
		}
	}
}

func (c *canvas) drawNodes() {
	const labelledRadius = 12 // a smaller node is drawn lighter, to be seen
	u, s := c.ui, c.search
	solved := c.node(cube.State{})
	font := scene.Font{Size: min(math.Round(0.5*c.radius), widget.Small.Size), Weight: scene.Medium}
	for node, inSight := range c.inSight {
		if !inSight {
			continue
		}
		fill := u.Theme.ControlHot
		switch {
		case s != nil && s.Depth[node] >= 0:
			fill = layerColour(s.Depth[node])
		case node == solved:
			fill = u.Theme.Text
		case c.radius < labelledRadius && s == nil:
			fill = u.Theme.Soft
		}
		u.Disc(c.point(node), c.radius, fill).Target = nodeID.At(node)
		if font.Size >= smallestLabel && c.Tree.Depth[node] < deepestLabel {
			c.drawLabel(node, font, style.Ink(fill))
		}
	}
}

// drawLabel writes a name in its node, on up to three lines, if it fits.
func (c *canvas) drawLabel(node int, font scene.Font, ink scene.Colour) {
	name := c.nodeName(node)
	if len(name) > longestLabel {
		return
	}
	var lines []string
	for name != "" {
		var line string
		line, name = font.Break(name, 1.8*c.radius)
		lines = append(lines, line)
	}
	if float64(len(lines))*font.Size > 1.6*c.radius {
		return
	}
	for i, line := range lines {
		down := (float64(i) - float64(len(lines)-1)/2) * font.Size
		c.ui.Label(line, c.point(node).Add(scene.Pt(0, down)), font, ink)
	}
}

// drawRings marks the queue, the goal, the current node and the one under the pointer.
func (c *canvas) drawRings() {
	u, s := c.ui, c.search
	ring := func(node int, gap, width float64, colour scene.Colour) {
		if c.inSight[node] {
			u.Disc(c.point(node), c.radius+gap, colour).Outline(width)
		}
	}
	searching := s != nil && !s.done
	if searching {
		for _, node := range s.Queue() {
			ring(node, c.radius/10, max(c.radius/7, 1.2), u.Theme.Accent)
		}
	}
	ring(c.goalNode(), 6, 2, u.Theme.Good)
	if !searching {
		ring(c.at, 3, 3, u.Theme.Accent)
	}
	if t := u.Hot; nodeID.Has(t) && t.Index < len(c.Nodes) && !u.Dragged {
		ring(t.Index, 1, 1.5, u.Theme.Text)
		if name := c.nodeName(t.Index); len(name) < longestTip {
			u.Tip(t, scene.Around(c.point(t.Index), 2*c.radius, 2*c.radius), name)
		}
	}
}
