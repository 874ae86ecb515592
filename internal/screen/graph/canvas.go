package graph

import (
	"math"
	"strings"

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

	nodeShare                 = 0.22    // a node's radius, to the distance between nodes
	smallestNode, largestNode = 1.7, 28 // radii
	largestCoset              = 44
	smallestLabel             = 9
	deepestLabel              = 12 // steps; a longer name could not fit
	longestLabel              = 24 // bytes
	longestTip                = 80
)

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

	cosets       *subgroup.Cosets // or nil
	collapse     float64          // how far each has drawn together, from 0 to 1
	plain        bool             // no search is on offer, so there is no goal
	onlySubgroup bool             // the other cosets have no colour
}

func newCanvas(u *widget.UI, w *walk, r scene.Rect, v *viewport, cosets *subgroup.Cosets, collapse float64) *canvas {
	c := &canvas{walk: w, ui: u, frame: r, pan: v.pan, scale: v.scale(r), inSight: make([]bool, len(w.Nodes))}
	c.radius = min(max(nodeShare*w.Spacing*c.scale, smallestNode), largestNode)
	if cosets != nil {
		c.cosets, c.collapse = cosets, collapse
		collapsed := min(max(nodeShare*cosets.Layout.Spacing*c.scale, smallestNode), largestCoset)
		c.radius += collapse * (collapsed - c.radius)
	}
	count := 0
	for node := range w.Nodes {
		if r.Inset(-c.radius, -c.radius).Contains(c.point(node)) && c.standsFor(node) == node {
			c.inSight[node] = true
			count++
		}
	}
	c.allEdges = count*len(w.Steps) <= edgeBudget
	return c
}

func (c *canvas) point(node int) scene.Point {
	at := scene.Pt(c.Places[node][0], c.Places[node][1])
	if c.collapse > 0 {
		gathered := c.cosets.Layout.Places[c.cosets.Of[node]]
		at = at.Lerp(scene.Pt(gathered[0], gathered[1]), c.collapse)
	}
	return c.frame.Centre().Add(at.Add(c.pan).Mul(c.scale))
}

// standsFor returns the node that is drawn for one: itself, until its coset has collapsed.
func (c *canvas) standsFor(node int) int {
	if c.collapse == 1 {
		return c.cosets.First[c.cosets.Of[node]]
	}
	return node
}

// label names a node, or the coset that it stands for.
func (c *canvas) label(node int) string {
	if c.collapse < 1 {
		return c.nodeName(node)
	}
	return strings.TrimSpace("H " + subgroup.Word(c.generators, c.Tree.Path(node)))
}

func (c *canvas) route(from, to int, step subgroup.Step) view.Route {
	const (
		clearance       = 1.08 // of a node, in radii
		longestStraight = 1.5  // in cells of a torus
		bow             = 0.28 // in cells
	)
	p, q := c.point(from), c.point(to)
	cell := c.Spacing * c.scale
	margin := clearance * c.radius
	switch {
	case c.Shape != subgroup.Torus || c.collapse > 0 || q.Sub(p).Len() < longestStraight*cell:
		return view.StraightRoute(p, q, margin)
	case step.Power == 1 || step.Power == -1:
		return view.WrappedRoute(p, q, margin, cell/2)
	}
	return view.BowedRoute(p, q, margin, bow*cell)
}

func (c *canvas) note() string {
	switch {
	case c.collapse > 0:
		return text.Say("A move within a coset is not drawn")
	case !c.whole:
		return text.Say("The %d nearest positions", len(c.Nodes))
	case !c.allEdges:
		return text.Say("Zoom in for more edges")
	case c.Shape == subgroup.Torus:
		return text.Say("A torus: opposite sides join")
	case c.Shape == subgroup.Ring:
		return text.Say("One closed path")
	}
	return text.Say("One circle for each depth")
}

func (c *canvas) draw() {
	u := c.ui
	defer u.Unclip(u.Clip(c.frame))
	u.Area(c.frame, groundID.Target())
	c.drawEdges()
	c.drawNodes()
	c.drawHalos()
	c.drawPointedNode()
	c.drawTraveller()
}

