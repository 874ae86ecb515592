package play

import (
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the goal.
const (
	GoalID         widget.ID = "goal"
	goalOnlyID     widget.ID = "goal.only" // 0 is the whole cube, and the rest are pattern.Steps
	goalToID       widget.ID = "goal.to"
	goalPatternsID widget.ID = "goal.patterns"
	goalPatternID  widget.ID = "goal.pattern"
	goalTurnID     widget.ID = "goal.turn" // by face
	goalCountID    widget.ID = "goal.count"
	goalAnswerID   widget.ID = "goal.answer"
	clearGoalID    widget.ID = "goal.clear"
	goalListID     widget.ID = "goal.list"
)

var counts = []int{1, usualCount, 20}

// A goalDrawer is where the user chooses the goal, and plays its answers.
type goalDrawer struct {
	goal
	kit    *panel.Kit
	player *player.Player
	solver *panel.Solver
	scroll widget.Scroller
	unseen bool // the latest answers may lie below what is in sight
}

func (*goalDrawer) heading() text.Phrase { return "GOAL" }

func (*goalDrawer) opened() {}

// changed drops what was found for the goal as it was, and goes back to the cube that it was found for.
func (d *goalDrawer) changed() {
	d.solver.Cancel()
	if line := d.player.Timeline(); d.showsAnAnswer() {
		start := player.NewTimeline(player.ByHand, line.At(0), line.Colours)
		start.Source.SetUp = line.Source.SetUp
		d.player.Load(start)
	}
	d.answers = nil
	d.reread()
}

// clear goes back to the whole cube, solved by any turns.
func (d *goalDrawer) clear() {
	d.solver.Cancel()
	d.init()
}

// standIn says that the chosen method will not be used, or will give only one answer. It may have nothing to say.
func (d *goalDrawer) standIn(listing bool) string {
	chosen := d.kit.Method()
	switch used := d.apply(chosen.Options, player.StandardColours, true).Method; {
	case used != chosen.Options.Method:
		return text.Say("%v solves only the whole cube, with its own turns; so %v is used for this goal.",
			chosen.Title, used.Title)
	case listing && !used.Searches():
		return text.Say("%v has just one answer.", chosen.Title)
	}
	return ""
}

func (d *goalDrawer) showsAnAnswer() bool { return slices.ContainsFunc(d.answers, d.isShown) }

func (d *goalDrawer) isShown(answer *player.Timeline) bool {
	line := d.player.Timeline()
	return line.Kind == player.Solution && line.At(0) == answer.At(0) && slices.Equal(line.Moves, answer.Moves)
}

// pick takes a click on a sticker of the cube as it is.
func (d *goalDrawer) pick(sticker cube.Sticker) {
	if algebra.KindOf(sticker) == algebra.Centre {
		d.kit.Notices.Tell(text.Say("The centres always stay. Click an edge or a corner."))
		return
	}
	s := d.player.Position()
	relative := solve.Relative(s, d.targetFor(d.player.Timeline().Colours))
	d.toggle(relative.At(s.Where(sticker)))
	d.changed()
}

// list returns a function that takes the answers for the cube as it is now.
func (d *goalDrawer) list() func(solve.Solution) {
	line := d.player.Timeline()
	from := d.player.Position()
	setUp := line.SetUpAfter(d.player.Stop())
	d.answers = nil
	d.unseen = true
	return func(s solve.Solution) {
		d.answers = nil
		for _, answer := range s.All() {
			d.answers = append(d.answers, panel.SolutionTimeline(from, line.Colours, answer))
			d.answers[len(d.answers)-1].Source.SetUp = setUp
		}
	}
}

func (d *goalDrawer) draw(inside scene.Rect) {
	widget.Column(d.kit.UI, inside, &d.scroll, goalListID, func(r *scene.Rect) {
		top := r.Y
		d.drawPieces(r)
		d.drawTarget(r)
		d.drawTurns(r)
		above := r.Y - top
		d.drawAnswers(r)
		if d.unseen && d.answers != nil && r.Y-top > inside.H { // they come into view
			d.scroll.Offset, d.unseen = above, false
			d.kit.UI.Wake(d.kit.UI.Now)
		}
	})
}

// section cuts a row for a heading, and returns what is left of that row.
func (d *goalDrawer) section(r *scene.Rect, heading text.Phrase) scene.Rect {
	row := r.CutTop(d.kit.UI.SmallButton, widget.Hair)
	d.kit.UI.LabelLeft(&row, text.Say(heading), widget.Strong, d.kit.UI.Theme.Text)
	return row
}

func (d *goalDrawer) remark(r *scene.Rect, words string, ink scene.Colour) {
	d.kit.UI.TextTop(r, words, scene.Left, widget.Small, ink)
}

func (d *goalDrawer) drawPieces(r *scene.Rect) {
	u := d.kit.UI
	row := d.section(r, "What matters")
	u.Caption(text.Say("or click pieces on the cube"), row, scene.Right, widget.Small, u.Theme.Soft)
	chips := []widget.Control{widget.Labelled(goalOnlyID, "Whole cube", "").As(widget.Switch(d.only == ""))}
	for i, step := range pattern.Steps {
		chips = append(chips, widget.Labelled(goalOnlyID, step.Title, step.About).At(i+1).As(widget.Switch(d.is(step))))
	}
	if clicked := widget.Flow(u, r, chips); clicked != widget.NoItem {
		d.only = ""
		if clicked > 0 {
			d.only = pattern.Steps[clicked-1].Name
		}
		d.changed()
	}
	if d.isPieces() {
		d.remark(r, d.only, u.Theme.Accent)
	}
}

func (d *goalDrawer) drawTarget(r *scene.Rect) {
	u := d.kit.UI
	row := d.section(r, "What to reach")
	patterns := widget.Control{ID: goalPatternsID, Label: text.Say("Patterns"), Icon: widget.Chevron,
		Style: widget.Muted}
	under := row.CutRight(patterns.WidthAt(row.H), 0)
	if u.Button(under, patterns) {
		u.Popup = func() { d.drawPatterns(under) }
	}
	r.CutTop(widget.Hair, 0)
	row = r.CutTop(u.ButtonRow, widget.Gap)
	if d.hasTarget() && d.fault == nil {
		look := d.kit.Look(d.target.Colours)
		picture := row.CutRight(row.H+widget.Gap, widget.Hair).Inset(0, -widget.Tight)
		view.NewSolid(picture, view.Corner).Draw(&u.Scene, cube.Frame{State: d.target.State()}, &look)
		u.Area(picture, widget.CardID.Target()) // over its stickers' own targets
	}
	if u.Field(row, &d.to) {
		u.Blur()
	}
	u.Tip(goalToID.Target(), row, text.Say("Moves from a solved cube, 54 colours, or a pattern's name"))
	if d.to.Text != d.readTo {
		d.changed()
	}
	if d.fault != nil {
		d.remark(r, text.Sentence(d.fault.Error()), u.Theme.Bad)
	}
}

func (d *goalDrawer) drawPatterns(under scene.Rect) {
	entries := algorithms.Patterns.Entries()
	items := []widget.Item{{Label: text.Say("The solved cube")}}
	for _, e := range entries {
		items = append(items, widget.Item{Label: e.Title()})
	}
	chosen := slices.IndexFunc(items, func(item widget.Item) bool { return item.Label == d.to.Text })
	if picked, ok := d.kit.UI.Menu(under, goalPatternID, items, chosen); ok && picked == 0 {
		d.to.Set("")
	} else if ok {
		d.to.Set(items[picked].Label)
	}
}

// turnStates are what a face's button says, by how far the face may turn.
var turnStates = [...]text.Phrase{
	"%v may not turn. Click to allow half turns",
	"%v turns freely. Click to forbid it",
	"%v turns only by halves. Click to let it turn freely",
}

func (d *goalDrawer) drawTurns(r *scene.Rect) {
	u := d.kit.UI
	row := d.section(r, "Turns allowed")
	u.Caption(text.Say("click one to restrict it"), row, scene.Right, widget.Small, u.Theme.Soft)
	row = r.CutTop(u.SmallButton, widget.Gap)
	for i, m := range panel.FaceTurns {
		face := m.Face()
		state := d.turns[face]
		button := widget.Control{ID: goalTurnID, Index: int(face), Tip: text.Say(turnStates[state], face.String())}
		button.Label = face.Turn(max(state, 1)).String()
		cell := row.Cell(i, len(panel.FaceTurns), 0, 1, widget.Tight)
		isLast := state == 1 && len(d.turns.Generators()) == 1
		if u.Button(cell, button.As(widget.Switch(state > 0))) {
			d.turns[face] = (state + len(turnStates) - 1) % len(turnStates)
			if isLast { // some face must turn
				d.turns[face] = 2
			}
			d.changed()
		}
		if state == 0 {
			stroke := scene.Pt(widget.Gap, -widget.Tight)
			u.Line(cell.Centre().Sub(stroke), cell.Centre().Add(stroke), 1, u.Theme.Soft)
		}
	}
}

func (d *goalDrawer) drawAnswers(r *scene.Rect) {
	u := d.kit.UI
	row := d.section(r, "solutions::Answers")
	for _, count := range slices.Backward(counts) {
		button := widget.Control{ID: goalCountID, Index: count, Label: strconv.Itoa(count)}
		button.Tip = text.Say("List up to %d answers", count)
		if u.ButtonRight(&row, button.As(widget.Switch(d.count == count))) {
			d.count = count
		}
	}
	r.CutTop(widget.Hair, 0)
	if remark := d.standIn(true); remark != "" {
		d.remark(r, remark, u.Theme.Soft)
	}
	if d.answers == nil {
		d.remark(r, text.Say("Press Solve to list them, shortest first."), u.Theme.Soft)
	}
	for i, answer := range d.answers {
		d.drawAnswer(r, i, answer)
	}
}

func (d *goalDrawer) drawAnswer(list *scene.Rect, i int, answer *player.Timeline) {
	button := widget.Control{ID: goalAnswerID, Index: i}
	if !panel.SequenceRow(d.kit.UI, list, button, d.isShown(answer), panel.Length(answer.Moves), answer.Moves) {
		return
	}
	d.solver.Cancel()
	if d.showsAnAnswer() {
		d.player.Revise(answer)
		d.player.Seek(0)
	} else {
		d.player.Load(answer)
	}
	d.player.Play()
}
