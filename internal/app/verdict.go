package app

import (
	"fmt"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/paint"
)

const repairLabel = "Repair it"

func (m *myCube) repairs() []cube.Repair {
	if m.impossible == nil {
		return nil
	}
	return m.impossible.Repairs
}

// suspects returns the stickers to mark as wrong.
func (m *myCube) suspects() (places []cube.Sticker) {
	if m.impossible != nil {
		return m.impossible.Places
	}
	for _, fault := range m.study.Faults {
		places = append(places, fault.Places...)
	}
	return places
}

func (a *App) faultWords(f paint.Fault) string {
	m := &a.my
	if f.Problem == paint.NoRoom {
		return "One colour is on more than four edges or corners, or some piece is there twice. Check the last stickers you painted."
	}
	var names, colours []string
	for _, place := range f.Places {
		if name := a.names[m.study.Sheet[place].Face()]; f.Problem == paint.NoSuchPiece || !slices.Contains(colours, name) {
			colours = append(colours, name)
		}
		names = append(names, place.String())
	}
	where, what := strings.Join(names, ", "), strings.Join(colours, "-")
	kind := [...]string{1: "centre", "edge", "corner"}[len(f.Places[0].Piece())]
	switch f.Problem {
	case paint.SameCentres:
		return fmt.Sprintf("Two centres are %s (%s). Each face has its own.", what, where)
	case paint.Twice:
		return fmt.Sprintf("The %s %s is there twice (%s).", what, kind, where)
	case paint.TooMany:
		return fmt.Sprintf("%d stickers are %s, but a cube has 9.", len(f.Places), what)
	}
	if len(colours) == 3 {
		return fmt.Sprintf("No corner is %s going clockwise (%s).", what, where)
	}
	return fmt.Sprintf("No %s is %s (%s).", kind, what, where)
}

// verdictPanel says how the cube stands, and offers the next thing to do.
func (a *App) verdictPanel(r scene.Rect) {
	u, m := &a.ui, &a.my
	r = u.Panel(r, "").Inset(0, 4)
	title := func(text string, ink scene.Colour) {
		u.Caption(text, r.CutTop(24, 6), scene.Left, scene.Font{Size: 18, Weight: scene.Bold}, ink)
	}
	var lines []string
	switch blanks := m.study.Sheet.Count(paint.Blank); {
	case m.lost == m.sheet && blanks == 0:
		title("Paint what differs", u.Theme.Text)
		lines = []string{"This is how your cube should look. Go through the six faces and paint only the stickers that differ."}
		a.solveButtons(r.CutBottom(42, 8))
	case m.reading != nil && m.unchecked() >= 0:
		title("Does your cube match?", u.Theme.Text)
		lines = []string{"The rest has been filled in from what you painted, so one slip could have misled it. Compare the stickers with a dot, and paint over any that differ."}
		label := "Show me the " + sideNames[faceOrder[m.unchecked()]] + " face"
		if m.unchecked() == m.step() {
			label = "Yes, this face matches"
		}
		if u.Button(r.CutBottom(42, 8), widget.Control{Target: widget.Named("confirm"), Label: label, Style: widget.Primary, Tip: "Enter"}) {
			m.confirm()
		}
	case m.reading != nil:
		title("This is a real cube", u.Theme.Good)
		lines = []string{"Every piece is there once, and none is twisted, flipped or swapped."}
		a.solveButtons(r.CutBottom(42, 8))
	case m.impossible != nil && m.lost != paint.Sheet{} && m.impossible.Places != nil:
		title("Keep going", u.Theme.Text)
		lines = append([]string{"Paint the other stickers that differ. So far:"}, m.impossible.Causes...)
	case m.impossible != nil:
		title("No turns can solve this cube", u.Theme.Bad)
		lines = slices.Concat(m.impossible.Causes, m.impossible.Advice)
		if len(m.repairs()) == 1 && len(m.impossible.Causes) > 2 { // one slip has many symptoms
			lines = []string{"One slip in copying it would explain all the marked stickers."}
		}
		mended := m.impossible.Mended
		if mended != nil && u.Button(r.CutBottom(30, 5), widget.Control{Label: "I have mended the real cube", Tip: "As the advice says, at the outlined stickers"}) {
			m.change(paint.SheetOf(*mended))
		}
		if len(m.repairs()) > 0 {
			a.repairOffer(&r)
		}
	case len(m.study.Faults) > 0:
		title("Check the marked stickers", u.Theme.Bad)
		for _, fault := range m.study.Faults {
			lines = append(lines, a.faultWords(fault))
		}
		lines = append(lines, "Is the cube held as shown, and do its six centres match the net? If not, paint the centres.")
	default:
		title(fmt.Sprintf("%d to go", blanks), u.Theme.Text)
		lines = []string{
			"Turn only the whole cube while you copy it, never a layer.",
			"A sticker that the others already decide is filled in for you, with a dot.",
		}
	}
	for i := range lines {
		lines[i] = sentence(lines[i])
	}
	u.Scroller(r, &m.scroll, "verdict", func(r scene.Rect) float64 {
		top := r.Y
		for _, line := range lines {
			r.Y += u.Paragraph(line, r, scene.Left, widget.Body, u.Theme.Text) + 6
		}
		return r.Y - top - 6
	})
}

