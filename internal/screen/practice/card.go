package practice

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

// The controls of the card.
const (
	revealID widget.ID = "reveal"
	knewID   widget.ID = "knew"
	missedID widget.ID = "missed"
	nextID   widget.ID = "next"
	watchID  widget.ID = "watch"
	rulesID  widget.ID = "rules"
	cardID   widget.ID = "card.text"
)

// The sides of the pictures of a case.
const questionSide, answerSide = 150, 104

// drawCard draws the task, or else its answer.
func (s *practiceScreen) drawCard(r scene.Rect) {
	u := s.env.UI
	if s.dealt == nil {
		if s.dealing.Active() {
			u.Spinner(r.Centre(), u.Theme.Accent)
		} else if u.Button(r.CutBottom(widget.LargeButton, 0), widget.Labelled(nextID, "Next case", "")) {
			s.deal()
		}
		return
	}
	buttons := r.CutBottom(widget.LargeButton, widget.Gap)
	widget.Column(u, r, &s.scroll, cardID, s.drawWords)
	s.drawButtons(buttons)
}

func (s *practiceScreen) drawWords(r *scene.Rect) {
	if s.trying() {
		s.drawTask(r)
	} else {
		s.drawAnswer(r)
	}
}

func (s *practiceScreen) drawTask(r *scene.Rect) {
	u, names := s.env.UI, s.env.Scheme.Names
	u.TextTop(r, s.taskWords(), scene.Left, widget.Title, u.Theme.Text)
	r.CutTop(widget.Gap, 0)
	if len(s.dealt.Rules) == 0 || rules.Steps[s.dealt.Rules[0].Step].OnTop {
		look := s.env.Look(primer.WhiteFirst)
		view.DrawTop(&u.Scene, r.CutTop(questionSide, widget.Tight), s.dealt.start, &look)
		u.TextTop(r, text.Say("From above, with the front at the bottom"), scene.Centre, widget.Small, u.Theme.Soft)
		r.CutTop(widget.Gap, 0)
	}
	u.TextTop(r, text.Say("ON A REAL CUBE"), scene.Left, widget.Heading, u.Theme.Soft)
	held := primer.WhiteFirst
	how := text.Say("Take a cube that is solved, or solved as far as this step. Hold it with %v on top "+
		"and %v facing you, and make these moves:",
		names[held[cube.U]], names[held[cube.F]])
	u.TextTop(r, how, scene.Left, widget.Body, u.Theme.Text)
	u.TextTop(r, s.dealt.scramble.String(), scene.Left, widget.Title, u.Theme.Accent)
	u.TextTop(r, text.Say("Then solve the case in your hands, and look at the answer."), scene.Left, widget.Body,
		u.Theme.Text)
	if len(s.dealt.Rules) > 0 {
		row := r.CutTop(u.ButtonRow, widget.Tight)
		if u.ButtonLeft(&row, widget.Labelled(rulesID, "The rules", "All the rules, to read or to print")) {
			primer.Of(s.env.Kit, held).Open(s.env.Kit, s.dealt.Rules[0].Step)
		}
	}
}

func (s *practiceScreen) taskWords() string {
	if len(s.dealt.Rules) == 0 {
		return text.Say("Solve this case of %v.", s.set.Name)
	}
	first := s.dealt.Rules[0]
	piece := s.env.Scheme.PieceColours(first.Placing, primer.WhiteFirst)
	switch {
	case rules.Steps[first.Step].OnTop:
		return text.Say("Do the step “%v”.", s.set.Name)
	case algebra.KindOf(first.Placing.List()[0]) == algebra.Corner:
		return text.Say("Bring the %v corner home.", piece)
	}
	return text.Say("Bring the %v edge home.", piece)
}

func (s *practiceScreen) drawAnswer(r *scene.Rect) {
	u, d := s.env.UI, s.dealt
	if s.stage == document.Solved {
		u.TextTop(r, text.Say("Solved"), scene.Left, widget.Display, u.Theme.Good)
	}
	u.TextTop(r, text.Say("THE ANSWER"), scene.Left, widget.Heading, u.Theme.Soft)
	if len(d.Rules) == 0 {
		s.drawAlgorithm(r)
		return
	}
	colours := s.env.Scheme.RuleColours(primer.WhiteFirst)
	before := d.start
	for _, c := range d.Rules {
		words := *r
		picture := words.CutLeft(answerSide, widget.Gap)
		primer.DrawCase(&u.Scene, picture.CutTop(answerSide, 0), before, c, s.env.Look(primer.WhiteFirst))
		u.TextTop(&words, text.Say(c.Rule.Name), scene.Left, widget.LeadStrong, u.Theme.Text)
		rule := text.Sentences(colours.Say(c.Rule.See), colours.Say(c.Rule.Hold), c.Rule.Do())
		u.TextTop(&words, rule.String(), scene.Left, widget.Body, u.Theme.Text)
		u.TextTop(&words, c.Written(), scene.Left, widget.LeadStrong, u.Theme.Accent)
		r.CutTop(max(words.Y, picture.Y)-r.Y, widget.Gap)
		before = before.Apply(c.Moves()...)
	}
}

// drawAlgorithm shows the case from the side that the algorithm is made from.
func (s *practiceScreen) drawAlgorithm(r *scene.Rect) {
	u, d := s.env.UI, s.dealt
	entry := d.Algorithm
	u.TextTop(r, entry.Title(), scene.Left, widget.Title, u.Theme.Text)
	u.TextTop(r, text.Sentence(text.Say("It %v", entry.Description())), scene.Left, widget.Body, u.Theme.Soft)
	look := s.env.Look(primer.WhiteFirst)
	look.Ignore(algebra.All &^ d.Goal.Matter())
	lined := d.start
	if first := d.Answer[0]; first.Name.IsZero() {
		lined = lined.Apply(first.Moves...)
	}
	view.DrawTop(&u.Scene, r.CutTop(questionSide, widget.Tight), lined, &look)
	u.TextTop(r, text.Say("From above, as the algorithm begins"), scene.Centre, widget.Small, u.Theme.Soft)
	for _, stage := range d.Answer {
		if stage.Name.IsZero() {
			u.TextTop(r, text.Say("Turn the top: %s", stage.Moves.String()), scene.Left, widget.Lead, u.Theme.Text)
		} else {
			u.TextTop(r, entry.Notation, scene.Left, widget.Title, u.Theme.Accent)
		}
	}
}

func (s *practiceScreen) drawButtons(row scene.Rect) {
	u := s.env.UI
	left := row.Cell(0, 2, 0, 1, widget.Gap)
	right := row.Cell(1, 2, 0, 1, widget.Gap)
	switch s.stage {
	case document.Revealed:
		if u.Button(left, widget.Labelled(missedID, "I missed it", "It will come back soon (J)")) {
			s.grade(false)
		}
		if u.Button(right, widget.Labelled(knewID, "I knew it", "It will come less often (K)").As(widget.Primary)) {
			s.grade(true)
		}
	case document.Solved:
		if u.Button(left, widget.Labelled(watchID, "Play the answer", "")) {
			s.loadAnswer()
			s.views.Player.Play()
		}
		if u.Button(right, widget.Labelled(nextID, "Next case", "Enter").As(widget.Primary)) {
			s.deal()
		}
	default:
		if u.Button(row, widget.Labelled(revealID, "Show the answer", "Enter").As(widget.Primary)) {
			s.reveal()
		}
	}
}
