package document

import (
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
)

// A window is a shelf and what it has loaded.
type window struct {
	*testing.T
	*Shelf
	Contents
	warnings []error
}

func solved() *Play { return &Play{Timeline: Timeline{Line: player.OfMoves(cube.State{}, nil)}} }

func open(t *testing.T, store Store, name string) *window {
	w := &window{T: t, Shelf: NewShelf(store, name)}
	w.Contents, w.warnings = w.Load()
	for _, fresh := range []Part{solved(), &MyCube{}, &Learn{}} {
		part, warnings := w.LoadPart(fresh)
		if part == nil {
			part = fresh
		}
		w.Parts = append(w.Parts, part)
		w.warnings = append(w.warnings, warnings...)
	}
	if err := w.Opened(w.Contents); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *window) play() *Play     { return w.Parts[0].(*Play) }
func (w *window) myCube() *MyCube { return w.Parts[1].(*MyCube) }
func (w *window) learn() *Learn   { return w.Parts[2].(*Learn) }

func (w *window) turn(moves string) {
	w.Parts[0] = &Play{Timeline: Timeline{Line: player.OfMoves(cube.State{}, algebra.MustParse(moves))}}
}

func (w *window) save() []Clash {
	w.Helper()
	clashes, err := w.Save(w.Contents)
	if err != nil {
		w.Fatal(err)
	}
	return clashes
}

