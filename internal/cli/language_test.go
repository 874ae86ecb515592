package cli_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ringcube/internal/text"
)

func TestLangWordsEveryCommandButNeverItsKeysOrNotation(t *testing.T) {
	t.Cleanup(func() { text.Use(text.English) })
	t.Setenv("LANG", "zh_CN.UTF-8")
	sentence := regexp.MustCompile(`(?m)^[^"\n]*\b[a-z]{2,} [a-z]{2,} [a-z]{2,} [a-z]{2,}`)
	for _, command := range []string{
		"--help", "solve --help", "explain R", "graph --moves U", "learn --list", "solve RQ", "solve --count x",
		"solve --nothing", "solve --file none", "solve R --method beginner --json", "learn none.txt",
		"check UUUUUUUUURRRRRRRRRFDFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
	} {
		args := strings.Fields(command)
		chinese := run(t.Context(), "", append([]string{"--lang", "zh"}, args...)...)
		english := run(t.Context(), "", args...)
		said := chinese.stdout + chinese.stderr
		if chinese.status != english.status || !strings.ContainsFunc(said, text.IsWide) || sentence.MatchString(said) {
			t.Errorf("%s in Chinese: %+v", command, chinese)
		}
		if strings.ContainsFunc(english.stdout+english.stderr, text.IsWide) {
			t.Errorf("%s in English: %+v", command, english)
		}
	}
	if r := run(t.Context(), "", "solve", "R", "--json", "--lang=zh"); !strings.Contains(r.stdout, `"moves":"R'"`) {
		t.Errorf("got %+v", r)
	}
	if r := run(t.Context(), "", "learn", "--lang", "zh"); r.launches[0].Language != "zh" {
		t.Errorf("got %+v", r)
	}
	if r := run(t.Context(), "", "--lang", "tlh"); r.status != 2 || !strings.Contains(r.stderr, "en or ") {
		t.Errorf("got %+v", r)
	}
}

func TestAnExportThatLacksAGlyphSaysSo(t *testing.T) {
	for _, name := range []string{"a.png", "a.svg", "a.gif", "a.html"} {
		path := filepath.Join(t.TempDir(), name)
		for moves, lacks := range map[string]bool{"R // 十字": true, "R // cross": false} {
			r := run(t.Context(), "", "export", moves, "-o", path, "--width", "300", "--turn-time", "80ms")
			if r.status != 0 || strings.Contains(r.stderr, "fonts-noto-cjk") != lacks {
				t.Errorf("%s, %s: %+v", name, moves, r)
			}
		}
	}
}
