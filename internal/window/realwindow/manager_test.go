//go:build realwindow

package realwindow

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/ui/panel"
)

// underOpenbox returns a desktop of the given size with a window manager, and the program open on it.
func underOpenbox(tb testing.TB, size string, before ...string) *desktop {
	d := newDesktopOf(tb, size)
	d.start(exec.Command("openbox"))
	d.eventually("the window manager", func() bool {
		return strings.Contains(d.run("xprop", "-root", "_NET_WORKAREA"), "=")
	})
	for _, command := range before {
		d.run("sh", "-c", command)
	}
	d.open("")
	return d
}

func (d *desktop) eventually(what string, good func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !good(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatal("waited in vain for ", what)
		}
	}
}

func (d *desktop) geometry() (right, bottom int) {
	var x, y, w, h int
	for line := range strings.Lines(d.run("xwininfo", "-id", d.window)) {
		for format, value := range map[string]*int{
			"Absolute upper-left X: %d": &x, "Absolute upper-left Y: %d": &y, "Width: %d": &w, "Height: %d": &h,
		} {
			_, _ = fmt.Sscanf(strings.TrimSpace(line), format, value) // each line fits at most one
		}
	}
	return x + w, y + h
}

func TestOnASmallScreenItOpensWithinTheWorkArea(t *testing.T) {
	for _, dpi := range []int{96, 144} {
		t.Run(fmt.Sprint(dpi), func(t *testing.T) {
			d := underOpenbox(t, "1366x768", fmt.Sprintf("xprop -root -f RESOURCE_MANAGER 8s "+
				"-set RESOURCE_MANAGER 'Xft.dpi: %d'", dpi))
			d.eventually("it to fill the screen and no more", func() bool {
				right, bottom := d.geometry()
				return right == 1366 && bottom == 768
			})
		})
	}
}

func TestAnUncoveredWindowIsWholeAgain(t *testing.T) {
	d := underOpenbox(t, "1600x1100")
	// The foot of the window is away from the card of the table that is being built.
	picture := func() string { return d.run("sh", "-c", "xwd -silent -id "+d.window+" | tail -c 1000000 | cksum") }
	d.awaitTable()
	time.Sleep(2 * time.Second) // for it to go to sleep
	before := picture()
	cover := exec.Command("xlogo", "-geometry", "900x900+100+150")
	d.start(cover)
	d.eventually("the cover", func() bool { return picture() != before })
	time.Sleep(time.Second)
	_ = cover.Process.Kill() // it is ours, and running
	d.eventually("the picture to come back", func() bool { return picture() == before })
}

func TestAWindowWiderThanAnyTextureStillTurns(t *testing.T) {
	d := newDesktop(t)
	d.launch("")
	d.run("xdotool", "windowsize", d.window, "17000", "600", "sleep", "1", "key", "r")
	d.awaitMoves("R")
}

func TestKeysUnderOtherKeymaps(t *testing.T) {
	const dropKeypadEquals = "xkbcomp $DISPLAY - | grep -v KPEQ | xkbcomp - $DISPLAY"
	d := underOpenbox(t, "1600x1100", dropKeypadEquals)
	const r, z, slash, o = "27", "52", "61", "32" // keycodes, by their places on a US keyboard
	d.run("xdotool", "key", "space", "key", "super+r", "sleep", "0.2", "keydown", "u", "sleep", "1.5", "keyup", "u")
	d.awaitMoves("U")
	d.run("setxkbmap", "ru")
	d.run("xdotool", "sleep", "0.5", "key", r)
	d.awaitMoves("U R")
	d.run("setxkbmap", "us", "-variant", "dvorak")
	d.run("xdotool", "sleep", "0.5", "key", "ctrl+"+z, "sleep", "0.2", "key", o)
	d.awaitMoves("U R R")
	d.run("xdotool", "key", "ctrl+"+slash)
	d.awaitMoves("U R")
}

// BenchmarkInputUnderLoad gives keys 30 ms apart, and clicks that the pointer leaves 10 ms later, while the
// cube is turning and both cores are busy. It reports the share of tries that went wrong.
func BenchmarkInputUnderLoad(b *testing.B) {
	const tries = 40
	for _, load := range []int{0, 2} {
		b.Run(fmt.Sprint(load, "-busy"), func(b *testing.B) {
			d := newDesktop(b)
			d.launch("")
			d.awaitTable()
			for range load {
				d.start(exec.Command("sh", "-c", "while :; do :; done"))
			}
			wrong := func(want string, input func()) (share float64) {
				for range tries {
					d.run("xdotool", "key", "Escape", "sleep", "0.1", "key", "ctrl+0", "sleep", "0.1")
					d.await("solved")
					input()
					time.Sleep(300 * time.Millisecond)
					d.until("rest", func(status string) bool {
						if status != "turning" && status != titleOf(want) {
							share += 1.0 / tries
						}
						return status != "turning"
					})
				}
				return share
			}
			b.ReportMetric(wrong("R F", func() {
				d.run("xdotool", "key", "--delay", "30", "r", "u", "ctrl+z", "f")
			}), "keys-wrong")
			b.ReportMetric(wrong("U R", func() {
				d.point(panel.TurnButton(cube.R.Turn(1)).Target())
				d.run("xdotool", "key", "u", "sleep", "0.1", "mousedown", "1", "mouseup", "1",
					"sleep", "0.01", "mousemove", "600", "895")
			}), "clicks-lost")
		})
	}
}
