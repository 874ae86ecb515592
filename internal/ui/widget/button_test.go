package widget

import (
	"testing"

	"ringcube/internal/text"
)

func TestAButtonKeepsItsPressAndItsFocusWhenItsLabelChanges(t *testing.T) {
	b := buttons{controls: []Control{{ID: "play", Label: "Play"}}}
	play := &b.controls[0]
	p := newPage(t, b.draw)
	p.mouse(Press, play.Target())
	play.Label = "Pause"
	p.send()
	p.mouse(Release, play.Target())
	b.had(t, "play")

	p.press("Tab")
	play.Label = "Replay"
	p.press("Enter")
	b.had(t, "play", "play")
}

func TestButtonsWithOneLabelAreToldApart(t *testing.T) {
	b := buttons{controls: []Control{{ID: "search", Label: "Stop"}, {ID: "export", Label: "Stop"}}}
	newPage(t, b.draw).click(b.controls[1].Target())
	b.had(t, "export")
}

func TestAClickNeedsItsPressAndReleaseOnOneEnabledButton(t *testing.T) {
	b := buttons{controls: []Control{{ID: "one"}, {ID: "other"}, {ID: "off", Disabled: true}}}
	p := newPage(t, b.draw)
	p.mouse(Press, b.controls[0].Target())
	p.mouse(Release, b.controls[1].Target())
	p.click(b.controls[2].Target())
	b.had(t)
	p.click(b.controls[1].Target())
	b.had(t, "other")
}

func TestAButtonLeavesRoomForItsOtherLabels(t *testing.T) {
	play := Control{Label: "Play", Alternatives: []text.Phrase{"Replay"}}
	want := Control{Label: "Replay"}.WidthAt(ButtonRow)
	if got := play.WidthAt(ButtonRow); got != want {
		t.Errorf("the width is %v, want %v", got, want)
	}
}
