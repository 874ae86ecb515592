package text

import (
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"testing"
)

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Say("%d moves", 1), "1 move"},
		{Say("%d moves", 1260), "1,260 moves"},
		{Say("line %v", Digits(1260)), "line 1260"},
		{Say("side::Back"), "Back"},
		{Say("the %v face", Colours[1]), "the red face"},
		{Say("all of %v", New("%d moves", 1)), "all of 1 move"},
		{Verbatim("100%d").String(), "100%d"},
		{Join("%v or %v", "a", "b", "c").String(), "a or b or c"},
		{Grouped(big.NewInt(3674160)), "3,674,160"},
		{Sentence("it is cut"), "It is cut."},
		{Sentence("is it?"), "Is it?"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestAnErrorKeepsItsCause(t *testing.T) {
	err := Errorf("%s cannot be read: %w", "a.txt", io.EOF)
	if !errors.Is(err, io.EOF) || err.Error() != "a.txt cannot be read: EOF" {
		t.Errorf("got %v", err)
	}
	if errors.Is(Errorf("it said %v", io.EOF), io.EOF) {
		t.Error("an error that is only quoted is wrapped")
	}
}

func TestASavedMessageReadsTheSame(t *testing.T) {
	for _, m := range []Message{
		{}, Verbatim("my <own> 100%d"), New("%d moves", 1),
		New("%v, then %q by %v", New("%d moves", 2000), "R U", Colours[0]),
	} {
		data, err := json.Marshal(m)
		if err != nil {
			t.Fatal(err)
		}
		var back Message
		if err := json.Unmarshal(data, &back); err != nil || back.String() != m.String() {
			t.Errorf("%s reads back as %q, not %q (%v)", data, back, m, err)
		}
	}
}
