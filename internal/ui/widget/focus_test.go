package widget

import "testing"

func TestTabGoesRoundTheControlsInTheOrderDrawn(t *testing.T) {
	b := buttons{controls: []Control{
		{ID: "first"}, {ID: "off", Disabled: true}, {ID: "chip", NoTab: true}, {ID: "second"},
	}}
	field := Field{ID: "field"}
	field.Set("R U") // so that it has a button to clear it
	draw := func(u *UI) {
		b.draw(u)
		u.Field(row(4), &field)
		u.Slider(row(5), "slider", 0, u.Theme.Accent)
	}
	for chord, stops := range map[string][]ID{
		"Tab":       {"first", "second", "field", "slider", "first"},
		"Shift+Tab": {"slider", "field", "second", "first", "slider"},
	} {
		p := newPage(t, draw)
		for _, want := range stops {
			p.press(chord)
			if !p.Focused(want) {
				t.Fatalf("%s goes to %v, want %s", chord, p.Focus, want)
			}
		}
	}
}

func TestEnterAndSpacePressTheFocusedButtonUntilThePointerTakesOver(t *testing.T) {
	b := buttons{controls: []Control{{ID: "first"}, {ID: "second"}}}
	p := newPage(t, b.draw)
	p.press("Enter", "Tab", "Enter", "Tab")
	p.send(Event{Kind: Type, Text: " "})
	b.had(t, "first", "second")
	p.click(b.controls[0].Target())
	p.press("Enter")
	b.had(t, "first", "second", "first")
}
