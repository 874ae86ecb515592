package list

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// summary gives each entry's line and its moves or stickers, or "!" for a fault.
func summary(t *testing.T, source string) string {
	var parts []string
	for e, err := range Read(strings.NewReader(source), "") {
		var got any = e.Reading.Moves
		switch {
		case err != nil:
			t.Fatal(err)
		case e.Err != nil:
			got = "!"
		case e.Reading.HasStart:
			got = e.Reading.State()
		}
		parts = append(parts, fmt.Sprint(e.Line, ":", got))
	}
	return strings.Join(parts, "|")
}

func TestRecords(t *testing.T) {
	for source, want := range map[string]string{
		"R U\nR Q\nF":        "1:R U|2:!|3:F",
		"R Q\nF":             "1:!|2:F",
		"hello there\nF":     "1:!|2:F",
		"hello there":        "1:!",
		"My scrambles\nF":    "2:F",
		"Scramble: R U Q\nF": "1:!|2:F",
		"1,\"R U\",1.2,5\" cube\n2,\"F D\",1.1,ok":           "1:R U|2:F D",
		"1;R U F;bad F2L\n2;F D;My PB\n3;L;R U":              "1:R U F|2:F D|3:L",
		"1,Max,R U F\n3,Ed Su,F D":                           "1:R U F|2:F D",
		"R U\n(R U)  3":                                      "1:R U|2:!",
		"R, U, F, 2":                                         "1:!",
		"[2-2Lw, U]":                                         "1:M U M' U'",
		"R\n/* not\nF D\n*/\nL B":                            "1:R|5:L B",
		"1. 12.34 R U F\n2. DNF(1:02.10) D L":                "1:R U F|2:D L",
		"Puzzle,Scramble\n222,R U\n333,F D":                  "2:!|3:F D",
		`[{"scramble":"R U"},{"scramble":"RUQF"}]`:           "0:R U|0:!",
		`{"list":["R U","F","RUF"]}`:                         "0:R U|0:F|0:R U F",
		"Final\n1. R U\nFinal\n2. F":                         "2:R U|3:!|4:F",
		"R U\nR U Q, F D\nR U, Q\nbob,F D":                   "1:R U|2:!|3:!|4:!",
		"R U\nCross:\nF":                                     "1:R U|2:!|3:F",
		"1,R U Q,F D\n2,L D,":                                "1:!|2:L D",
		"Group\tScramble\nB\tR U\nF\tD":                      "2:R U|3:D",
		"No;Note;Scramble\n1;\"a\nb\";R U\n2;R F;L\n3;;\n":   "2:R U|4:L|5:!",
		"1. 12.30   R  U2 F'   @2024-03-02 10:00:05":         "1:R U2 F'",
		"1. DNF(12.30)   R U2\n2. 9.1[good one]   F D":       "1:R U2|2:F D",
		"R U F\nD L B\nR\nRUF":                               "1:R U F|2:D L B|3:R|4:R U F",
		"[R, U]\n[[R, U], F2]":                               "1:R U R' U'|2:R U R' U' F2 U R U' R' F2",
		`["R U", "F", "Q"]`:                                  "0:R U|0:F|0:!",
		`["R", "U'"]`:                                        "0:R U'",
		`{"group":"B","name":"F R","scramble":"D"} {"a":1}`:  "0:D|0:!",
		`[{"s":"R U","stages":[{"moves":"F D"}]},{"s":"L D"`: "0:R U|0:L D|0:!",
		`{"a":` + strings.Repeat("[", 1000):                  "0:!",
	} {
		if got := summary(t, source); got != want {
			t.Errorf("%.60q gives %s, want %s", source, got, want)
		}
	}
}

func TestOneCubeOnManyLines(t *testing.T) {
	state := algebra.Effect(algebra.MustParse("R U F2 D L' B R2")...)
	letters := state.String()
	for name, write := range map[string]func(face cube.Face, stickers string) string{
		"faces":       func(_ cube.Face, s string) string { return s + "\n" },
		"spaced":      func(_ cube.Face, s string) string { return strings.Join(strings.Split(s, ""), " ") + "\r\n" },
		"rows":        func(_ cube.Face, s string) string { return s[:3] + "\n" + s[3:6] + "\n" + s[6:] + "\n\n" },
		"labels":      func(f cube.Face, s string) string { return f.String() + ": " + s + "\n" },
		"bare labels": func(f cube.Face, s string) string { return f.String() + " " + s + "\n" },
		"headings":    func(f cube.Face, s string) string { return f.String() + ":\n" + s + "\n" },
	} {
		var source string
		for f := range cube.Face(6) {
			source += write(f, letters[9*f:][:9])
		}
		lines := strings.Count(source, "\n")
		want := fmt.Sprintf("1:%v|%d:%[1]v|%[3]d:R'", state, lines+1, 2*lines+1)
		if got := summary(t, source+source+"R'"); got != want {
			t.Errorf("%s: %s", name, got)
		}
		short := strings.TrimSpace(source)
		if got := summary(t, short[:len(short)-1]); got != "1:!" {
			t.Errorf("%s, a sticker short: %s", name, got)
		}
	}
}

func TestAFaultIsPlacedInTheFile(t *testing.T) {
	for e, err := range Read(strings.NewReader("No,Scramble\n\n1,R U Q"), "") {
		if got := fmt.Sprint(e.Fault()); err != nil || !strings.HasPrefix(got, "line 3, column 7") {
			t.Error(got)
		}
	}
}

func TestALineThatCouldBeARowIsAnsweredIfNoMoreCome(t *testing.T) {
	for _, line := range []string{"R U F\n", "R2\n", "hello\n", `{"scramble":"R"}`} {
		in, out := io.Pipe()
		go func() { _, _ = io.WriteString(out, line) }()
		for e, err := range Read(in, "") {
			if err != nil || e.Number != 1 {
				t.Errorf("%q: %+v", line, e)
			}
			break
		}
		_ = out.Close()
	}
}

func FuzzRead(f *testing.F) {
	f.Add("No;Scramble\n1;\"R U\nF\";2\nUUU\nRRR")
	f.Add(`{"up":["white",1],"scrambles":["R U",[{"a":"F D"}]]}`)
	f.Add("a\n1. 2.5   R  U  Q\r\nU: RRR")
	f.Fuzz(func(t *testing.T, source string) {
		count := 0
		for e, err := range Read(strings.NewReader(source), "") {
			count++
			syntax, ok := errors.AsType[*cube.SyntaxError](e.Err)
			if err != nil || e.Number != count || ok && syntax.Offset > len(e.Text) {
				t.Errorf("%+v", e)
			}
		}
	})
}
