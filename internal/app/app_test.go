package app

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/solver"
)

func sticker(viewName string, f cube.Face, n int) scene.Target {
	return scene.Target{Name: viewName, Index: int(f.Sticker(n))}
}

func TestClicksTurnInEveryView(t *testing.T) {
	for _, pane := range paneNames {
		u := newUser(t, Config{})
		u.clickWith(sticker(pane.target, cube.R, 1), widget.Event{})
		u.wait(0.1) // the next click lands in mid-turn
		u.clickWith(sticker(pane.target, cube.F, 6), widget.Event{Button: widget.RightButton})
		u.clickWith(sticker(pane.target, cube.U, 5), widget.Event{Shift: true})
		u.shows("R F' U'")
	}
}

func TestEveryButtonAndKeyTurns(t *testing.T) {
	u := newUser(t, Config{})
	u.write("udrlfbmesxyzRX")
	u.click("D2")
	u.click("Wide")
	u.click("r'")
	u.click("More")
	u.click("M")
	u.clickWith(scene.Target{Name: view.RingTarget, Index: view.RingIndex(cube.Y, 0)}, widget.Event{})
	u.shows("U D R L F B M E S x y z R' x' D2 r' M E")
}

func TestDraggingADotTurnsItsRingUnlessEscapeIsPressed(t *testing.T) {
	u := newUser(t, Config{})
	var path []scene.Point
	for step := range 9 {
		p, _ := u.stage.views.rings.Locate(cube.F.Sticker(2), mustParse("M")[0], float64(step)/10)
		path = append(path, p)
	}
	u.drag(path...)
	u.shows("M")
	u.moveTo(path[0])
	u.send(widget.Event{Kind: widget.Press})
	u.moveTo(path[1])
	u.moveTo(path[7])
	if f := u.player.Frame(); f.Move.String() != "M" || f.Progress < 0.69 || f.Progress > 0.71 {
		t.Fatalf("the layer is at %v %v, not under the pointer", f.Move, f.Progress)
	}
	u.press("Esc")
	u.send(widget.Event{Kind: widget.Release})
	u.shows("M")
}

func TestHoverNamesAStickerAndAPinFollowsIt(t *testing.T) {
	u := newUser(t, Config{})
	u.write("r")
	u.wait(1)
	u.point(sticker(view.NetTarget, cube.U, 9))
	u.sees("At U9, home F9")
	u.sees("Corner DFR, rings  F R")
	if look := u.stage.look; look.Hint != cube.U.Turn(1) || look.Marks[cube.D.Sticker(3)] != view.Mate {
		t.Errorf("the hint is %v and the marks are %v", look.Hint, look.Marks)
	}
	u.write("p")
	u.click("Solve")
	u.wait(100)
	u.sees("At F9, home F9")
}

func TestScrambleSolveAndUndoEverything(t *testing.T) {
	for _, name := range solver.Methods() {
		if !slices.ContainsFunc(methods, func(m *method) bool { return m.options.Method == name }) {
			t.Errorf("%s is not in the menu", name)
		}
	}
	for i, method := range methods {
		u := newUser(t, Config{Seed: 7})
		u.click("method")
		u.clickWith(scene.Target{Name: "method item", Index: i}, widget.Event{})
		u.write("x")
		u.click("Scramble")
		u.click("Solve") // while the scramble is still being shown
		line := u.player.Timeline()
		if u.method != method || line.Kind != player.Solution || line.At(0).Solved() {
			t.Fatalf("%s: the timeline has %v", method.Label, line.Moves)
		}
		u.shows("")
		u.sees("Solved in")
		u.click("Reset")
		u.press("Ctrl+Z", "Ctrl+Z")
		if u.player.Position() != line.At(0) {
			t.Fatal("undoing Reset and Solve does not give the scramble")
		}
		u.click("Undo")
		u.shows("x")
		u.press("Ctrl+Y", "Ctrl+Shift+Z")
		u.shows("")
	}
}

func TestInputDuringAScrambleWaitsForIt(t *testing.T) {
	u := newUser(t, Config{})
	u.slow = true
	u.click("Scramble")
	u.write("ru")
	u.click("F'")
	u.catchUp()
	if moves := u.player.Timeline().Moves; len(moves) < 15 || !strings.HasSuffix(moves.String(), " R U F'") {
		t.Errorf("the timeline has %v", moves)
	}
}

func TestAnAnswerForAChangedPositionIsDropped(t *testing.T) {
	u := newUser(t, Config{})
	u.write("ru")
	u.slow = true
	u.click("Solve")
	u.sees("Stop")
	u.write("f")
	u.catchUp()
	u.sees("The cube changed")
	u.shows("R U F")
}

func TestPlaybackAndATurnInTheMiddleOfIt(t *testing.T) {
	u := newUser(t, Config{})
	u.enterText("R U F D L B")
	u.wait(1.5)
	u.write(" ")
	u.wait(10)
	u.sees("Move 2 of 6:  turn the white face (top) clockwise")
	u.sees("(R1 F1 L1 B1)")
	u.press("→", "→")
	u.shows("R U F")
	u.clickWith(scene.Target{Name: chipTarget, Index: 4}, widget.Event{})
	u.shows("R U F D L")
	track := u.find(widget.Named("scrub"))
	u.drag(scene.Pt(track.X+20, track.Centre().Y), track.Centre().Add(scene.Pt(-50, 0)))
	if c := u.player.Cursor(); c < 2.7 || c > 2.9 {
		t.Fatalf("scrubbed to %v", c)
	}
	u.write(" m")
	u.shows("R U F M")
	u.press("Ctrl+Z")
	u.click("Play")
	u.shows("R U F D L B")
}

