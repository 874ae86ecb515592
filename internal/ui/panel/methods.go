package panel

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of a MethodMenu.
const (
	MethodID     widget.ID = "method"
	MethodItemID widget.ID = "method.item"
)

// A MethodChoice is a line of the menu.
type MethodChoice struct {
	Key          string // in the preferences
	Title, About text.Phrase
	Options      solve.Options
}

// MethodChoices has a line for each method, and another for each that can also count quarter turns.
var MethodChoices = func() (choices []MethodChoice) {
	for _, m := range solve.Methods() {
		choices = append(choices, MethodChoice{m.Name, m.Title, m.About, solve.Options{Method: m}})
		if q := m.Quarters; q != nil {
			options := solve.Options{Method: m, Metric: algebra.QTM}
			choices = append(choices, MethodChoice{m.Name + "/qtm", q.Title, q.About, options})
		}
	}
	return choices
}()

func (k *Kit) methodIndex() int {
	return max(slices.IndexFunc(MethodChoices, func(c MethodChoice) bool { return c.Key == k.Prefs.Method }), 0)
}

// Method returns the method that the user has chosen.
func (k *Kit) Method() *MethodChoice { return &MethodChoices[k.methodIndex()] }

// A MethodMenu chooses the method, and shows how long each quick one's solution is.
type MethodMenu struct {
	kit      *Kit
	position func() cube.State
	job      job.Job
	lengths  []string // for each choice
}

// NewMethodMenu returns a menu that, as it opens, asks for the position to compare the methods on.
func NewMethodMenu(k *Kit, position func() cube.State) *MethodMenu {
	return &MethodMenu{kit: k, position: position}
}

// DrawButton draws the button that opens the menu, taking its room from the right of the bar.
func (m *MethodMenu) DrawButton(bar *scene.Rect) {
	u := m.kit.UI
	button := widget.Control{
		ID: MethodID, Label: text.Say(m.kit.Method().Title), Icon: widget.Chevron, Tip: text.Say("How to solve"),
	}
	at := bar.CutRight(button.WidthAt(bar.H), widget.Tight)
	if u.Button(at, button) {
		m.open(at)
	}
}

func (m *MethodMenu) open(under scene.Rect) {
	m.kit.UI.Popup = func() { m.draw(under) }
	m.job.Cancel()
	m.lengths = make([]string, len(MethodChoices))
	position := m.position()
	if position.Solved() {
		return
	}
	m.kit.Jobs.Start(&m.job, func(ctx context.Context, report func(func())) func() {
		lengths := make([]string, len(MethodChoices))
		for i, choice := range MethodChoices {
			if !choice.Options.Method.Proves {
				lengths[i] = m.lengthBy(ctx, position, choice.Options)
				soFar := slices.Clone(lengths)
				report(func() { m.lengths = soFar })
			}
		}
		return func() { m.lengths = lengths }
	})
}

func (m *MethodMenu) lengthBy(ctx context.Context, position cube.State, options solve.Options) string {
	options.Textbook = true
	options.Time = shortening / 10
	solution, err := m.kit.Platform.Solve(ctx, position, options)
	switch {
	case err != nil:
		return ""
	case options.Method.Shortens: // Solve gives it longer
		return text.Say("at most %d moves", Length(solution.Moves))
	}
	return text.Say("%d moves", Length(solution.Moves))
}

func (m *MethodMenu) draw(under scene.Rect) {
	items := make([]widget.Item, len(MethodChoices))
	for i, choice := range MethodChoices {
		items[i] = widget.Item{Label: text.Say(choice.Title), Detail: text.Say(choice.About), Aside: m.lengths[i]}
	}
	if picked, ok := m.kit.UI.Menu(under, MethodItemID, items, m.kit.methodIndex()); ok {
		m.kit.Prefs.Method = MethodChoices[picked].Key
	}
}
