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
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/play"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
)

func TestTurnScrambleSolveAndPlayToTheEnd(t *testing.T) {
	d := newDesktop(t)
	d.launch("")
	d.click(screentest.Sticker(view.RingsTarget, cube.R, 5), "1")
	d.awaitMoves("R")
	d.click(screentest.Sticker(view.NetTarget, cube.U, 1), "3")
	d.awaitMoves("R U'")
	d.click(screentest.Sticker(view.CubeTarget, cube.F, 5), "1")
	d.awaitMoves("R U' F")

	d.point(screentest.Sticker(view.NetTarget, cube.F, 8))
	d.run("xdotool", "mousedown", "1", "key", "u") // the turn shows that the window has had the press
	d.awaitMoves("R U' F U")
	d.point(screentest.Sticker(view.NetTarget, cube.R, 8))
	d.await("turning")
	d.run("xdotool", "mouseup", "1")
	d.awaitMoves("R U' F U D")

	d.run("xdotool", "type", "--delay", "1", "lBmxrrUd")
	d.awaitMoves("R U' F U D L B' M x R R U' D")
	d.run("sh", "-c", `printf "[R, U]" | xclip -selection clipboard >/dev/null 2>&1`)
	d.run("xdotool", "keydown", "ctrl", "key", "v")
	d.awaitSaved("work/play.json", "[R, U]")
	d.run("xdotool", "keyup", "ctrl", "key", "Return")
	d.awaitMoves("R U' F U D L B' M x R R U' D [R, U]")
	before := d.run("xdotool", "getwindowname", d.window)

	d.click(panel.PaceID.Target(), "1")
	d.run("xdotool", "keydown", "Up") // it repeats
	d.awaitSaved("settings.json", fmt.Sprint(`"seconds_a_turn": `, player.Fastest))
	d.run("xdotool", "keyup", "Up")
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
	d.launch("")
	d.click(panel.TurnButton(cube.R.Turn(1)).Target(), "1")
	d.awaitMoves("R")
	d.awaitTable()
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