func TestTheWorkedExamplesPlayToSolved(t *testing.T) {
	for _, example := range [][2]string{
		{"R' B2 D2 B2 D2 U B' L' F L2 B2 F R F' D U R2 F' L F2", "1. DBFUR'L'D\n2. L2F2D2F | L2R2F'R'BR2B'R'B'\n3. L2B2 | U2LU2F2L2F2L'B2LB2L'\n4. R2U2 | R2D2F2U2B2D2F2B2L2B2L2B2"},
		{"U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2", "1. R D U' B2 L2 F\n2. R2 B2 D U' R U2 R L2 U L' U2 L U L\n3. D' F2 U' F2 B2 U2 B2 D' R2 D B2 D'\n4. D2 U2 L2 U2 R2 U2 B2 F2 L2 F2 U2 F2 U2 F2"},
	} {
		u := newUser(t, Config{})
		u.enterText(example[0])
		u.enterText(example[1])
		u.sees("Stage 1")
		u.shows("")
		u.sees("Stage 4")
	}
}

func TestSolveTakesWhatIsTypedAndABadTextChangesNothing(t *testing.T) {
	u := newUser(t, Config{})
	u.click("field")
	u.write("R Q")
	u.click("Solve")
	u.sees("column 3")
	u.shows("")
	u.press("Backspace")
	u.write("U")
	u.click("Solve")
	if line := u.player.Timeline(); line.Kind != player.Solution || line.At(0) != (cube.State{}).Apply(mustParse("R U")...) {
		t.Errorf("the timeline has %v", line.Moves)
	}
}

func TestAMillionMovesScroll(t *testing.T) {
	u := newUser(t, Config{})
	u.enterText("((R U)1000)500")
	u.press("End")
	u.sees("Move 1,000,000 of 1,000,000")
	u.point(scene.Target{Name: chipTarget, Index: 999_999})
	u.send(widget.Event{Kind: widget.Scroll, Wheel: -100})
	u.find(scene.Target{Name: chipTarget, Index: 999_690})
	if n := len(u.scene.Shapes); n > 2000 {
		t.Errorf("the scene has %d shapes", n)
	}
}

func TestViewsCanBeEnlargedAndHidden(t *testing.T) {
	u := newUser(t, Config{})
	dot := sticker(view.NetTarget, cube.F, 5)
	small := u.find(dot).W
	u.clickWith(scene.Target{Name: "enlarge", Index: netPane}, widget.Event{})
	if u.atEverySize(); u.find(dot).W < 2*small {
		t.Error("the net is no larger")
	}
	u.press("Esc")
	u.clickWith(scene.Target{Name: "hide", Index: netPane}, widget.Event{})
	if _, shown := u.scene.Find(dot); shown {
		t.Error("the net is not hidden")
	}
	u.atEverySize()
	if u.click("+ Net"); u.find(dot).W != small {
		t.Error("the net is not back")
	}
}

func TestNothingOverlapsOrIsCutOff(t *testing.T) {
	u := newUser(t, Config{})
	u.atEverySize()
	u.click("Scramble")
	u.click("Solve")
	for range 6 {
		u.wait(4.4)
		u.atEverySize()
	}
	for _, moves := range []string{"x2", "r'", "M2"} {
		u.enterText(moves)
		u.wait(0.5)
		u.atEverySize()
	}
	u.wait(100)
	for _, popup := range []string{"method", "?"} {
		u.click(popup)
		u.atEverySize()
		u.press("Esc")
	}
}

func TestTheAppSleepsAtRest(t *testing.T) {
	u := newUser(t, Config{})
	u.write("r/")
	if _, due := u.NextUpdate(); !due {
		t.Error("asleep in mid-turn")
	}
	u.wait(10)
	if at, due := u.NextUpdate(); due {
		t.Errorf("at rest, it asks to wake at %v", at)
	}
}

func TestTheManualListsEveryControl(t *testing.T) {
	manual, err := os.ReadFile("../../docs/controls.md")
	if err != nil {
		t.Fatal(err)
	}
	more, err := os.ReadFile("../../docs/my-cube.md")
	if err != nil {
		t.Fatal(err)
	}
	manual = append(manual, more...)
	u := newUser(t, Config{})
	chapters := slices.Concat(playControls(u.App), myCubeControls(u.App))
	u.my.guide = newGuide(u.player.Timeline())
	for _, chapter := range append(chapters, myCubeControls(u.App)...) {
		for _, b := range chapter.bindings {
			for _, key := range b.keys {
				if b.action != nil && !strings.Contains(string(manual), "`"+key+"`") {
					t.Errorf("docs/controls.md lacks `%s`", key)
				}
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"scene", "scene+plan"} {
		b.Run(name, func(b *testing.B) {
			u := newUser(b, Config{})
			u.enterText("(R U2 D' B D')10000")
			var painter scene.Painter
			b.ReportAllocs()
			for b.Loop() {
				u.in.Now = u.in.Now.Add(time.Second / 60)
				if sc := u.Update(&u.in); name != "scene" {
					painter.Plan(sc)
				}
			}
		})
	}
}
