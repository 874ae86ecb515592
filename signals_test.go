//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// TestMain lets a test run this binary as the program.
func TestMain(m *testing.M) {
	if os.Getenv("RINGCUBE_TEST_AS_PROGRAM") != "" {
		main()
	}
	m.Run()
}

func program(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), "RINGCUBE_TEST_AS_PROGRAM=1")
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func endsWith(t *testing.T, cmd *exec.Cmd, signal syscall.Signal) {
	t.Helper()
	must(t, cmd.Process.Signal(signal))
	_ = cmd.Wait() // the status tells
	if got := cmd.ProcessState.ExitCode(); got != 128+int(signal) {
		t.Errorf("%v: status %d after %v", cmd.Args[1:], got, signal)
	}
}

func TestCtrlCWhileReadingStandardInput(t *testing.T) {
	cmd := program(t, "apply", "-")
	stdin, err := cmd.StdinPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = stdin.Write(make([]byte, 1<<19)) // more than a pipe holds, so the program has begun to read
	must(t, err)
	endsWith(t, cmd, syscall.SIGINT)
}

func TestCtrlCWhileBlockedOnAFullPipe(t *testing.T) {
	cmd := program(t, "explain", "(R U)200000", "--json")
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = bufio.NewReader(stdout).ReadByte()
	must(t, err)
	endsWith(t, cmd, syscall.SIGINT)
}

func TestASignalInMidExportLeavesNoFile(t *testing.T) {
	for signal, args := range map[syscall.Signal][]string{
		syscall.SIGINT:  {"sheet.png", "--sheet", "--width", "1600"},
		syscall.SIGTERM: {"turns.gif"},
		syscall.SIGHUP:  {"turns.gif"},
	} {
		folder := t.TempDir()
		cmd := program(t, append([]string{"export", "(R U)100", "-o", filepath.Join(folder, args[0])}, args[1:]...)...)
		must(t, cmd.Start())
		for begun := false; !begun; time.Sleep(time.Millisecond) {
			drafts, _ := os.ReadDir(folder)
			begun = len(drafts) > 0
		}
		endsWith(t, cmd, signal)
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("%v leaves %v", signal, left)
		}
	}
}
