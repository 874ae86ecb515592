// Package compare is the screen that plays two sequences side by side, or their
// products, commutator or conjugate.
package compare

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{
	Name: "Compare", About: "Two sequences side by side; commutators",
	New: New, Under: screen.Explore,
}

// What belongs to A and to B, or to the left and the right half.
var (
	names    = [2]string{"A", "B"}
	fieldIDs = [2]widget.ID{"sequence.a", "sequence.b"}
	chipIDs  = [2]widget.ID{"left.move", "right.move"}
	loopIDs  = [2]widget.ID{"left.loop", "right.loop"}
)

const (
	pace = 0.7 // seconds a move
	// repeatTime is how long, in seconds, a sequence takes to come home, if the fastest pace allows.
	repeatTime = 20
)

type compareScreen struct {
	env             *screen.Env
	fields          [2]widget.Field
	pairing         *pairing
	repeat          bool
	showDifferences bool
	followed        string // the sticker that the user has picked, if any

	worker   *job.Latest[question, outcome]
	answer   *answer // the last good one; nil until the first
	fault    string  // in the texts as they are now
	language text.Watch
	restored *document.Compare // until the answer to it has come
	strips   [2]panel.Strip
	idle     *player.Player // stands in until there is an answer
}

// New returns the screen on R U against U R.
func New(env *screen.Env) screen.Screen {
	s := &compareScreen{env: env, pairing: &pairings[0]}
	answer := func(ctx context.Context, q question) outcome { return workOut(ctx, env.Platform.Solve, q) }
	s.worker = job.NewLatest(env.Jobs, answer, s.take)
	s.idle = player.New(player.OfMoves(cube.State{}, nil))
	for i, moves := range [2]string{"R U", "U R"} {
		s.fields[i] = widget.Field{ID: fieldIDs[i], Placeholder: "Moves"}
		s.fields[i].Text = moves
		s.strips[i] = panel.Strip{ID: chipIDs[i], Bracketed: true}
	}
	return s
}

func (s *compareScreen) Player() *player.Player {
	if s.answer == nil {
		return s.idle
	}
	return s.answer.leader.player
}

func (s *compareScreen) question() question {
	return question{[2]string{s.fields[0].Text, s.fields[1].Text}, s.pairing, s.repeat}
}

func (s *compareScreen) Save() document.Part {
	work := &document.Compare{
		A: s.fields[0].Text, B: s.fields[1].Text, Pairing: s.pairing.id, Repeat: s.repeat,
		Follow: s.followed, Differences: s.showDifferences,
	}
	p := s.Player()
	switch {
	case s.restored != nil:
		work.Unplayed = s.restored.Unplayed
	case s.fault == "": // or else the player is on an earlier text
		work.Unplayed = float64(len(p.Timeline().Moves)) - p.Cursor()
	}
	return work
}

func (s *compareScreen) Restore(part document.Part) {
	work := part.(*document.Compare)
	s.fields[0].Set(work.A)
	s.fields[1].Set(work.B)
	s.pairing = pairingOf(work.Pairing)
	s.repeat = work.Repeat
	s.followed = work.Follow
	s.showDifferences = work.Differences
	s.restored = work
	s.worker.Answered(question{}) // so that it is asked, even if it is the same
}

// take shows an answer: at its end while it is being typed, and otherwise playing.
// A faulty text leaves the last one up.
func (s *compareScreen) take(o outcome) {
	restored := s.restored
	s.restored = nil
	for i, err := range o.fieldErrors {
		s.fields[i].Marking = panel.MarkingOf(err)
	}
	s.fault = ""
	if o.err != nil {
		s.fault = text.Sentence(o.err.Error())
		return
	}
	typed := s.answer == nil || s.answer.texts != o.answer.texts
	s.answer = o.answer
	p := s.Player()
	moves := float64(len(p.Timeline().Moves))
	p.Pace = pace
	if o.answer.repeat {
		p.Pace = panel.Paces[panel.PaceStop(min(pace, repeatTime/moves))]
	}
	if typed && restored == nil {
		s.followed = ""
	}
	switch {
	case restored != nil && !restored.Playing:
		p.Seek(moves - restored.Unplayed)
	case restored == nil && typed && !o.answer.repeat:
		p.ToEnd()
	default:
		p.Play()
	}
}

func (s *compareScreen) Bar(r scene.Rect) {
	u := s.env.UI
	if s.language.Changed() && s.fault != "" {
		s.worker.AskAgain(s.question())
	}
	for i, name := range names {
		cell := r.Cell(i, 2, 0, 1, widget.Pad)
		u.LabelLeft(&cell, name, widget.Strong, u.Theme.Accent)
		if u.Field(cell, &s.fields[i]) {
			u.Blur()
			s.Player().Play()
		}
	}
}

func (s *compareScreen) Keys() []widget.Chapter {
	edit := func(key int) { s.env.UI.Edit(&s.fields[key]) }
	pair := func(key int) { s.pairing = &pairings[key] }
	return []widget.Chapter{
		{Title: "COMPARE", Bindings: []widget.Binding{
			widget.BindEach("Type sequence A or B", edit, "a", "b"),
			widget.BindEach("A and B, AB, BA, [A, B], [A: B]", pair, "1", "2", "3", "4", "5"),
			widget.Bind("Repeat until it comes home", func() { s.repeat = !s.repeat }, "r"),
			widget.Gesture("Light that loop alone", "Point"),
			widget.Gesture("Follow that sticker through both", "Click"),
		}},
		panel.PlaybackKeys(s.Player()),
		s.env.CommonKeys(),
	}
}
