package text

import (
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"os"
	"strings"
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

func TestMatch(t *testing.T) {
	for locales, want := range map[string]Language{
		"zh": "zh", "zh_CN.UTF-8": "zh", "zh-Hant-TW": "zh", "ZH": "zh", "tlh zh-CN en": "zh", "en-GB zh": English,
	} {
		if got, ok := Match(strings.Fields(locales)...); got != want || !ok {
			t.Errorf("%s: got %s", locales, got)
		}
	}
	if l, ok := Match("", "C", "POSIX", "tlh", "und"); ok || l != English {
		t.Errorf("got %s", l)
	}
}

func TestAMessageAndAnErrorFollowTheLanguage(t *testing.T) {
	moves := New("%d moves", 1)
	_, missing := os.Open("none")
	err := Errorf("%s cannot be opened: %w", "none", missing)
	defer Use(English)
	Use("zh")
	if got := Sentence(moves.String()); got != "1 步。" || Sentence(got) != got {
		t.Errorf("got %q", got)
	}
	if strings.Contains(err.Error(), "such") || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %q", err)
	}
}

func TestSeam(t *testing.T) {
	for lines, want := range map[string]string{
		"one|two": " ", "魔方|很大": "", "好。|R": "", "R|，": "", "转动|R": " ", "按|“播放”": "", "한국|어": " ",
	} {
		before, after, _ := strings.Cut(lines, "|")
		if got := Seam(before, after); got != want {
			t.Errorf("%s: got %q", lines, got)
		}
	}
}
