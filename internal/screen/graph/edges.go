package graph

import (
	"math"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/scene"
)

// How strongly the edges at large are drawn, from 0 to 1.
const (
	edgeStrength    = 0.5
	edgeUnderSearch = 0.2
	parentStrength  = 0.85
)

// The edges of a torus or a ring are drawn that much stronger, and those that cut across a tree weaker.
const latticeBoost, crossingFade = 1.3, 0.7

// The edges that stand out: what they add to the width, and how they magnify the arrowhead.
const (
	currentExtra         = 1
	pathExtra            = 2.5
	parentHead, pathHead = 1.2, 1.5
)

func (c *canvas) edgeWidth() float64 {
	const share = 1.0 / 9 // of a node's radius
	const thinnest, thickest = 1, 2
	return min(max(share*c.radius, thinnest), thickest)
}

func (c *canvas) arrowhead() float64 {
	const (
		smallestWithHeads = 6   // the radius of nodes whose edges have arrowheads
		share             = 0.9 // of the radius
		longest           = 10
	)
	if c.radius <= smallestWithHeads {
		return 0
	}
	return min(share*c.radius, longest)
}

func (c *canvas) tint(step subgroup.Step, strength float64) scene.Colour {
	return c.ui.Theme.Panel.Mix(c.ui.Theme.Cycle(step.Generator), strength)
}

// drawEdge draws an edge the way that its generator goes, whichever way the step does.
func (c *canvas) drawEdge(from, to int, step subgroup.Step, width, strength float64) {
	if c.standsFor(from) == c.standsFor(to) {
		return
	}
	if step.Power < 0 {
		step.Power = -step.Power
		from, to = to, from
	}
	head := c.arrowhead()
	if step.Power != 1 || step.State == step.State.Inverse() {
		head = 0
	}
	c.route(from, to, step).Draw(&c.ui.Scene, width, head, c.tint(step, strength))
}

func (c *canvas) drawEdges() {
	strength := edgeStrength
	if c.search != nil {
		strength = edgeUnderSearch
	}
	shells := c.Shape == subgroup.Shells
	for node := range c.Nodes {
		if c.standsFor(node) != node {
			continue
		}
		if shells {
			c.drawTreeEdge(node, strength)
		}
		if !shells || c.allEdges {
			c.drawEdgesFrom(node, strength)
		}
	}
	if c.search != nil {
		c.drawParents()
		c.drawWayBack()
		return
	}
	for i, to := range c.Next[c.at][:min(len(c.Steps), mostSteps)] {
		if to >= 0 {
			c.drawEdge(c.at, int(to), c.Steps[i], c.edgeWidth()+currentExtra, 1)
		}
	}
}

// drawTreeEdge joins a node to the shell within, unless a search has a parent of its own for it.
func (c *canvas) drawTreeEdge(node int, strength float64) {
	parent := c.Tree.Parent[node]
	searched := c.search != nil && c.search.Depth[node] >= 0
	if parent >= 0 && (c.inSight[node] || c.inSight[parent]) && !searched {
		c.drawEdge(parent, node, c.Steps[c.Tree.Via[node]], c.edgeWidth(), strength)
	}
}

// drawEdgesFrom draws each edge once: forwards, or from its lower end if it is its own inverse.
func (c *canvas) drawEdgesFrom(node int, strength float64) {
	for i, step := range c.Steps {
		to := int(c.Next[node][i])
		if to < 0 || step.Power < 0 {
			continue
		}
		tooMany := !c.allEdges && step.Power > 1
		drawnAlready := c.collapse < 1 && to < node && int(c.Next[to][i]) == node
		if tooMany || drawnAlready {
			continue
		}
		inTree := c.Tree.Parent[node] == to || c.Tree.Parent[to] == node
		switch {
		case c.collapse == 1:
			c.drawEdge(node, to, step, c.edgeWidth(), latticeBoost*strength)
		case c.Shape != subgroup.Shells && (c.inSight[node] || c.inSight[to]):
			c.drawEdge(node, to, step, c.edgeWidth(), latticeBoost*strength/math.Sqrt(float64(step.Power)))
		case c.inSight[node] && c.inSight[to] && !inTree:
			c.drawEdge(node, to, step, c.edgeWidth(), crossingFade*strength)
		}
	}
}

// drawParents points from each node that the search has visited to its parent.
func (c *canvas) drawParents() {
	s := c.search
	for _, node := range s.Visited[1:] {
		parent := s.Parent[node]
		step := c.Steps[s.Via[node]]
		if c.inSight[node] || c.inSight[parent] {
			route := c.route(node, parent, step)
			route.Draw(&c.ui.Scene, c.edgeWidth(), parentHead*c.arrowhead(), c.tint(step, parentStrength))
		}
	}
}

// drawWayBack lights as much of the path as has been traced from the goal.
func (c *canvas) drawWayBack() {
	s := c.search
	node := s.goal
	for range s.traced {
		route := c.route(node, s.Parent[node], c.Steps[s.Via[node]])
		route.Draw(&c.ui.Scene, c.edgeWidth()+pathExtra, pathHead*c.arrowhead(), c.ui.Theme.Good)
		node = s.Parent[node]
	}
}
