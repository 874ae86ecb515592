package mycube

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/paint"
	"ringcube/internal/study/slip"
	"ringcube/internal/text"
)

// A rescue asks a user who has got lost for one face after another, until it knows their slip.
type rescue struct {
	guide   *guide
	search  *slip.Search
	draft   draft // the cube as it should be, painted over with the faces as they are
	painter painter
	shown   int  // faces, so far
	refused bool // no slip fits the face as it was last painted
}

func (s *myCubeScreen) startRescue() {
	g := s.guide
	g.player.Settle()
	line, done := g.line(), g.player.Stop()
	ahead := done
	if g.tutor != nil && g.tutor.hidesMoves() { // the user has been making them alone
		ahead = line.StepEnd(line.StepAt(done))
	}
	r := &rescue{guide: g, search: slip.New(line.At(0), line.Moves, done, ahead)}
	r.draft.oneFace = true
	r.draft.set(paint.SheetOfCube(line.At(done), line.Colours))
	r.painter = painter{kit: s.env.Kit, draft: &r.draft, brush: s.painter.brush}
	r.askForAFace()
	s.rescue = r
	s.env.UI.Blur()
}

func (r *rescue) askForAFace() {
	r.draft.goToStep(slices.Index(faceOrder[:], r.search.NextFace()))
	r.draft.undo, r.draft.redo = nil, nil
}

// found returns the slip, once it is known.
func (r *rescue) found() (slip.Slip, bool) {
	found, ok := r.search.Found()
	return found, ok && r.shown > 0
}

// takeFace narrows the search by the face as it is painted.
func (r *rescue) takeFace() {
	face := r.draft.face()
	colours := r.guide.line().Colours
	if !r.draft.sheet.Done(face) {
		return
	}
	var sight slip.Sight
	for i := range sight {
		sight[i] = cube.Face(slices.Index(colours[:], r.draft.sheet[face.Sticker(i+1)].Face()))
	}
	r.refused = !r.search.See(face, sight)
	if r.refused {
		return
	}
	r.shown++
	if _, ok := r.found(); !ok {
		r.askForAFace()
	}
}

func (r *rescue) words(found slip.Slip) text.Message {
	line := r.guide.line()
	return found.Words(line.Number(min(found.At, len(line.Moves))))
}

// wayBack returns the moves that undo a slip, and the guide that they lead to, with how many of its moves are
// then made.
func (r *rescue) wayBack(found slip.Slip) (way cube.Moves, to *guide, rejoin int) {
	g := r.guide
	way, rejoin = found.WayBack(g.line().Moves)
	if g.leadsTo == nil {
		return way, g, rejoin
	}
	return algebra.Join(slices.Concat(way, g.line().Moves[rejoin:])), g.leadsTo, g.leadsTo.done()
}

func (s *myCubeScreen) goOnWithRescue() {
	r := s.rescue
	found, ok := r.found()
	if !ok {
		r.takeFace()
		return
	}
	way, to, rejoin := r.wayBack(found)
	to.player.Seek(float64(rejoin))
	s.guide, s.rescue = to, nil
	if len(way) > 0 {
		stage := algebra.Stage{Name: text.New("The way back"), Moves: way}
		line := player.NewTimeline(player.Typed, found.Position, to.line().Colours, stage)
		line.Plan.Steps = []player.Step{{Text: r.words(found), Matter: algebra.All}}
		s.guide = to.wayBack(line)
	}
}

// paintTheWholeCube gives up the search, and keeps the faces that have been painted for it.
func (s *myCubeScreen) paintTheWholeCube() {
	r := s.rescue
	s.repaint(r.draft.sheet)
	s.draft.expected = paint.SheetOfCube(r.guide.player.Position(), r.guide.line().Colours)
	s.draft.revising = true
}
