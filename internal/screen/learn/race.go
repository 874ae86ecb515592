package learn

import (
	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const raceID widget.ID = "race"

// raceSeconds is the time for the longest row, unless that would be slower than answerPace.
const raceSeconds = 25

// A race is several solutions of one cube, a row each, played move for move together.
type race struct {
	kit    *panel.Kit
	rows   []lesson.Row
	lines  []*player.Timeline
	leader *player.Player // on the longest
}

func newRace(kit *panel.Kit, rows []lesson.Row, start cube.Reading) *race {
	r := &race{kit: kit, rows: rows, lines: make([]*player.Timeline, len(rows))}
	waiting := player.NewTimeline(player.ByHand, start.Start, start.Colours)
	r.leader = player.New(waiting)
	for i, row := range rows {
		r.lines[i] = waiting
		if row.Play != nil {
			r.enter(i, player.OfReading(row.Play, start.Start, start.Colours))
		}
	}
	return r
}

// solve starts a search for each row that names a method.
func (r *race) solve(solvers []*panel.Solver) {
	for i, row := range r.rows {
		method, ok := solve.Named(row.Solve)
		if !ok {
			continue
		}
		from := r.lines[i].At(0)
		colours := r.lines[i].Colours
		solvers[i].Start(panel.Request{
			From: from, Options: solve.Options{Method: method},
			Wanted: func() bool { return true },
			Ended: func(s solve.Solution) {
				r.enter(i,
					player.NewTimeline(player.Solution, from, colours, s.Stages...))
			},
		})
	}
}

// enter gives a row its moves, and starts the race afresh.
func (r *race) enter(row int, line *player.Timeline) {
	r.lines[row] = line
	if len(line.Moves) > len(r.leader.Timeline().Moves) {
		r.leader.Revise(line)
		r.leader.Pace = panel.Paces[panel.PaceStop(min(answerPace, raceSeconds/float64(len(line.Moves))))]
	}
	r.leader.Seek(0)
	r.leader.Play()
}

func (r *race) draw(page scene.Rect) {
	u := r.kit.UI
	row := u.Panel(page.CutBottom(widget.PanelHeight(widget.ButtonRow), widget.Gap), "")
	panel.PaceSlider(u, row.CutRight(paceWidth, widget.Gap), r.leader)
	panel.Transport(u, row.CutLeft(panel.TransportWidth(), 0), r.leader)
	r.drawRows(page)
}

func (r *race) drawRows(page scene.Rect) {
	u := r.kit.UI
	if r.kit.Cue.Veiled {
		r.leader.Seek(0)
	}
	defer r.kit.Figure()()
	for i := range r.rows {
		if u.Compact {
			r.drawRow(widget.Sheet(u, page.Cell(0, 1, i, len(r.rows), widget.Tight)), i)
		} else {
			r.drawRow(u.Panel(page.Cell(0, 1, i, len(r.rows), widget.Gap), ""), i)
		}
	}
}

func (r *race) drawRow(inside scene.Rect, row int) {
	const cubeShare, barHeight = 0.28, 30
	u, line := r.kit.UI, r.lines[row]
	p := player.New(line)
	p.Seek(r.leader.Cursor())
	look := r.kit.Look(line.Colours)
	picture := inside.CutLeft(min(inside.H, cubeShare*inside.W), widget.Pad)
	view.NewSolid(picture.Inset(-widget.Tight, -widget.Tight), view.Corner).Draw(&u.Scene, p.Frame(), &look)

	inside = scene.Around(inside.Centre(), inside.W, min(inside.H, 5*barHeight))
	nameFont := widget.Title
	countFont := widget.LeadStrong
	if u.Compact {
		nameFont = widget.Strong
		countFont = widget.Small
	}
	title := inside.CutTop(nameFont.Leading(), widget.Tight)
	u.LabelLeft(&title, r.rows[row].Name, nameFont, u.Theme.Text)
	if len(line.Moves) == 0 {
		return
	}
	count := text.Say("%d moves", panel.Length(line.Moves))
	if countFont.Width(count) > title.W {
		count = text.Say("%d", panel.Length(line.Moves))
	}
	u.LabelRight(&title, count, countFont, u.Theme.Accent)
	r.drawBar(inside.CutTop(barHeight, widget.Tight), p, row)
	section := line.SectionOf(max(p.Current(), 0))
	words := text.Say("%v: %v", line.Sections[section].Name, line.Stages()[section].Moves.String())
	if widget.Body.Height(words, inside.W) > inside.H {
		words = line.Sections[section].Name.String()
	}
	if widget.Body.Height(words, inside.W) <= inside.H || !u.Compact {
		u.Paragraph(words, inside, scene.Left, widget.Body, u.Theme.Soft)
	}
}

// drawBar draws a block for each stage, on a scale that all the rows share.
func (r *race) drawBar(bar scene.Rect, p *player.Player, row int) {
	const aheadTint = 0.35
	u, line := r.kit.UI, p.Timeline()
	perMove := bar.W / float64(len(r.leader.Timeline().Moves))
	for i, stage := range line.Stages() {
		if len(stage.Moves) == 0 {
			continue
		}
		first := float64(line.Sections[i].First)
		block := scene.Rect{X: bar.X + first*perMove, Y: bar.Y, W: float64(len(stage.Moves))*perMove - widget.Hair,
			H: bar.H}
		target := raceID.At(i*len(r.rows) + row)
		u.Box(block, widget.SmallRadius, u.Theme.Panel.Mix(u.Theme.Cycle(i), aheadTint)).Target = target
		made := block
		made.W = min(block.W, (p.Cursor()-first)*perMove)
		if made.W > 0 {
			u.Box(made.CutBottom(widget.Tight, 0), widget.Hair, u.Theme.Cycle(i))
		}
		length := panel.Length(stage.Moves)
		for _, label := range []string{text.Say("%v: %v", stage.Name, text.Digits(length)), text.Say("%d", length)} {
			if widget.Small.Width(label)+widget.Tight < block.W {
				u.Caption(label, block, scene.Centre, widget.Small, u.Theme.Text)
				break
			}
		}
		u.Tip(target, block, stage.Name.String())
		if u.ClickedByPointer(target) {
			r.leader.Seek(float64(line.SectionEnd(i)))
		}
	}
}
