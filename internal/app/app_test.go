package app

import (
	"os"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/screen/play"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func TestANarrowWindowReachesEveryScreenAndExploreRemembersItsLast(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Resize(screen.MinWidth, screen.MinHeight)
	u.Sees("Play My cube Learn Practice Explore ")
	u.DoesNotSee("Compare")
	for _, id := range u.ids {
		u.openTab(id)
		u.isOn(id)
		u.LooksRight()
	}
	u.openTab(document.PlayScreen)
	u.ClickOn(explore)
	u.isOn(document.FindScreen)
}

func TestEveryScreenAndItsHelpFitUnderTheTabs(t *testing.T) {
	u := openWindow(t, Launch{})
	for _, id := range u.ids {
		u.openTab(id)
		u.AtEverySize()
		u.Click(helpID)
		u.Sees("Controls")
		u.AtEverySize()
		u.Press("Esc")
	}
}

func TestTabReachesTheControlsOfEveryScreenAndEnterPressesThem(t *testing.T) {
	u := openWindow(t, Launch{})
	tabTo := func(want scene.Target) {
		t.Helper()
		for range 200 {
			u.Press("Tab")
			if u.env.UI.Focus == want {
				return
			}
		}
		t.Fatalf("Tab does not reach %v", want)
	}
	tabTo(panel.TurnButton(cube.F.Turn(2)).Target())
	u.Press("Enter")
	u.shows("F2")
	tabTo(panel.PaceID.Target())
	u.Press("→")
	u.Sees("0.7 s / turn")
	for tab, control := range []widget.ID{play.SolveID, "face.next", "lesson.next", "reveal", "again", "repeat",
		"search.run", "count", "scramble", "search"} {
		if !u.Has(tabID.At(tab)) {
			tabTo(explore)
			u.Press("Enter")
		}
		tabTo(tabID.At(tab))
		u.Write(" ")
		tabTo(control.Target())
	}
	tabTo(extrasID.Target())
	u.Press("Enter", "Shift+Tab", "Enter")
	u.Sees("Theme")
}

func TestTheAppSleepsAtRest(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("r/")
	if _, due := u.NextUpdate(); !due {
		t.Error("asleep in mid-turn")
	}
	u.Wait(10)
	if at, due := u.NextUpdate(); due {
		t.Errorf("at rest, it asks to wake at %v", at)
	}
}

func TestTheTitleSaysWhereThingsStand(t *testing.T) {
	u := openWindow(t, Launch{})
	var titles []string
	steps := []func(){func() { u.Write("r") }, func() { u.Wait(1) }, func() { u.openTab("find") }, u.close}
	for _, next := range steps {
		titles = append(titles, strings.TrimPrefix(u.Title(), "ringcube – "))
		next()
	}
	const want = "solved turning UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB Find"
	if got := strings.Join(titles, " "); got != want {
		t.Errorf("the titles are %s", got)
	}
}

func TestADroppedFileIsPlayedWithItsCommentsAsStages(t *testing.T) {
	u := openWindow(t, Launch{})
	u.openTab(document.GraphScreen)
	u.dropFile("\ufeffR U // cross\r\nF' // pair\r\n")
	u.Sees("cross")
	u.shows("R U F'")
	u.dropFile("\xff\xfeD\x002\x00") // UTF-16, as Notepad saves it
	u.shows("R U F' D2")
	u.dropFile("R\nU Q")
	u.Sees("Line 2, column 3")
	u.dropFile(strings.Repeat("R ", 1<<21))
	u.Sees("1 MB")
	u.dropFile("")
	u.Sees("is empty")
	u.shows("R U F' D2")
}

func TestAnImpossibleCubeGoesToBeMendedAndComesBack(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Enter("U" + realCube[1:])
	u.isOn(document.MyCubeScreen)
	u.Sees("No turns can solve this cube")
	u.Click("repair")
	u.Click("open-in-play")
	if !strings.HasSuffix(u.Title(), realCube) {
		t.Errorf("the title is %s", u.Title())
	}
}

func TestTheManualListsEveryKey(t *testing.T) {
	var manual string
	for _, page := range []string{"controls", "my-cube", "practice", "compare", "graph", "find", "lessons"} {
		data, err := os.ReadFile("../../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual += string(data)
	}
	u := openWindow(t, Launch{})
	var chapters []widget.Chapter
	for _, s := range u.screens {
		chapters = append(chapters, s.Keys()...)
	}
	u.open(&document.MyCube{Guide: &document.Timeline{Line: u.playTimeline()}})
	for _, chapter := range append(chapters, u.host.Shown.Keys()...) {
		for _, b := range chapter.Bindings {
			for _, key := range b.Keys {
				if b.Do != nil && !strings.Contains(manual, "`"+string(key)+"`") {
					t.Errorf("the manual lacks `%s`", key)
				}
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"scene", "scene+plan"} {
		b.Run(name, func(b *testing.B) {
			u := openWindow(b, Launch{})
			u.Enter("(R U2 D' B D')10000")
			u.Slow = true // saving is not part of a frame
			var painter scene.Painter
			b.ReportAllocs()
			for b.Loop() {
				u.Input.Now = u.Input.Now.Add(time.Second / 60)
				if picture := u.App.Update(&u.Input); name != "scene" {
					painter.Plan(picture)
				}
			}
		})
	}
}