// unchecked returns the step of a face with stickers that were only filled in,
// the current one if it has any, or -1.
func (m *myCube) unchecked() int {
	for i := range faceOrder {
		step := (m.step() + i) % 6
		for n := range 9 {
			if n != 4 && m.sheet[faceOrder[step].Sticker(n+1)] == paint.Blank {
				return step
			}
		}
	}
	return -1
}

// confirm takes the filled-in stickers of the face in sight as painted, and goes to the next such face.
func (m *myCube) confirm() {
	if first, s := m.face().Sticker(1), m.sheet; m.unchecked() == m.step() {
		copy(s[first:first+9], m.study.Sheet[first:])
		m.change(s)
	}
	if step := m.unchecked(); step >= 0 {
		m.cursor = 9 * step
	}
}

func (a *App) solveButtons(r scene.Rect) {
	u, m := &a.ui, &a.my
	if u.Button(r.CutRight(118, 8), widget.Control{Label: "Open in Play", Tip: "Turn this cube on the screen"}) {
		a.show(playTab)
		a.load(player.NewTimeline(player.ByHand, m.reading.Start, m.reading.Colours))
	}
	if a.searching() {
		if a.stopButton(r) {
			a.stopSearch()
		}
	} else if u.Button(r, widget.Control{Label: "Solve it with me", Style: widget.Primary, Tip: "One move at a time (Enter)"}) {
		a.solveMyCube()
	}
}

// repairOffer takes room from the bottom of r. Pointing at its button previews the repair.
func (a *App) repairOffer(r *scene.Rect) {
	u, m := &a.ui, &a.my
	repairs := m.repairs()
	repair, buttons := repairs[m.repair], r.CutBottom(34, 6)
	text, style := sentence("on the screen, "+repair.Description), widget.Primary
	if len(repairs) > 1 {
		text, style = sentence("if your cube agrees, "+repair.Description), widget.Plain
	}
	u.Paragraph(text, r.CutBottom(widget.Strong.Height(text, r.W), 8), scene.Left, widget.Strong, u.Theme.Accent)
	if len(repairs) > 1 {
		other := widget.Control{Target: widget.Named("other repair"), Label: fmt.Sprintf("Another way (%d of %d)", m.repair+1, len(repairs))}
		if u.Button(buttons.CutRight(other.Width(), 8), other) {
			m.repair = (m.repair + 1) % len(repairs)
		}
	}
	if u.Button(buttons, widget.Control{Label: repairLabel, Style: style, Tip: "The outlined stickers show what it will change"}) {
		m.change(paint.SheetOf(repair.Painting))
	}
}