// drawTraveller draws a dot along the edge whose moves are being played.
func (c *canvas) drawTraveller() {
	const radius = 7
	u := c.ui
	for _, l := range c.legs {
		t := (c.player.Cursor() - float64(l.first)) / float64(l.end-l.first)
		if 0 < t && t < 1 && l.from >= 0 && l.to >= 0 {
			u.Disc(c.route(l.from, l.to, l.step).At(player.Ease(t)), radius, u.Theme.Text)
		}
	}
}

func (c *canvas) drawNodes() {
	const (
		labelledRadius = 12  // a smaller node is drawn lighter, to be seen
		typeShare      = 0.5 // the size of a name, to the radius
	)
	u, s := c.ui, c.search
	solved := c.node(cube.State{})
	largest := widget.Small.Size + c.collapse*(widget.Lead.Size-widget.Small.Size)
	font := scene.Font{Size: min(math.Round(typeShare*c.radius), largest), Weight: scene.Medium}
	for node, inSight := range c.inSight {
		if !inSight {
			continue
		}
		fill := u.Theme.ControlHot
		switch {
		case s != nil && s.Depth[node] >= 0:
			fill = layerColour(s.Depth[node])
		case c.cosets != nil && (c.cosets.Of[node] == 0 || !c.onlySubgroup):
			fill = c.cosetColour(u, c.cosets.Of[node])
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
	const width, height = 1.8, 1.6 // the room for it, in radii
	name := c.label(node)
	if len(name) > longestLabel || 0 < c.collapse && c.collapse < 1 {
		return
	}
	var lines []string
	for name != "" {
		var line string
		line, name = font.Break(name, width*c.radius)
		lines = append(lines, line)
	}
	if float64(len(lines))*font.Size > height*c.radius {
		return
	}
	for i, line := range lines {
		down := (float64(i) - float64(len(lines)-1)/2) * font.Size
		c.ui.Label(line, c.point(node).Add(scene.Pt(0, down)), font, ink)
	}
}

// A halo is a ring that marks a node.
type halo struct{ gap, stroke float64 }

var (
	goalHalo    = halo{gap: 6, stroke: 2}
	currentHalo = halo{gap: 3, stroke: 3}
	pointedHalo = halo{gap: 1, stroke: 1.5}
)

// queuedHalo shrinks with the nodes, since a great many may wear it.
func (c *canvas) queuedHalo() halo {
	const gapShare, strokeShare = 0.1, 0.14 // of the radius
	const thinnest = 1.2
	return halo{gap: gapShare * c.radius, stroke: max(strokeShare*c.radius, thinnest)}
}

func (c *canvas) drawHalo(node int, h halo, colour scene.Colour) {
	if c.inSight[c.standsFor(node)] {
		c.ui.Disc(c.point(node), c.radius+h.gap, colour).Outline(h.stroke)
	}
}

// drawHalos marks the goal, and the queue or else the current node.
func (c *canvas) drawHalos() {
	theme := c.ui.Theme
	if c.searching() {
		for _, node := range c.search.Queue() {
			c.drawHalo(node, c.queuedHalo(), theme.Accent)
		}
	} else {
		c.drawHalo(c.at, currentHalo, theme.Accent)
	}
	if c.search != nil || c.goal != nil || c.cosets == nil && !c.plain {
		c.drawHalo(c.goalNode(), goalHalo, theme.Good)
	}
}

// drawPointedNode marks and names the node under the pointer.
func (c *canvas) drawPointedNode() {
	u, node := c.ui, c.ui.Hot.Index
	if !nodeID.Has(u.Hot) || node >= len(c.Nodes) || u.Dragged {
		return
	}
	c.drawHalo(node, pointedHalo, u.Theme.Text)
	if name := c.label(node); len(name) < longestTip {
		u.Tip(u.Hot, scene.Around(c.point(node), 2*c.radius, 2*c.radius), name)
	}
}
