package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/platform"
	"ringcube/internal/screen/play"
	"ringcube/internal/study/lesson"
	"ringcube/internal/ui/panel"
)

const realCube = "BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL"

// work returns what the screens hold, all but Learn.
func (u *user) work() string {
	learn := slices.Index(u.ids, document.LearnScreen)
	data, err := json.Marshal(slices.Delete(u.parts(), learn, learn+1))
	if err != nil {
		u.Fatal(err)
	}
	return string(data)
}

// sample returns a store with a copy of a folder of samples.
func sample(t *testing.T, name string) platform.Folder {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("../document/testdata", name))); err != nil {
		t.Fatal(err)
	}
	return platform.Folder(folder)
}

func TestTheFirstVersionOpensWholeAndAgainOnceMigrated(t *testing.T) {
	u := openWindow(t, Launch{}, on(sample(t, "version-1")))
	for range 2 {
		u.openTab(document.PlayScreen)
		u.Sees("Move 2 of 4:  turn the blue face (top)")
		u.Sees("Optimal, QTM")
		u.Sees("0.5 s / turn")
		u.Sees("+ Net")
		u.openTab(document.MyCubeScreen)
		u.Sees("MOVE 1 OF 1")
		u.openTab(document.LearnScreen)
		u.Sees("The less they share")
		u.Click("lesson.menu")
		u.Sees("A square that turns 1/7")
		u = u.restart()
	}
}

func TestTheSecondVersionOpensWhole(t *testing.T) {
	u := openWindow(t, Launch{}, on(sample(t, "version-2")))
	u.isOn(document.CompareScreen)
	for id, words := range map[string][]string{
		document.PlayScreen:    {"Bottom cross", "Place the", "F2 L"},
		document.MyCubeScreen:  {"45 to go"},
		document.CompareScreen: {"R' D R", "commutator moves 9"},
		document.GraphScreen:   {"One closed path", "of 12 nodes"},
		document.FindScreen:    {"Sequence 2", "Click one to play it"},
		document.LearnScreen:   {"The second of mine"},
	} {
		u.openTab(id)
		u.Wait(0)
		for _, some := range words {
			u.Sees(some)
		}
	}
}

func TestARestartReturnsToTheSameScreenWithEverythingThere(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("xru")
	u.openTab(document.MyCubeScreen)
	u.Write("ggy")
	u.openTab(document.PracticeScreen)
	u.openTab(document.FindScreen)
	u.Press("Enter", "↓")
	u.openTab(document.GraphScreen)
	u.Press("→", "→", "→")
	u.openTab(document.CompareScreen)
	u.Write("a")
	u.Enter("F2 D")
	u.Write(" ")
	u.Wait(1) // it is saved with no closing, as after a kill

	again := openWindow(t, Launch{}, on(u.Platform.Store))
	again.isOn(document.CompareScreen)
	for _, id := range again.ids {
		again.openTab(id)
	}
	if again.work() != u.work() {
		t.Errorf("it had\n%s\nand has\n%s", u.work(), again.work())
	}
}

func TestAPositionOnTheCommandLineLeavesTheSavedCubeToUndoEvenAfterARestart(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("xru")
	u.openTab(document.GraphScreen)
	u.close()
	u = openWindow(t, Launch{Position: read(t, "F")}, on(u.Platform.Store))
	u.shows("F")
	u = u.restart()
	u.shows("F")
	u.Press("Ctrl+Z")
	u.shows("x R U")
}

func TestAWindowLeftIdleErasesNothing(t *testing.T) {
	store := &document.Memory{}
	idle := openWindow(t, Launch{}, on(store))
	busy := openWindow(t, Launch{}, on(store))
	busy.Write("ru")
	busy.set(dialog.ThemeID, 1)
	busy.inLesson(1, 2)
	busy.Write("uu")
	busy.Wait(2)
	busy.openTab(document.PlayScreen)
	busy.close()

	idle.Write("n") // a preference of its own, and a look at every screen
	for _, id := range idle.ids[:len(idle.ids)-1] {
		idle.openTab(id)
	}
	idle.openTab(document.PlayScreen)
	u := idle.restart()
	u.shows("R U")
	if prefs := u.env.Prefs; prefs.Theme != document.LightTheme || !prefs.Numbers || len(u.env.Progress) != 1 {
		t.Errorf("the preferences are %+v, and the progress %v", prefs, u.env.Progress)
	}
}

func TestWhenTwoWindowsWorkOnOneScreenBothCubesSurvive(t *testing.T) {
	store := &document.Memory{}
	first := openWindow(t, Launch{}, on(store))
	second := openWindow(t, Launch{}, on(store))
	first.Write("ru")
	first.close()
	second.Write("f")
	second.Wait(1)
	second.Sees("Another window has also worked on Play")
	kept, err := store.Read(store.Names()[0])
	if err != nil {
		t.Fatal(err)
	}
	second.Sees(store.Names()[0])
	second.dropFile(string(kept))
	second.shows("R U")
	second.Press("Ctrl+Z")
	second.shows("F")
}

func TestALessonsCubeNeverReachesPlay(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("f")
	u.inLesson(9, 6)
	u.Click("tool")
	u.dropFile("R U")
	u.shows("F R U")
	u = u.restart()
	u.DoesNotSee("is damaged")
	u.shows("F R U")
}

