package app

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

func graphUser(tb testing.TB) *user {
	u := newUser(tb, Config{})
	u.clickWith(scene.Target{Name: "tab", Index: graphTab}, widget.Event{})
	u.send()
	return u
}

func (u *user) graphOf(text string) {
	u.write("/")
	u.enterText(text)
}

func (u *user) graphNode(moves string) scene.Target {
	return scene.Target{Name: graphNodeTarget, Index: u.graph.node(cube.State{}.Apply(mustParse(moves)...))}
}

func (u *user) graphShows(moves string) {
	u.Helper()
	u.wait(1e3)
	if want := (cube.State{}).Apply(mustParse(moves)...); u.graph.player.Frame() != (cube.Frame{State: want}) || u.graph.here() != want {
		u.Fatalf("the cube is not %q", moves)
	}
}

func TestGraphWalk(t *testing.T) {
	u := graphUser(t)
	u.sees("A torus")
	u.atEverySize()
	u.clickWith(u.graphNode("U"), widget.Event{})
	if u.wait(0.2); u.graph.player.Frame().Move != cube.U.Turn(1) {
		t.Error("following an edge does not turn U")
	}
	u.graphShows("U")
	u.clickWith(scene.Target{Name: "edge", Index: 3}, widget.Event{})
	u.graphShows("U D'")
	u.clickWith(u.graphNode("U2 D2"), widget.Event{})
	u.sees("U2 D2: 4 steps from solved")
	u.click("HTM")
	u.sees("U2 D2: 2 steps from solved")
	u.graphShows("U2 D2")
}

func TestGraphSearch(t *testing.T) {
	u := graphUser(t)
	u.press("→", "→")
	u.sees("5 of 16 nodes, 4 still in the queue")
	u.atEverySize()
	u.click("Run")
	for range 25 {
		u.wait(0.5)
	}
	u.sees("4 steps in QTM")
	u.graphShows("U2 D2")
	u.click("HTM")
	u.sees("2 steps in HTM")
	u.graphShows("U2 D2")
	u.clickWith(u.graphNode("D2"), widget.Event{Button: widget.RightButton})
	u.click("Finish")
	u.sees("1 step in HTM")
	u.graphShows("D2")
}

func TestGraphExamples(t *testing.T) {
	u := graphUser(t)
	for _, c := range [][2]string{{"⟨R2, U2⟩", "A ring"}, {"Slices", "768"}, {"⟨R2, U2, F2⟩", "2,592"}, {"⟨R, U⟩", "memory limit of 32 MB"}} {
		u.click(c[0])
		u.sees(c[1])
		u.click("Finish")
		u.atEverySize()
	}
	u.press("Home")
	for range 9 { // out of the first neighbourhood
		u.clickWith(scene.Target{Name: "edge", Index: 0}, widget.Event{})
		u.clickWith(scene.Target{Name: "edge", Index: 2}, widget.Event{})
	}
	u.graphShows("(R U)9")
}

func TestGraphZoomAndPan(t *testing.T) {
	u := graphUser(t)
	node := u.graphNode("U D")
	before := u.find(node).Centre()
	u.moveTo(before)
	u.send(widget.Event{Kind: widget.Scroll, Wheel: -2})
	u.drag(before, before.Add(scene.Pt(30, 0)))
	if moved := u.find(node).Centre().Sub(before); u.graph.zoom <= 1 || moved.Sub(scene.Pt(30, 0)).Len() > 1 {
		t.Errorf("at zoom %v the node under the pointer moved by %v", u.graph.zoom, moved)
	}
	u.graphShows("")
}

func TestGraphAwkwardGenerators(t *testing.T) {
	u := graphUser(t)
	for _, text := range []string{"R, Q", " ", strings.Repeat("R,", 5000)} {
		if u.graphOf(text); !u.graph.field.Faulty || u.graph.Shape != subgroup.Torus {
			t.Errorf("%.10q is not marked, or has replaced the graph", text)
		}
		u.press("Esc")
	}
	for text, order := range map[string]string{"[R, L]": "1", "R2": "2", "R, R'": "4", "(R U)400003": "105", "U2, D": "8", "x, y": "24"} {
		if u.graphOf(text); u.graph.orderText != order {
			t.Errorf("⟨%s⟩ has order %s", text, u.graph.orderText)
		}
		u.press("End", "→", "→", "End")
		u.click("HTM")
		u.click("QTM")
	}
}

func TestGraphQuestion(t *testing.T) {
	u := graphUser(t)
	u.player.Turn(cube.R.Turn(1))
	u.send()
	u.sees("No The cube on the Play screen")
	u.click("question")
	u.write("U D2")
	u.sees("Yes The position typed")
}

func TestGraphCancel(t *testing.T) {
	u := graphUser(t)
	u.slow = true
	u.click("⟨R, U⟩")
	u.press("Esc")
	u.catchUp()
	u.sees("A torus")
}

// BenchmarkGraphPan builds and plans the worst frame: every node of a big graph moves.
func BenchmarkGraphPan(b *testing.B) {
	u := graphUser(b)
	u.click("⟨R2, U2, F2⟩")
	var painter scene.Painter
	for b.Loop() {
		u.graph.pan.X = 0.05 - u.graph.pan.X
		painter.Plan(u.Update(&u.in))
	}
}
