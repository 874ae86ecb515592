package graph

import (
	"context"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const questionID widget.ID = "question"

// A question is a position that may or may not lie within reach of the generators.
type question struct {
	widget.Field
	env      *screen.Env
	reader   *job.Latest[string, typedPosition]
	typed    typedPosition
	language text.Watch
}

type typedPosition struct {
	state cube.State
	err   error
}

func (q *question) init(env *screen.Env) {
	q.env = env
	q.Field = widget.Field{ID: questionID, Placeholder: "Or type a position"}
	read := func(_ context.Context, typed string) typedPosition {
		reading, err := cube.Read(typed)
		return typedPosition{reading.State(), err}
	}
	q.reader = job.NewLatest(env.Jobs, read, func(p typedPosition) {
		q.typed = p
		q.Marking = panel.MarkingOf(p.err)
	})
}

// answers are the three things that can be said of a position.
type answers struct{ solved, inside, outside text.Phrase }

var (
	aboutTyped = answers{
		"The position typed is solved already.",
		"The position typed can be solved with them.",
		"The position typed is outside this group.",
	}
	aboutPlay = answers{
		"The cube on the Play screen is solved already.",
		"The cube on the Play screen can be solved with them.",
		"The cube on the Play screen is outside this group.",
	}
)

func (q *question) draw(r scene.Rect, group *subgroup.Group) {
	u := q.env.UI
	r = u.Panel(r, text.Say("SOLVABLE WITH THESE MOVES?"))
	if u.Field(r.CutBottom(widget.ButtonRow, widget.Tight), &q.Field) {
		u.Blur()
	}
	if q.language.Changed() {
		q.reader.AskAgain(q.Text)
	}
	q.reader.Ask(q.Text)
	defer u.Unclip(u.Clip(r))
	switch {
	case strings.TrimSpace(q.Text) == "":
		play := q.env.Peek(document.PlayScreen).(*document.Play)
		aboutPlay.draw(u, r, group, play.Timeline.Position())
	case q.typed.err != nil:
		u.Paragraph(text.Sentence(q.typed.err.Error()), r, scene.Left, widget.Small, u.Theme.Bad)
	default:
		aboutTyped.draw(u, r, group, q.typed.state)
	}
}

// draw says whether the group solves a position.
func (a answers) draw(u *widget.UI, r scene.Rect, group *subgroup.Group, state cube.State) {
	answer, ink := text.Say("No"), u.Theme.Bad
	reason := a.outside
	if group.Solves(state) {
		answer, ink = text.Say("Yes"), u.Theme.Good
		reason = a.inside
	}
	if state.Solved() {
		reason = a.solved
	}
	u.Caption(answer, r.CutTop(widget.Title.Leading(), 0), scene.Left, widget.Title, ink)
	u.Paragraph(text.Say(reason), r, scene.Left, widget.Body, u.Theme.Text)
}
