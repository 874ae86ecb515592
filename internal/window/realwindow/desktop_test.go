//go:build realwindow

// Package realwindow tests the built program from outside, in a real window
// under Xvfb, with real clicks. It needs Xvfb, xdotool and xclip.
package realwindow

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ringcube/internal/app"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen/screentest"
)

// A desktop is a private X server with ringcube running on it.
type desktop struct {
	testing.TB
	env     []string
	cache   string
	window  string
	program *exec.Cmd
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

func build(tb testing.TB) string {
	binary := filepath.Join(tb.TempDir(), "ringcube")
	if out, err := exec.Command("go", "build", "-o", binary, "ringcube").CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func newDesktop(tb testing.TB) *desktop {
	binary := build(tb)
	d := &desktop{TB: tb, cache: tb.TempDir()}
	d.env = append(os.Environ(), "RINGCUBE_CACHE="+d.cache, "RINGCUBE_CONFIG="+tb.TempDir())
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		tb.Fatal("Xvfb did not start: ", err)
	}
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.program = exec.Command(binary)
	d.start(d.program)
	d.window = d.run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--class", "ringcube")
	d.run("xdotool", "windowmove", d.window, "0", "0", "windowfocus", d.window)
	d.await("solved")
	return d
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
	for deadline := time.Now().Add(90 * time.Second); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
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

// point moves the real pointer to where a twin of the app, as it opens, draws the target.
func (d *desktop) point(t scene.Target) {
	d.Helper()
	twin := screentest.NewUser(d)
	twin.Update = app.New(app.Config{Platform: twin.Platform, Jobs: twin.Jobs}).Update
	twin.Send()
	at := twin.Find(t).Centre()
	d.run("xdotool", "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.2")
}

func (d *desktop) click(t scene.Target, button string) {
	d.Helper()
	d.point(t)
	d.run("xdotool", "click", button, "sleep", "0.2")
}
