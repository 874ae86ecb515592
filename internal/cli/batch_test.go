package cli_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringcube/internal/cli"
)

func TestFileKeepsItsOrder(t *testing.T) {
	scrambles := run(t.Context(), "", "scramble", "--count", "60", "--seed", "1")
	name := filepath.Join(t.TempDir(), "positions.txt")
	if err := os.WriteFile(name, []byte(scrambles.stdout), 0o600); err != nil {
		t.Fatal(err)
	}
	r := run(t.Context(), "", "solve", "--file", name, "--threads", "5")
	if r.status != 0 || r.stderr != "" || len(r.lines()) != 60 {
		t.Fatalf("%+v", r)
	}
	for i, solution := range r.lines() {
		mustSolve(t, scrambles.lines()[i], solution)
	}
}

func TestBadLines(t *testing.T) {
	input := "\uFEFFR\r\n\r\n# a comment\r  // another\nR Q\n" + flipped + "\r" + strings.Repeat("R ", 1<<20) + "\nx\nR"
	want := []string{
		"R'",
		"error: line 5, column 3: \"Q\"",
		"error: line 6: impossible cube",
		"error: line 7: the line is longer",
		"",
		"R'",
	}
	r := run(t.Context(), input, "solve", "-")
	if r.status != 2 || len(r.lines()) != len(want) || !strings.Contains(r.stderr, "\n  R Q\n    ^\nerror: line 6") {
		t.Fatalf("%+v", r)
	}
	for i, got := range r.lines() {
		if got != want[i] && (!strings.HasPrefix(want[i], "error") || !strings.HasPrefix(got, want[i])) {
			t.Errorf("got %q, want %q", got, want[i])
		}
	}
	r = run(t.Context(), flipped+"\nr r'\n", "solve", "--file", "-", "--json")
	if r.status != 1 || !strings.HasPrefix(r.stdout, `{"error":"line 1: impossible cube`) ||
		!strings.Contains(r.lines()[1], `"moves":"","length":0`) || !strings.Contains(r.stderr, "note: line 2: ") {
		t.Errorf("%+v", r)
	}
}

func TestEncodingsAndComments(t *testing.T) {
	for _, input := range []string{
		"\xff\xfeR\x00\r\x00\n\x00U\x00",
		"\u200b\n/* a */ ＃ b\n/* c */ R /* d */\n\uFEFFU",
	} {
		if r := run(t.Context(), input, "solve", "-"); r.status != 0 || r.stdout != "R'\nU'\n" {
			t.Errorf("%q: %+v", input, r)
		}
	}
}

// Each answer must come before the next line is sent, and an interrupt must end
// the command while it waits for input.
func TestConversationOverAPipe(t *testing.T) {
	stdin, ask := io.Pipe()
	hear, stdout := io.Pipe()
	t.Cleanup(func() { _ = ask.Close() })
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	status := make(chan int)
	go func() {
		status <- cli.Run(ctx, []string{"solve", "-"}, cli.Env{Stdin: stdin, Stdout: stdout, Stderr: t.Output()})
	}()
	answers := bufio.NewScanner(hear)
	for _, position := range []string{"R U\n", "F2 D\r", "L B'\r\n"} {
		if _, err := io.WriteString(ask, position); err != nil || !answers.Scan() {
			t.Fatal(err, answers.Err())
		}
		mustSolve(t, position, answers.Text())
	}
	interrupt()
	if got := <-status; got != 130 {
		t.Errorf("status %d, want 130", got)
	}
}

func TestInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, args := range [][]string{{"scramble"}, {"solve", "R", "--json"}, {"solve", "-"}} {
		if r := run(ctx, "R\n", args...); r.status != 130 || r.stdout+r.stderr != "" {
			t.Errorf("%q: %+v", args, r)
		}
	}
}

// endless is input that only a streaming reader can start to answer.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, "R U\n"), nil }

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedOutputStopsTheWork(t *testing.T) {
	for _, args := range [][]string{
		{"solve", "-"},
		{"solve", "R"},
		{"apply", "R"},
		{"scramble", "--count", "1000000000"},
	} {
		var stderr strings.Builder
		status := cli.Run(t.Context(), args, cli.Env{Stdin: endless{}, Stdout: fullDisk{}, Stderr: &stderr})
		if status != 1 || stderr.String() != "error: disk full\n" {
			t.Errorf("%q: %d, %q", args, status, &stderr)
		}
	}
}
