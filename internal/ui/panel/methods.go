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

// MethodKeyed returns the choice with a key, or else the default.
func MethodKeyed(key string) *MethodChoice { return &MethodChoices[methodIndex(key)] }

func methodIndex(key string) int {
	return max(slices.IndexFunc(MethodChoices, func(c MethodChoice) bool { return c.Key == key }), 0)
}

// Method returns the method that the user has chosen.
func (k *Kit) Method() *MethodChoice { return MethodKeyed(k.Prefs.Method) }

// OptionsFor returns how to solve a cube of some colours by a method, from the colour that the user starts with.
func (k *Kit) OptionsFor(choice *MethodChoice, colours [6]cube.Face) solve.Options {
	options := choice.Options
	options.First, _ = solve.FirstFaces(k.Prefs.First, colours) // for the bottom as held, there are none
	return options
}

// A MethodMenu chooses the method, and shows how long each quick one's solution is.
type MethodMenu struct {
	// Chosen gives the key of the method to tick, and Choose is told of another. At first they are the preference's.
	Chosen func() string
	Choose func(*MethodChoice)
	// FirstChosen is called when another colour to start from has been chosen.
	FirstChosen func()

	kit      *Kit
	position func() (cube.State, [6]cube.Face)
	job      job.Job
	under    scene.Rect // where the button is
	lengths  []string   // for each choice
}

// NewMethodMenu returns a menu that, as it opens, asks for the cube to compare the methods on, and its colours.
func NewMethodMenu(k *Kit, position func() (cube.State, [6]cube.Face)) *MethodMenu {
	return &MethodMenu{
		Chosen:      func() string { return k.Prefs.Method },
		Choose:      func(choice *MethodChoice) { k.Prefs.Method = choice.Key },
		FirstChosen: func() {},
		kit:         k, position: position,
	}
}

// DrawButton draws the button that opens the menu, taking its room from the right of the bar.
func (m *MethodMenu) DrawButton(bar *scene.Rect) {
	button := m.Action()
	m.under = bar.CutRight(button.WidthAt(bar.H), widget.Tight)
	if m.kit.UI.Button(m.under, button.Control) {
		button.Do()
	}
}

// Action returns that button.
func (m *MethodMenu) Action() widget.Action {
	button := widget.Control{
		ID: MethodID, Label: text.Say(MethodKeyed(m.Chosen()).Title), Icon: widget.Chevron,
		Tip: text.Say("How to solve"),
	}
	return widget.Action{Control: button, Do: func() {
		m.kit.UI.Popup = m.draw
		m.measure()
	}}
}

// measure solves the cube by each quick method, in the background.
func (m *MethodMenu) measure() {
	m.job.Cancel()
	m.lengths = make([]string, len(MethodChoices))
	position, colours := m.position()
	if position.Solved() {
		return
	}
	options := make([]solve.Options, len(MethodChoices))
	for i := range options {
		options[i] = m.kit.OptionsFor(&MethodChoices[i], colours)
	}
	m.kit.Jobs.Start(&m.job, func(ctx context.Context, report func(func())) func() {
		lengths := make([]string, len(MethodChoices))
		for i := range options {
			if !options[i].Method.Proves {
				lengths[i] = m.lengthBy(ctx, position, options[i])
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

func (m *MethodMenu) draw() {
	items := make([]widget.Item, len(MethodChoices))
	for i, choice := range MethodChoices {
		items[i] = widget.Item{Label: text.Say(choice.Title), Detail: text.Say(choice.About), Aside: m.lengths[i]}
	}
	picked, ok := widget.MenuWithFoot(m.kit.UI, m.under, MethodItemID, items, methodIndex(m.Chosen()), m.drawFirsts)
	if ok {
		m.Choose(&MethodChoices[picked])
	}
}
