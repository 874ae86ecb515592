package primer

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// MoveID is that of the moves of a case, by their index in it.
const MoveID widget.ID = "case.move"

// chipWidth is that of a move that is written out.
const chipWidth = 30

// A group is moves under one bracket.
type group struct {
	label string
	moves cube.Moves
}

func groupsOf(c rules.Case) (groups []group) {
	if len(c.Hold) > 0 {
		groups = append(groups, group{text.Say("hold"), c.Hold})
	}
	for i := range c.Rule.Times {
		label := text.Say("%d of %d", i+1, c.Rule.Times)
		if c.Rule.Times == 1 {
			label = text.Say("once")
		}
		groups = append(groups, group{label, c.Rule.Formula.Moves})
	}
	return groups
}

// flow lays groups out in rows of a width, from the origin.
func flow(groups []group, width float64) (places []scene.Rect, height float64) {
	const groupHeight = widget.TextRow + widget.ButtonRow
	var row scene.Rect
	for _, g := range groups {
		needed := max(float64(len(g.moves))*chipWidth, widget.Small.Width(g.label)+widget.Gap)
		if needed > row.W {
			row = scene.Rect{Y: height, W: width, H: groupHeight}
			height += groupHeight + widget.Hair
		}
		places = append(places, row.CutLeft(needed, widget.Gap))
	}
	return places, height
}

// DrawMoves writes out the moves of a case at the bottom of r, each repetition under a bracket, and cuts
// them off. Next is the index of the one to light. It returns the one that is clicked, or widget.NoItem.
func DrawMoves(u *widget.UI, r *scene.Rect, c rules.Case, next int) (clicked int) {
	clicked = widget.NoItem
	groups := groupsOf(c)
	places, height := flow(groups, r.W)
	area := r.CutBottom(height, widget.Tight)
	index := 0
	for n, g := range groups {
		at := places[n]
		at.X += area.X
		at.Y += area.Y
		ink := u.Theme.Soft
		if index <= next && next < index+len(g.moves) {
			ink = u.Theme.Accent
		}
		drawBracket(u, at.CutTop(widget.TextRow, 0), g.label, ink)
		u.Box(at, widget.ControlRadius, u.Theme.Page)
		for i, m := range g.moves {
			chip := widget.Control{ID: MoveID, Index: index, Label: m.String(), Style: widget.Written, NoTab: true}
			chip = chip.Styled(widget.Bare, index < next).Styled(widget.Primary, index == next)
			if u.Button(at.Cell(i, len(g.moves), 0, 1, 0), chip) {
				clicked = index
			}
			index++
		}
	}
	if u.Compact { // they are too small for a finger, so they are only to be read
		u.Area(area, widget.PreviewID.At(1))
	}
	return clicked
}

func drawBracket(u *widget.UI, r scene.Rect, label string, ink scene.Colour) {
	const stroke = 1.2
	middle := r.Centre()
	reach := u.Caption(label, r, scene.Centre, widget.Small, ink)/2 + widget.Tight
	for _, side := range [2]float64{-1, 1} {
		end := scene.Pt(middle.X+side*(r.W/2-stroke), middle.Y)
		u.Line(scene.Pt(middle.X+side*min(reach, r.W/2-stroke), middle.Y), end, stroke, ink)
		u.Line(end, scene.Pt(end.X, r.Bottom()-widget.Hair), stroke, ink)
	}
}
