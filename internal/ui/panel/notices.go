package panel

import (
	"cmp"
	"strings"
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Notices shows one message under the top bar: a passing one, or else the
// verdict on what is being typed. The zero Notices shows nothing.
type Notices struct {
	passing, verdict notice
	language         text.Language // of the passing one, which goes with it
	until            time.Time     // when the passing one goes; zero until it has been drawn
	field            scene.Rect    // that they hang from, if the screen has one
}

type notice struct {
	words string
	bad   bool
}

// A passing notice stays long enough to read slowly.
const (
	noticeTime      = 4 * time.Second
	noticeTimeAByte = 50 * time.Millisecond
)

const (
	widestNotice = 620
	stripeWidth  = 3.0
)

const noticeID widget.ID = "notice"

// Tell shows a passing message.
func (n *Notices) Tell(words string) {
	n.passing = notice{words: words}
	n.language = text.Current()
	n.until = time.Time{}
}

// Warn shows errors as a passing message, a line each.
func (n *Notices) Warn(errs ...error) {
	lines := make([]string, len(errs))
	for i, err := range errs {
		lines[i] = text.Sentence(err.Error())
	}
	n.Tell(strings.Join(lines, "\n"))
	n.passing.bad = true
}

// Note shows the reader's notes on a text, if there are any.
func (n *Notices) Note(notes []string) {
	if len(notes) > 0 {
		n.Tell(sentences(notes))
	}
}

// sentences makes each of some messages a sentence on a line of its own.
func sentences(messages []string) string {
	lines := make([]string, len(messages))
	for i, message := range messages {
		lines[i] = text.Sentence(message)
	}
	return strings.Join(lines, "\n")
}

// Last returns the last passing message, unless that has been dismissed.
func (n *Notices) Last() string { return n.passing.words }

// Dismiss takes the passing message down.
func (n *Notices) Dismiss() { n.passing = notice{} }

// HangFrom says which field the messages are about.
func (n *Notices) HangFrom(field scene.Rect) { n.field = field }

// Draw draws the message, if there is one.
func (n *Notices) Draw(u *widget.UI) {
	if n.passing.words != "" && n.until.IsZero() {
		n.until = u.Now.Add(noticeTime + time.Duration(len(n.passing.words))*noticeTimeAByte)
	}
	shown := n.verdict
	if n.passing.words != "" && n.language == text.Current() && u.Now.Before(n.until) {
		shown = n.passing
		u.Wake(n.until)
	}
	if shown.words == "" {
		return
	}
	widest := min(widestNotice, u.Bounds.W-stripeWidth-3*widget.Gap-2*widget.Pad)
	width := 0.0
	for line := range strings.Lines(shown.words) {
		width = min(max(width, widget.Body.Width(line)+1), widest)
	}
	card := scene.Rect{Y: belowBar, W: width + stripeWidth + 3*widget.Gap}
	card.H = widget.Body.Height(shown.words, width) + 2*widget.Gap
	card.X = min(cmp.Or(n.field.X, (u.Bounds.W-width)/2), u.Bounds.W-card.W-widget.Pad)
	if u.Compact { // clear of the field, and of a keyboard below that
		card.H = max(card.H, widget.FingerRow)
		card.Y = n.field.Bottom() + widget.Tight
		if n.field.Y > u.Bounds.H/3 || n.field.Y <= 0 {
			card.Y = belowBar
		}
	}
	u.Card(card)
	u.Area(card, noticeID.Target())
	stripe := u.Theme.Accent
	if shown.bad {
		stripe = u.Theme.Bad
	}
	inside := card.Inset(widget.Gap, widget.Gap)
	u.Box(inside.CutLeft(stripeWidth, widget.Gap), stripeWidth/2, stripe)
	inside.W = width
	u.Paragraph(shown.words, inside, scene.Left, widget.Body, u.Theme.Text)
	if u.Clicked(noticeID.Target()) {
		n.Dismiss()
	}
}
