package app

import (
	"cmp"
	"strings"
	"time"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// A notice is a message under the text field: a passing one, or else the
// verdict on what is being typed.
type notice struct {
	text    string
	bad     bool
	until   time.Time
	verdict string
	faulty  bool
	under   scene.Rect
}

func (a *App) tell(text string) {
	a.notice.text, a.notice.bad, a.notice.until = text, false, time.Time{}
}

func (a *App) warn(text string) {
	a.tell(sentence(text))
	a.notice.bad = true
}

func (a *App) drawNotice() {
	u, n := &a.ui, &a.notice
	if n.text != "" && n.until.IsZero() {
		// Long enough to read slowly.
		n.until = u.Now.Add(4*time.Second + time.Duration(len(n.text))*50*time.Millisecond)
	}
	text, bad := n.verdict, n.faulty
	if n.text != "" && u.Now.Before(n.until) {
		text, bad = n.text, n.bad
		u.Wake(n.until)
	}
	if text == "" {
		return
	}
	width := 0.0
	for line := range strings.Lines(text) {
		width = min(max(width, widget.Body.Width(line)+1), 620)
	}
	card := scene.Rect{X: cmp.Or(n.under.X, (u.Bounds.W-width)/2), Y: 54, W: width + 34, H: widget.Body.Height(text, width) + 18}
	card.X = min(card.X, u.Bounds.W-card.W-widget.Pad)
	u.Card(card)
	stripe := u.Theme.Accent
	if bad {
		stripe = u.Theme.Bad
	}
	inside := card.Inset(10, 9)
	u.Box(inside.CutLeft(3, 9), 1.5, stripe)
	inside.W = width
	u.Paragraph(text, inside, scene.Left, widget.Body, u.Theme.Text)
	if u.Clicked(widget.Named("card")) {
		n.text = ""
	}
}
