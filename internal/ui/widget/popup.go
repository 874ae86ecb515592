package widget

import (
	"strings"
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

type tip struct {
	beside scene.Rect
	words  string
}

const (
	tipDelay   = 550 * time.Millisecond
	widestTip  = 360
	cardRadius = ControlRadius + Hair
	shadow     = 3
)

// The controls that every popup has.
const (
	backdropID ID = "backdrop"
	// CardID is the ground of whatever floats, which hides what is behind it.
	CardID  ID = "card"
	closeID ID = "dialog.close"
	formID  ID = "dialog.form"
)

// Tip shows words near r once the pointer has rested on the target.
func (u *UI) Tip(t scene.Target, r scene.Rect, words string) {
	pointedAt := u.Hot == t && !u.used
	if words != "" && (pointedAt || u.Focus == t) && u.Held == (scene.Target{}) {
		u.tip = tip{r, words}
	}
}

func (u *UI) drawTip() {
	if u.tip.words == "" {
		return
	}
	if due := u.hotSince.Add(tipDelay); u.Now.Before(due) {
		u.Wake(due)
		return
	}
	words := withoutChords(u.tip.words, u.Reserved)
	if words == "" {
		return
	}
	w := min(Small.Width(words)+1, widestTip, u.Bounds.W-4*Gap)
	r := u.Beside(u.tip.beside, w+2*Gap, Small.Height(words, w)+2*Tight)
	if above := u.tip.beside.Y - Gap - r.H; u.resting && above > 0 { // clear of the finger
		r.Y = above
	}
	u.Box(r, ControlRadius, u.Theme.Text)
	u.Paragraph(words, r.Inset(Gap, Tight), scene.Left, Small, u.Theme.Page)
}

// withoutChords takes out of a tip any of some chords that is the whole of it, or is in brackets.
func withoutChords(tip string, chords []string) string {
	for _, chord := range chords {
		if tip == chord {
			return ""
		}
		tip = strings.Replace(tip, text.Say("tip:: (%s)", chord), "", 1)
	}
	return tip
}

// Beside places a w by h box below r, or above it if there is no room, and on the page.
func (u *UI) Beside(r scene.Rect, w, h float64) scene.Rect {
	box := scene.Rect{X: max(min(r.Centre().X-w/2, u.Bounds.W-w-Gap), Gap), Y: r.Bottom() + Tight, W: w, H: h}
	if box.Bottom() > u.Bounds.H-Gap {
		box.Y = max(r.Y-Tight-h, Gap)
	}
	return box
}

// Card draws the ground of something that floats over the screen and stops clicks.
func (u *UI) Card(r scene.Rect) {
	u.Box(r.Inset(-shadow, -shadow), cardRadius+shadow, u.Theme.Plastic.Fade(0.3))
	u.Box(r, cardRadius, u.Theme.Control).Target = CardID.Target()
	u.Box(r, cardRadius, u.Theme.Ring).Outline(1)
}

// backdrop shades the screen behind the popup, and closes that on a click outside it.
func (u *UI) backdrop(shade float64) {
	t := backdropID.Target()
	u.stops = u.stops[:0] // Tab stays within what floats
	u.Box(u.Bounds, 0, u.Theme.Plastic.Fade(shade)).Target = t
	if u.Event.Kind == Release && u.Held == t {
		u.Popup = nil
	}
}

// Dialog draws the frame of a popup in the middle of the page, and returns the w by h room inside it.
// On a phone it is the whole page, whatever the size.
func (u *UI) Dialog(title string, w, h float64) scene.Rect {
	u.backdrop(0.55)
	card := scene.Around(u.Bounds.Centre(), w+2*Wide, h+ButtonRow+Gap+2*Wide)
	r := card.Inset(Wide, Wide)
	if u.Compact {
		card = u.Bounds.Inset(Hair, Hair)
		r = card.Inset(Gap+Hair, Tight)
	}
	u.Card(card)
	u.Box(card.Inset(1, 1), cardRadius-1, u.Theme.Panel)
	top := r.CutTop(u.ButtonRow, Gap)
	if u.ButtonRight(&top, Control{ID: closeID, Icon: Cross, Tip: text.Say("Close (Esc)")}) {
		u.Popup = nil
	}
	u.Caption(title, top, scene.Left, Title, u.Theme.Text)
	return r
}

// Form is a Dialog for what draw cuts off the top of its room. On a phone that scrolls.
func Form(u *UI, title string, w, h float64, draw func(*scene.Rect)) {
	r := u.Dialog(title, w, h)
	if u.Compact {
		Column(u, r, &u.popupScroll, formID, draw)
	} else {
		draw(&r)
	}
}

// Floating draws the frame of a popup beside r, and returns the w by h room inside it.
func (u *UI) Floating(r scene.Rect, w, h float64) scene.Rect {
	u.backdrop(0)
	card := u.Beside(r, w+2*Gap, h+2*Gap)
	u.Card(card)
	return card.Inset(Gap, Gap)
}
