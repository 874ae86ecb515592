package panel

import (
	"math"

	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls that play a timeline.
const (
	StartID widget.ID = "start"
	BackID  widget.ID = "back"
	PlayID  widget.ID = "play"
	StepID  widget.ID = "step"
	EndID   widget.ID = "end"
	ScrubID widget.ID = "scrub"
	PaceID  widget.ID = "pace"
)

const transportButtons = 5

// TransportWidth returns that of the row of buttons.
func TransportWidth() float64 {
	label := widget.Widest(widget.Strong, "Start", "Back", "Play", "Pause", "Replay", "Step", "End")
	return transportButtons*(label+widget.Pad+widget.Tight) - widget.Tight
}

// Scrubber draws a slider along the whole timeline.
func Scrubber(u *widget.UI, r scene.Rect, p *player.Player) {
	moves := float64(len(p.Timeline().Moves))
	if moves == 0 {
		return
	}
	if at, held := u.Slider(r, ScrubID, p.Cursor()/moves, u.Theme.Accent); held {
		p.Seek(at * moves)
	}
}

// Transport draws Start, Back, Play, Step and End.
func Transport(u *widget.UI, r scene.Rect, p *player.Player) {
	atStart := p.Cursor() == 0
	atEnd := p.Cursor() == float64(len(p.Timeline().Moves))
	play := playButton(p)
	column, gap := 0, float64(widget.Tight)
	if u.Compact {
		gap = widget.Hair
	}
	button := func(c widget.Control) bool {
		column++
		return u.Button(r.Cell(column-1, transportButtons, 0, 1, gap), c)
	}
	plain := func(id widget.ID, label, tip text.Phrase, disabled bool) bool {
		return button(widget.Control{ID: id, Label: text.Say(label), Tip: text.Say(tip), Disabled: disabled})
	}
	if plain(StartID, "Start", "To the start (Home)", atStart) {
		p.Seek(0)
	}
	if plain(BackID, "Back", "One move back (←)", atStart) {
		p.Step(-1)
	}
	if button(play) {
		p.PlayOrPause()
	}
	if plain(StepID, "Step", "One move on (→)", atEnd) {
		p.Step(1)
	}
	if plain(EndID, "End", "To the end (End)", atEnd) {
		p.ToEnd()
	}
}

func playButton(p *player.Player) widget.Control {
	moves := len(p.Timeline().Moves)
	play := widget.Control{ID: PlayID, Label: text.Say("Play"), Tip: text.Say("Play or pause (Space)")}
	switch {
	case moves == 0:
		play.Disabled = true
	case p.Playing():
		play.Label = text.Say("Pause")
		play.Style = widget.Primary
	case p.Cursor() == float64(moves):
		play.Label = text.Say("Replay")
	default:
		play.Style = widget.Primary
	}
	return play
}

// Paces are the stops of the speed slider, in seconds a turn, from the slowest.
var Paces = [...]float64{player.Slowest, 7, 5, 4, 3, 2, 1.5, 1, 0.7, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, player.Fastest}

// PaceStop returns the index of the slowest stop that is no slower than a pace, or of the fastest.
func PaceStop(pace float64) (stop int) {
	for stop < len(Paces)-1 && Paces[stop] > pace {
		stop++
	}
	return stop
}

// PaceSlider draws the speed of playback.
func PaceSlider(u *widget.UI, r scene.Rect, p *player.Player) {
	const shortestTrack = 80
	figure := r.CutRight(widget.Body.Width(text.Say("%v s / turn", player.Fastest)), widget.Gap)
	u.Caption(text.Say("%v s / turn", p.Pace), figure, scene.Right, widget.Body, u.Theme.Text)
	if r.W > shortestTrack+widget.Widest(widget.Body, "Speed")+widget.Pad {
		u.LabelLeft(&r, text.Say("Speed"), widget.Body, u.Theme.Soft)
		r.CutLeft(widget.Tight, 0)
	}
	const last = float64(len(Paces) - 1)
	if at, held := u.Slider(r, PaceID, float64(PaceStop(p.Pace))/last, u.Theme.Text); held {
		p.Pace = Paces[int(math.Round(at*last))]
	}
	u.Tip(PaceID.Target(), r, text.Say("Speed (↑ faster, ↓ slower)"))
}

// PlaybackKeys are the keys that do what the transport does.
func PlaybackKeys(p *player.Player) widget.Chapter {
	toEnd := func(by int) { p.Seek(math.Inf(by)) }
	faster := func(stops int) { p.Pace = Paces[min(max(PaceStop(p.Pace)+stops, 0), len(Paces)-1)] }
	return widget.Chapter{Title: "PLAY", Bindings: []widget.Binding{
		widget.Bind("Play or pause, also in mid-turn", p.PlayOrPause, "Space"),
		widget.BindPair("One move back or on", p.Step, "←", "→"),
		widget.BindPair("A tenth of a move", p.Nudge, "Shift+←", "Shift+→"),
		widget.BindPair("To the start or the end", toEnd, "Home", "End"),
		widget.BindPair("Slower or faster", faster, "↓", "↑"),
		widget.Gesture("Go there; drag across moves to scrub", "Click a move"),
		widget.Gesture("Scroll a long sequence", "Wheel"),
	}}
}
