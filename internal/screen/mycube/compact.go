package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// On a compact page one picture stays in sight, and the rest is a column that scrolls.

const (
	columnID   widget.ID = "column"
	picturesID widget.ID = "column.pictures"
)

// The shares of the height that the column has, and the heights of its pictures.
const (
	paintingColumn, guideColumn = 0.42, 0.62

	solidHeight, netHeight, ringsHeight = 200, 240, 320
)

func (s *myCubeScreen) DrawCompact(page scene.Rect) { compactPage{s}.draw(page) }

// A compactPage is the screen as a phone has it.
type compactPage struct{ *myCubeScreen }

func (s compactPage) draw(page scene.Rect) {
	if s.language.Changed() {
		s.draft.reword()
	}
	switch {
	case s.album.IsOpen():
		s.album.Draw(page)
	case s.rescue != nil:
		s.drawCompactRescue(page)
	case s.guide != nil:
		s.drawCompactGuide(page)
	default:
		s.drawCompactPainting(page)
	}
}

// column draws the column, which goes back to its top whenever it is about something else.
func (s compactPage) column(r scene.Rect, about any, draw func(*scene.Rect)) {
	if about != s.columnAbout {
		s.columnAbout = about
		s.columnScroll = widget.Scroller{}
	}
	widget.Column(s.env.UI, r, &s.columnScroll, columnID, draw)
}

func (s compactPage) drawCompactPainting(page scene.Rect) {
	u := s.env.UI
	p := &s.painter
	d := &s.draft
	p.handleBrush()
	p.turnToFace()
	look := p.look()
	controls := widget.Sheet(u, widget.CutControls(u, &page, paintingColumn*page.H))
	p.drawCompactFace(widget.Sheet(u, page), &controls, &look)
	v := s.verdict()
	urgent := v.offer != nil || len(d.study.Faults) > 0
	s.column(controls, [2]bool{urgent, d.reading != nil}, func(r *scene.Rect) {
		if urgent {
			writeVerdict(u, r, v)
		}
		if d.sheet == (paint.Sheet{}) {
			row := r.CutTop(u.ButtonRow, widget.Tight)
			widget.ActRight(u, &row, s.scanAction())
			how := text.Say("Choose a colour, then tap the stickers that have it.")
			u.Paragraph(how, row, scene.Left, widget.Strong, u.Theme.Text)
		}
		u.TextTop(r, text.Say(waysToFaces[d.step()]), scene.Left, widget.Body, u.Theme.Text)
		s.drawSteps(r.CutTop(thumbnailSide+widget.Pad, widget.Tight), &look)
		actions := s.paintingActions()
		if d.sheet != (paint.Sheet{}) {
			actions = append(actions, s.scanAction())
		}
		widget.FlowActions(u, r, actions...)
		if !urgent {
			writeVerdict(u, r, v)
		}
		s.entry.Draw(r.CutTop(u.ButtonRow, widget.Tight))
		widget.FlowActions(u, r, s.methods.Action())
		s.drawPictures(r, func(r scene.Rect) { p.drawSolid(r, &look) }, cube.Frame{}, &look)
	})
}

// drawCompactFace draws the face below how to hold it. The palette is below that or, for want of height, in the column.
func (p *painter) drawCompactFace(r scene.Rect, column *scene.Rect, look *view.Look) {
	u := p.kit.UI
	u.TextTop(&r, p.gripWords(), scene.Centre, widget.Strong, u.Theme.Text)
	if widget.OnItsSide(u) {
		column.CutTop(widget.Tight, 0)
		p.drawPalette(column.CutTop(paletteHeight, 0))
	} else {
		p.drawPalette(r.CutBottom(paletteHeight, widget.Gap))
	}
	defer p.kit.Figure()()
	p.drawFace(r, look)
}

// drawPictures puts the net above the rings, below the solid cube unless that is nil. A finger on them only scrolls.
func (s compactPage) drawPictures(r *scene.Rect, solid func(scene.Rect), frame cube.Frame, look *view.Look) {
	u := s.env.UI
	defer s.env.Figure()()
	all := *r
	if solid != nil {
		solid(r.CutTop(solidHeight, 0).Inset(-widget.Gap, 0))
	}
	drawNet(u, r.CutTop(netHeight, 0).Inset(-widget.Gap, 0), frame, look)
	drawRings(u, r.CutTop(ringsHeight, 0).Inset(-widget.Gap, 0), text.Say("RINGS"), frame, look)
	all.H = r.Y - all.Y
	u.Area(all, picturesID.Target())
}

// writeVerdict is drawVerdict for the top of a column.
func writeVerdict(u *widget.UI, r *scene.Rect, v verdict) {
	u.TextTop(r, v.title, scene.Left, verdictFont, v.ink)
	for _, line := range v.lines {
		u.TextTop(r, text.Sentence(line), scene.Left, widget.Body, u.Theme.Text)
	}
	if v.offer != nil {
		widget.FromTop(u, r, v.offer)
	}
	r.CutTop(widget.Gap, 0)
}

func (s compactPage) drawCompactRescue(page scene.Rect) {
	u, r := s.env.UI, s.rescue
	controls := widget.Sheet(u, widget.CutControls(u, &page, paintingColumn*page.H))
	found, ok := r.found()
	var v rescueVerdict
	if ok {
		r.drawFound(page, found)
		v = r.foundVerdict(found)
	} else {
		look := r.handleBrush()
		r.painter.drawCompactFace(widget.Sheet(u, page), &controls, &look)
		v = r.askingVerdict()
	}
	onward, whole, cancel := s.rescueActions(v)
	buttons := controls.CutBottom(widget.LargeButton, widget.Tight)
	s.column(controls, v.title, func(r *scene.Rect) {
		writeVerdict(u, r, v.verdict)
		widget.FlowActions(u, r, whole)
	})
	widget.ActRight(u, &buttons, cancel) // where "I got lost" was, so that a second tap does no harm
	if u.Button(buttons, onward.Control) {
		onward.Do()
	}
}