func storeWith(t *testing.T, name, contents string) *Memory {
	store := &Memory{}
	if err := store.Write(name, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return store
}

func version1(t *testing.T) string {
	data, err := os.ReadFile("testdata/version-1/settings.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// keptAside returns the contents of each file that has been set aside.
func keptAside(store *Memory) (kept []string) {
	for _, name := range store.Names() {
		if data, _ := store.Read(name); strings.HasPrefix(name, AsideFolder) {
			kept = append(kept, string(data))
		}
	}
	return kept
}

func TestVersion1MigratesWhole(t *testing.T) {
	store := storeWith(t, settingsFile, version1(t))
	for run := range 2 {
		w := open(t, store, "w")
		want := Preferences{
			Theme: "light", Scheme: "custom", Keys: "cstimer", ReducedMotion: true, Pace: 0.5,
			Custom: [6]string{"#202020", "#ee4747", "#2fc46b", "#ffd83a", "#a050e0", "#3c86f7"},
			Method: "optimal/qtm", First: "white", Folder: "pictures",
			Switches: Switches{Hidden: []string{"net"}, Numbers: true},
		}
		if !reflect.DeepEqual(w.Preferences, want) || w.warnings != nil {
			t.Errorf("run %d: the preferences are %+v, with %v", run, w.Preferences, w.warnings)
		}
		play := w.play().Timeline
		line := play.Line
		if line.At(0) != algebra.Effect(algebra.MustParse("M")...) || algebra.Notation(line.Moves) != "R U2' x r'" ||
			play.Cursor != 1.5 || line.Kind != player.Typed || line.Colours[cube.U] != cube.D ||
			line.Sections[0].Name.String() != "cross" || line.Sections[1].First != 3 {
			t.Errorf("run %d: Play has %+v at %v", run, line, play.Cursor)
		}
		mine := w.myCube()
		if !strings.Contains(string(mine.Stickers), "ggywgbwor") || mine.Cursor != 9 ||
			mine.Guide.Line.Kind != player.Solution || !mine.Guide.Line.End().Solved() {
			t.Errorf("run %d: My cube has %+v", run, mine)
		}
		passed := Progress{"a-square-that-turns/one-move-after-another": true}
		if l := w.learn(); l.Lesson != "commutators" || l.StepNumber != 1 || !maps.Equal(w.Progress, passed) {
			t.Errorf("run %d: Learn has %+v and %v", run, l, w.Progress)
		}
		w.save()
	}
	if !slices.Equal(keptAside(store), []string{version1(t)}) {
		t.Errorf("the original is not kept, or not alone: %v", store.Names())
	}
}

func TestAFaultCostsOnlyItsOwnPartAndIsKeptAside(t *testing.T) {
	for name, fault := range map[string][2]string{
		"an impossible cube": {"UBUUBUUBUR", "RBUUBUUBUU"},
		"a move":             {"U2' x", "U2' Q"},
		"a preference":       {`"light"`, `"sepia"`},
		"a type":             {`"cursor": 9`, `"cursor": "nine"`},
		"the lessons":        {`"step": 1`, `"step": []`},
	} {
		damaged := strings.Replace(version1(t), fault[0], fault[1], 1)
		store := storeWith(t, settingsFile, damaged)
		w := open(t, store, "w")
		whole := 0
		for _, ok := range []bool{
			len(w.play().Timeline.Line.Moves) == 4, w.Preferences.Theme == "light", w.myCube().Cursor == 9,
			w.learn().Lesson == "commutators", w.Preferences.Keys == "cstimer",
		} {
			if ok {
				whole++
			}
		}
		w.save()
		if whole != 4 || len(w.warnings) != 1 || !slices.Contains(keptAside(store), damaged) {
			t.Errorf("%s: %d of five are whole, with %v and %v", name, whole, w.warnings, store.Names())
		}
		if again := open(t, store, "again"); again.warnings != nil {
			t.Errorf("%s: the next run has %v", name, again.warnings)
		}
	}
}

func TestAFileThatCannotBeUsedIsNeverLost(t *testing.T) {
	for _, name := range []string{settingsFile, fileOf(PlayScreen), progressFile} {
		for _, contents := range []string{"", "{", "[]", "null", "{}", `{"version": 99}`, `{"version": "2"}`} {
			store := storeWith(t, name, contents)
			w := open(t, store, "w")
			w.turn("R")
			w.Preferences.Numbers = true
			w.save()
			if len(w.warnings) != 1 || !slices.Equal(keptAside(store), []string{contents}) {
				t.Errorf("%s as %q: warned of %v, and has %v", name, contents, w.warnings, store.Names())
			}
		}
	}
}

type unreadable struct{ *Memory }

func (unreadable) Read(string) ([]byte, error) { return nil, errors.New("permission denied") }

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	store := &Memory{}
	w := open(t, unreadable{store}, "w")
	w.turn("R")
	w.save()
	if w.warnings == nil || store.Names() != nil {
		t.Errorf("warned of %v, and wrote %v", w.warnings, store.Names())
	}
}

func TestTwoWindowsTakingTurnsKeepACopyForEachClash(t *testing.T) {
	store := &Memory{}
	a, b := open(t, store, "a"), open(t, store, "b")
	a.Progress = Progress{"one/one": true}
	b.Progress = Progress{"two/two": true}
	clashes := 0
	for n := range 5 {
		a.turn(strings.Repeat("R ", n+1))
		clashes += len(a.save())
		b.turn(strings.Repeat("U ", n+1))
		clashes += len(b.save())
	}
	kept := keptAside(store)
	if clashes != 9 || len(kept) != 9 || !strings.Contains(strings.Join(kept, ""), "R R R R R") {
		t.Errorf("%d clashes, and %v", clashes, store.Names())
	}
	if last := open(t, store, "c"); len(last.Progress) != 2 || last.play().Timeline.Line.Moves.String() != "U U U U U" {
		t.Errorf("the progress is %v, and the moves %v", last.Progress, last.play().Timeline.Line.Moves)
	}
}

func TestKeysOfALaterReleaseAreKept(t *testing.T) {
	store := storeWith(t, settingsFile, "\ufeff"+`{"version": 2, "future": [1]}`)
	w := open(t, store, "w")
	w.Preferences.Numbers = true
	w.save()
	if data, _ := store.Read(settingsFile); !strings.Contains(string(data), "future") || w.warnings != nil {
		t.Errorf("it has %s, with %v", data, w.warnings)
	}
}

// Whatever a file holds, what is loaded from it can be saved and loaded again without complaint.
func FuzzLoad(f *testing.F) {
	for _, name := range []string{"version-1/settings.json", "version-2/work/play.json", "version-2/work/learn.json"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, contents string) {
		for _, name := range []string{settingsFile, fileOf(PlayScreen), fileOf(LearnScreen)} {
			store := storeWith(t, name, contents)
			w := open(t, store, "w")
			line := w.play().Timeline.Line
			p := player.New(line)
			for move := range line.Moves {
				p.Seek(float64(move))
				p.CurrentStep()
				p.CurrentDescent()
			}
			w.save()
			if again := open(t, store, "again"); again.warnings != nil {
				t.Errorf("as %s, the next run has %v", name, again.warnings)
			}
		}
	})
}
