package widget

import (
	"fmt"
	"testing"
)

func TestDispatchCarriesOutOnlyTheFirstMeaning(t *testing.T) {
	var done string
	noting := func(what string) func() { return func() { done += what } }
	numbered := func(n int) { done += fmt.Sprint(n) }
	claimQ := func(e Event) func() {
		if e.Code == "Q" {
			return noting("claimed")
		}
		return nil
	}
	chapters := []Chapter{{Bindings: []Binding{
		BindEach("", nil, "Space"), // it only informs
		Bind("", noting("first"), "a", "Ctrl+Shift+Z"),
		BindEach("", numbered, "x", "y", "z"),
	}}, {Claim: claimQ, Bindings: []Binding{
		Bind("", noting("second"), "a", "Space"),
		BindPair("", numbered, "←", "→"),
	}}}
	for _, test := range []struct {
		event Event
		want  string
	}{
		{Event{Kind: Type, Text: "a"}, "first"},
		{Event{Kind: Type, Text: "A", Shift: true}, "first"},
		{Event{Kind: Type, Text: "a", Code: "Q"}, "claimed"},
		{Event{Kind: Type, Text: " "}, "second"},
		{Event{Kind: Type, Text: "z"}, "2"},
		{keyEvent("Ctrl+Shift+Z"), "first"},
		{keyEvent("Ctrl+Z"), ""},
		{keyEvent("←"), "-1"},
		{keyEvent("→"), "1"},
		{keyEvent("Shift+→"), ""},
		{Event{Kind: Press}, ""},
	} {
		done = ""
		Dispatch(chapters, test.event)
		if done != test.want {
			t.Errorf("%q does %q, want %q", test.event.Chord(), done, test.want)
		}
	}
}