func TestNoLessonTouchesTheUsersWork(t *testing.T) {
	u := openWindow(t, Launch{})
	u.openTab(document.CompareScreen)
	u.Write("a")
	u.Enter("F2 D")
	u.Wait(10)
	u.openTab(document.MyCubeScreen)
	u.Write("ggy")
	before := u.work()
	for number, l := range lesson.Builtin() {
		for step := range l.Steps {
			u.inLesson(number+1, step+1)
			u.Write("rgw2")
			u.Wait(1)
		}
	}
	u.inLesson(14, 2)
	u.Write("/")
	u.Enter(realCube)
	u.isOn(document.LearnScreen)
	u.Sees("This is a real cube")
	if u.work() != before {
		t.Errorf("it had\n%s\nand has\n%s", before, u.work())
	}
}

func TestThePlaceInAnOwnLessonLastsWithoutItsFile(t *testing.T) {
	own, err := lesson.Parse("# Mine\n## One\nFirst words.\n## Two\nSecond words.")
	if err != nil {
		t.Fatal(err)
	}
	u := openWindow(t, Launch{Lesson: own})
	u.Press("Enter")
	u = u.restart()
	u.Sees("Second words")
	u.close()
	openWindow(t, Launch{Lesson: own}, on(u.Platform.Store)).Sees("Second words")
	u = openWindow(t, Launch{Lesson: lesson.Builtin()[3]}, on(u.Platform.Store))
	u.Sees("Unfold it")
	u.Click("lesson.menu")
	u.Sees(fmt.Sprintf("%d  Mine", len(lesson.Builtin())+1))
}

func TestAProofGoesOnWhateverElseIsOpenedOrStopped(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("ruf")
	u.Click(panel.MethodID)
	u.ClickOn(panel.MethodItemID.At(1))
	u.Slow = true
	u.Click(play.SolveID)
	u.inLesson(13, 1) // which has a search of its own
	for _, id := range u.ids {
		u.openTab(id)
	}
	u.openTab(document.PlayScreen)
	u.Press("Ctrl+E")
	u.ClickOn(dialog.SaveID.At(2))
	u.CheckIdentities()
	u.Click(dialog.StopExportID)
	u.Press("Esc")
	u.Find(play.StopID.Target())
	u.CatchUp()
	u.DoesNotSee("Saved as")
	u.shows("")
}

func TestADamagedPartCostsOnlyItself(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("r")
	u.openTab(document.MyCubeScreen)
	u.Write("ggy")
	u.close()
	store := u.Platform.Store
	if err := store.Write("work/play.json", []byte(`{"version": 2, "work": {"timeline": {"start": "UUU`)); err != nil {
		t.Fatal(err)
	}
	u = openWindow(t, Launch{}, on(store))
	u.Sees("The file play.json is damaged")
	u.Sees("45 to go")
	u.restart().DoesNotSee("is damaged")
}

type fullDisk struct{ document.Memory }

func (*fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func TestAFailedSaveIsToldOnceAndTriedAgain(t *testing.T) {
	disk := &fullDisk{}
	store := &struct{ document.Store }{disk}
	u := openWindow(t, Launch{}, on(store))
	u.Write("r")
	u.Wait(1)
	u.Sees("could not be saved: no space left")
	u.Press("Esc")
	u.Write("u")
	u.Wait(1)
	u.DoesNotSee("could not be saved")
	store.Store = &disk.Memory
	u.restart().shows("R U")
	if names := strings.Join(disk.Names(), " "); names != "work/play.json" {
		t.Errorf("it has written %s", names)
	}
}

func TestDroppedWorkReplacesNothingWithoutKeepingIt(t *testing.T) {
	store := &document.Memory{}
	u := openWindow(t, Launch{}, on(store))
	u.open(&document.Compare{A: "F2 B2 D", B: "D", Pairing: document.AThenB})
	u.dropFile(`{"version":2,"screen":"compare","work":{"a":"R","b":"U","pairing":"ab"}}`)
	u.DoesNotSee("F2 B2 D")
	kept, err := store.Read(store.Names()[0])
	if err != nil {
		t.Fatal(err)
	}
	u.dropFile(string(kept))
	u.Sees("F2 B2 D")
	u.dropFile(`{"version":99,"screen":"compare","work":{}}`)
	u.Sees("it is of version 99")
}

// A choosyStore refuses to write one file.
type choosyStore struct {
	document.Memory
	refused string
}

func (s *choosyStore) Write(name string, data []byte) error {
	if name == s.refused {
		return os.ErrPermission
	}
	return s.Memory.Write(name, data)
}

func TestAFileThatCannotBeWrittenCostsOnlyItself(t *testing.T) {
	store := &choosyStore{refused: "work/play.json"}
	u := openWindow(t, Launch{}, on(store))
	u.Write("ru")
	u.open(&document.Compare{A: "F2 B2 D", B: "D", Pairing: document.AThenB})
	if u.Close() == nil {
		t.Error("the failure was not reported")
	}
	store.refused = ""
	openWindow(t, Launch{}, on(store)).Sees("F2 B2 D")
}

func TestTwoWindowsThatTakeTurnsLoseNoneOfTheirWork(t *testing.T) {
	store := &document.Memory{}
	windows := []*user{openWindow(t, Launch{}, on(store)), openWindow(t, Launch{}, on(store))}
	works := []string{"F2 B2", "R2 L2", "U2 D2", "M2 E2"}
	for i, work := range works {
		u := windows[i%2]
		u.open(&document.Compare{A: work, B: "D", Pairing: document.AThenB})
		if err := u.saver.saveNow(); err != nil {
			t.Fatal(err)
		}
	}
	var all []byte
	for _, name := range store.Names() {
		data, _ := store.Read(name)
		all = append(all, data...)
	}
	for _, work := range works {
		if !bytes.Contains(all, []byte(work)) {
			t.Errorf("%s is in none of %v", work, store.Names())
		}
	}
}
