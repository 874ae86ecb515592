//go:build realwindow

// Package realwindow tests the built program from outside, in a real window
// under Xvfb, with real clicks. It needs the X programs that .ci/run installs.
package realwindow

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"ringcube/internal/algebra"
	"ringcube/internal/app"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen/screentest"
)

// patience bounds each wait. It is reached only when a test fails.
const patience = 90 * time.Second

// A desktop is a private X server, and ringcube with folders of its own.
type desktop struct {
	testing.TB
	env             []string
	binary          string
	cache, config   string
	server, program *exec.Cmd
	window          string
}

func (d *desktop) start(cmd *exec.Cmd) {
	cmd.Env, cmd.Stderr = d.env, os.Stderr
	if err := cmd.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		_ = cmd.Wait()
	})
}

// terminate sends SIGTERM, and checks that the process ends well.
func (d *desktop) terminate(cmd *exec.Cmd) {
	d.Helper()
	if err := errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()); err != nil {
		d.Fatalf("%v: %v", cmd, err)
	}
}

func build(tb testing.TB) string {
	binary := filepath.Join(tb.TempDir(), "ringcube")
	if out, err := exec.Command("go", "build", "-o", binary, "ringcube").CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return binary
}

// newDesktop starts the server, but not yet the program.
func newDesktop(tb testing.TB) *desktop { return newDesktopOf(tb, "1600x1100") }

func newDesktopOf(tb testing.TB, size string) *desktop {
	d := &desktop{TB: tb, binary: build(tb), cache: tb.TempDir(), config: tb.TempDir()}
	// The number is this process's own. The lowest free one could go to another server as soon as ours has ended.
	const aboveUsualDisplays = 1000
	display := fmt.Sprint(":", aboveUsualDisplays+os.Getpid())
	// Naming the protocol keeps a client from trying a TCP port when the socket is gone.
	d.env = append(os.Environ(), "DISPLAY=unix/"+display, "RINGCUBE_CACHE="+d.cache, "RINGCUBE_CONFIG="+d.config)
	d.server = exec.Command("Xvfb", display,
		"-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp", "-noreset")
	out, err := d.server.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	d.start(d.server)
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		tb.Fatal("Xvfb did not start: ", err)
	}
	return d
}

// launch is open with no window manager. It leaves the window in the corner, with the keyboard.
func (d *desktop) launch(moves string) {
	d.Helper()
	d.open(moves)
	d.run("xdotool", "windowmove", d.window, "0", "0", "windowfocus", d.window)
}

// open opens the program, and waits for it to show the cube that some moves make of a solved one.
func (d *desktop) open(moves string) {
	d.Helper()
	d.program = exec.Command(d.binary)
	d.start(d.program)
	d.window = d.run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--class", "ringcube")
	d.awaitMoves(moves)
}

func (d *desktop) run(name string, args ...string) string {
	d.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	out, err := cmd.Output()
	if err != nil {
		d.Fatalf("%s %v: %v", name, args, err)
	}
	return strings.TrimSpace(string(out))
}

// until polls the window's title, which gives the position whenever the cube is at rest.
func (d *desktop) until(what string, good func(status string) bool) {
	d.Helper()
	status := ""
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		title := strings.Fields(d.run("xdotool", "getwindowname", d.window))
		status = title[len(title)-1]
		if good(status) {
			return
		}
	}
	d.Fatalf("waited for %s, but the title says %s", what, status)
}

func (d *desktop) await(want string) {
	d.Helper()
	d.until(want, func(status string) bool { return status == want })
}

// titleOf returns what the title says of the cube that some moves make of a solved one.
func titleOf(moves string) string {
	state := algebra.Effect(algebra.MustParse(moves)...)
	if state.Solved() {
		return "solved"
	}
	return state.String()
}

func (d *desktop) awaitMoves(moves string) {
	d.Helper()
	d.await(titleOf(moves))
}

func (d *desktop) awaitTable() {
	d.until("the table of the first run", func(string) bool {
		tables, _ := filepath.Glob(d.cache + "/twophase-*.table") // the pattern is well formed
		return len(tables) > 0
	})
}

// awaitSaved waits for one of the saved files to have some text in it.
func (d *desktop) awaitSaved(name, want string) {
	d.Helper()
	d.until(want+" in "+name, func(string) bool {
		data, _ := os.ReadFile(filepath.Join(d.config, name)) // it may not be there yet
		return strings.Contains(string(data), want)
	})
}

// point moves the real pointer to where a twin of the app, as it opens, draws the target.
func (d *desktop) point(t scene.Target) {
	d.Helper()
	twin := screentest.NewUser(d)
	twin.Update = app.New(app.Config{Platform: twin.Platform, Jobs: twin.Jobs}).Update
	twin.Send()
	at := twin.Find(t).Centre()
	d.run("xdotool", "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)))
}

// click must be followed by a wait for its effect, since the window takes one position of the pointer a frame.
func (d *desktop) click(t scene.Target, button string) {
	d.Helper()
	d.point(t)
	d.run("xdotool", "click", button)
}
