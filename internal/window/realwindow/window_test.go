//go:build realwindow

package realwindow

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/play"
	"ringcube/internal/ui/panel"
)

func (d *desktop) awaitMoves(text string) {
	d.Helper()
	r, err := cube.Read(text)
	if err != nil {
		d.Fatal(err)
	}
	d.await(r.State().String())
}

func TestTurnScrambleSolveAndPlayToTheEnd(t *testing.T) {
	d := newDesktop(t)
	sticker := func(name string, f cube.Face, n int) scene.Target {
		return scene.Target{Name: name, Index: int(f.Sticker(n))}
	}
	d.click(sticker(view.RingsTarget, cube.R, 5), "1")
	d.awaitMoves("R")
	d.click(sticker(view.NetTarget, cube.U, 1), "3")
	d.click(sticker(view.CubeTarget, cube.F, 5), "1")
	d.awaitMoves("R U' F")

	d.point(sticker(view.NetTarget, cube.F, 8))
	d.run("xdotool", "mousedown", "1", "sleep", "0.2")
	d.point(sticker(view.NetTarget, cube.R, 8))
	d.run("xdotool", "mouseup", "1")
	d.awaitMoves("R U' F D")

	d.run("xdotool", "type", "--delay", "1", "lBmxrrUd")
	d.awaitMoves("R U' F D L B' M x R R U' D")
	d.run("sh", "-c", `printf "[R, U]" | xclip -selection clipboard >/dev/null 2>&1`)
	d.run("xdotool", "key", "--delay", "200", "ctrl+v", "Return")
	d.awaitMoves("R U' F D L B' M x R R U' D [R, U]")
	before := d.run("xdotool", "getwindowname", d.window)

	d.click(panel.PaceID.Target(), "1")
	d.run("xdotool", "key", "--delay", "100", "Up", "Up", "Up", "Up", "Up")
	d.click(play.ScrambleID.Target(), "1")
	d.until("a scramble", func(status string) bool { return len(status) == 54 && !strings.HasSuffix(before, status) })
	d.click(play.SolveID.Target(), "1")
	d.await("solved")
}

func TestWithNoDisplayItSaysWhatToDo(t *testing.T) {
	cmd := exec.Command(build(t))
	cmd.Env = []string{}
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "ringcube solve") {
		t.Errorf("%v: %s", err, out)
	}
}

// BenchmarkIdle measures the share of a core that the window uses at rest.
func BenchmarkIdle(b *testing.B) {
	d := newDesktop(b)
	d.click(panel.TurnButton(cube.R.Turn(1)).Target(), "1")
	d.awaitMoves("R")
	d.until("the table of the first run", func(string) bool {
		_, err := os.Stat(d.cache + "/twophase-1.table")
		return err == nil
	})
	time.Sleep(2 * time.Second)
	const seconds = 10
	ticks := func() (total int) { // user and system time, in hundredths of a second
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.program.Process.Pid))
		if err != nil {
			b.Fatal(err)
		}
		for _, field := range strings.Fields(string(stat))[13:15] {
			n, _ := strconv.Atoi(field)
			total += n
		}
		return total
	}
	before := ticks()
	time.Sleep(seconds * time.Second)
	b.ReportMetric(float64(ticks()-before)/seconds, "%core")
}
