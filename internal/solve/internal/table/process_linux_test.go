package table

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const roleVariable = "RINGCUBE_TEST_ROLE"

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		play(role)
		return
	}
	m.Run()
}

// play is another process that wants the table. It says what it does, a line at a time.
func play(role string) {
	f, builds := tiny("tiny-1")
	report := func(float64) {}
	switch role {
	case "full":
		if err := unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1000, Max: 1000}); err != nil {
			panic(err)
		}
	case "pause":
		report = func(float64) {
			fmt.Println("building")
			_, _ = io.Copy(io.Discard, os.Stdin) // until it is closed
		}
	case "large":
		f.Size = 64 << 20 // long enough in the writing to be caught at it
	}
	fmt.Println("started")
	data, err := f.Ensure(context.Background(), report)
	fmt.Printf("right %v, builds %d, failed %v, unsaved %v\n",
		bytes.Equal(data, contents), *builds, err != nil, errors.Is(err, ErrNotSaved))
}

type process struct {
	*exec.Cmd
	in  io.Closer
	out *bufio.Scanner
}

func start(t *testing.T, role string) process {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it may have been killed
	p := process{cmd, in, bufio.NewScanner(out)}
	p.expect(t, "started")
	return p
}

func (p process) expect(t *testing.T, line string) {
	t.Helper()
	p.out.Scan()
	if p.out.Text() != line {
		t.Fatalf("got %q, want %q", p.out.Text(), line)
	}
}

func (p process) kill() {
	_ = p.Process.Kill() // it may have just ended
	_ = p.Wait()         // which only says that it was killed
}

func TestAFullDisk(t *testing.T) {
	dir := emptyCache(t)
	start(t, "full").expect(t, "right true, builds 1, failed true, unsaved true")
	wantFiles(t, dir, "tiny-1.lock")
	wantSound(t, dir, 1)
}

func TestAKillInMidBuild(t *testing.T) {
	dir := emptyCache(t)
	p := start(t, "pause")
	p.expect(t, "building")
	p.kill()
	wantSound(t, dir, 1)
}

func TestAKillInMidWrite(t *testing.T) {
	for range 20 { // the writer may finish before the kill
		dir := emptyCache(t)
		written := func(suffix string) bool {
			names, err := filepath.Glob(filepath.Join(dir, "tiny-1.table"+suffix))
			must(t, err)
			return len(names) > 0
		}
		p := start(t, "large")
		for !written("*") {
			time.Sleep(100 * time.Microsecond)
		}
		p.kill()
		if written("?*") {
			wantSound(t, dir, 1)
			return
		}
	}
	t.Fatal("the table was never seen under a temporary name")
}

func TestTwoProcessesBuildOnce(t *testing.T) {
	dir := emptyCache(t)
	first := start(t, "pause")
	first.expect(t, "building")
	second := start(t, "plain")

	// A third gives up waiting, which also gives the second time to reach the lock.
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	f, builds := tiny("tiny-1")
	if _, err := f.Ensure(ctx, func(float64) {}); !errors.Is(err, context.DeadlineExceeded) || *builds != 0 {
		t.Errorf("while another builds: %v after %d builds", err, *builds)
	}

	must(t, first.in.Close())
	first.expect(t, "right true, builds 1, failed false, unsaved false")
	second.expect(t, "right true, builds 0, failed false, unsaved false")
	wantSound(t, dir, 0)
}
