package scene

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

// linesOf breaks a text into lines of so many characters.
func linesOf(source string, width int) (lines []string) {
	fits := func(from int) int {
		rest := []rune(source[from:])
		return from + len(string(rest[:min(width, len(rest))]))
	}
	for from := 0; from < len(source); {
		end, next := lineFrom(source, from, fits)
		lines = append(lines, source[from:end])
		from = next
	}
	return lines
}

func TestWhereALineBreaks(t *testing.T) {
	for _, c := range []struct {
		width         int
		source, lines string
	}{
		{4, "一二三四五六", "一二三四|五六"},
		{4, "一二三四。五六", "一二三|四。五六"},
		{4, "一二三）。四", "一二|三）。四"},
		{4, "一二三四五。", "一二三|四五。"},
		{4, "一二三（四）", "一二三|（四）"},
		{11, "先做 R U R' U'，再做", "先做|R U R' U'，|再做"},
		{12, "Now do (1 2)(3 4)", "Now do|(1 2)(3 4)"},
		{8, "Do R U F D L B R2 U2", "Do R U F|D L B R2|U2"}, // too long for any line
		{10, "at top-front", "at|top-front"},
		{12, "try or /home/me", "try|or /home/me"},
		{4, "abcdefgh", "abcd|efgh"},
	} {
		if got := strings.Join(linesOf(c.source, c.width), "|"); got != c.lines {
			t.Errorf("%q breaks as %s", c.source, got)
		}
	}
}

func TestLinesKeepEveryCharacterFitAndNeverBeginWithAStop(t *testing.T) {
	pieces := []string{"魔", "方", "块。", "角，", "（棱）", " R' ", " word ", "\n", "  "}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var source string
		for range rng.IntN(30) {
			source += pieces[rng.IntN(len(pieces))]
		}
		width := 6 + rng.IntN(12)
		lines := linesOf(source, width)
		bare := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if bare(strings.Join(lines, "")) != bare(source) {
			t.Fatalf("%q gives %q", source, lines)
		}
		for _, line := range lines {
			first, _ := utf8.DecodeRuneInString(line)
			misplaced := strings.ContainsRune("。，）", first) || strings.HasSuffix(line, "（")
			if utf8.RuneCountInString(line) > width || misplaced {
				t.Fatalf("%q at %d gives %q", source, width, lines)
			}
		}
	}
}

func TestSpansBreakAsTheirWholeTextDoes(t *testing.T) {
	f := Font{Size: 10}
	spans := []Span{{Text: "一二", Font: f}, {Font: f}, {Text: "三四", Font: f}, {Text: "。五", Font: f}}
	fragments, height := layOut(spans, 40)
	if len(fragments) != 4 || fragments[2] != (fragment{2, "四", Pt(0, f.Leading())}) || height != 2*f.Leading() {
		t.Errorf("got %v", fragments)
	}
}
