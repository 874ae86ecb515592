package graph

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/widget"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type user struct{ *screentest.Alone }

func open(tb testing.TB) user { return user{screentest.Open(tb, Tab, 1)} }

func (u user) restart() user { return user{u.Restart()} }

func (u user) state() *graphScreen { return u.Screen.(*graphScreen) }

func (u user) drawGraph(generators string) {
	u.Write("/")
	u.Enter(generators)
}

func (u user) measureIn(metric algebra.Metric) {
	u.Helper()
	u.ClickOn(metricID.At(int(metric)))
}

func (u user) node(moves string) scene.Target { return nodeID.At(u.state().walk.node(after(moves))) }

func (u user) aimAt(moves string) {
	u.Helper()
	u.ClickWith(u.node(moves), widget.Event{Button: widget.RightButton})
}

// isAt checks both the cube and the current node.
func (u user) isAt(moves string) {
	u.Helper()
	u.Shows(moves)
	if u.state().walk.here() != after(moves) {
		u.Fatalf("the current node is not %q", moves)
	}
}

func after(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func TestWalk(t *testing.T) {
	u := open(t)
	u.Sees("A torus")
	u.AtEverySize()
	u.ClickOn(u.node("U"))
	u.Wait(0.2)
	if u.Screen.Player().Frame().Move != cube.U.Turn(1) {
		t.Error("following an edge does not turn U")
	}
	u.isAt("U")
	u.ClickOn(edgeID.At(3))
	u.isAt("U D'")
	u.ClickOn(u.node("U2 D2"))
	u.Sees("U2 D2: 4 steps from solved")
	u.measureIn(algebra.HTM)
	u.Sees("U2 D2: 2 steps from solved")
	u.isAt("U2 D2")
	u.Click(homeID)
	u.isAt("")
}

func TestSearch(t *testing.T) {
	u := open(t)
	u.Press("→", "→")
	u.Sees("5 of 16 nodes, 4 still in the queue")
	u.AtEverySize()
	u.Click(runID)
	for range 25 {
		u.Wait(0.5)
	}
	u.Sees("4 steps in QTM")
	u.isAt("U2 D2")
	u.measureIn(algebra.HTM)
	u.Sees("2 steps in HTM")
	u.isAt("U2 D2")
	u.aimAt("D2")
	u.Click(finishID)
	u.Sees("1 step in HTM")
	u.isAt("D2")
	u.Click(clearID)
	u.Sees("Search outwards")
}

func TestExamples(t *testing.T) {
	u := open(t)
	for i, says := range []string{"A torus", "One closed path", "768", "2,592", "memory limit of 32 MB"} {
		u.ClickOn(exampleID.At(i))
		u.Sees(says)
		u.Click(finishID)
		u.AtEverySize()
	}
	u.Press("Home")
	for range 9 { // out of the first neighbourhood
		u.ClickOn(edgeID.At(0))
		u.ClickOn(edgeID.At(2))
	}
	u.isAt("(R U)9")
	u.restart().isAt("(R U)9")
}

func TestZoomAndPan(t *testing.T) {
	u := open(t)
	node, drag := u.node("U D"), scene.Pt(30, 0)
	before := u.Find(node).Centre()
	u.MoveTo(before)
	u.Send(widget.Event{Kind: widget.Scroll, Wheel: -2})
	u.Drag(before, before.Add(drag))
	moved := u.Find(node).Centre().Sub(before)
	if zoom := u.state().viewport.zoom; zoom <= 1 || moved.Sub(drag).Len() > 1 {
		t.Errorf("at zoom %v the node under the pointer moved by %v", zoom, moved)
	}
	u.isAt("")
	want := u.Find(node)
	if got := u.restart().Find(node); got != want {
		t.Errorf("a restart moves the node from %v to %v", want, got)
	}
	u.Click(fitID)
	if got := u.Find(node).Centre(); got.Sub(before).Len() > 1 {
		t.Errorf("Fit leaves the node at %v, not %v", got, before)
	}
}

func TestFaultyGeneratorsLeaveTheGraph(t *testing.T) {
	u := open(t)
	for _, typed := range []string{"R, Q", " ", strings.Repeat("R,", 5000)} {
		u.drawGraph(typed)
		u.Sees("A torus")
		if !u.state().field.Faulty {
			t.Errorf("%.10q is not marked", typed)
		}
		u.Press("Esc")
	}
}

func TestAwkwardGenerators(t *testing.T) {
	for typed, order := range map[string]string{
		"[R, L]": "1", "R2": "2", "R, R'": "4", "(R U)400003": "105", "U2, D": "8", "x, y": "24",
	} {
		u := open(t)
		u.drawGraph(typed)
		u.Press("End", "→", "→", "End")
		u.measureIn(algebra.HTM)
		u.measureIn(algebra.QTM)
		u.Sees("ORDER OF THE GROUP " + order + " ")
		u.Env.Notices.Dismiss()
		u.AtEverySize()
	}
}

func TestQuestion(t *testing.T) {
	u := open(t)
	u.Sees("Yes The cube on the Play screen is solved already")
	line := player.OfMoves(after("R"), nil)
	u.Others[document.PlayScreen] = &document.Play{Timeline: document.Timeline{Line: line}}
	u.Send()
	u.Sees("No The cube on the Play screen")
	u.Click(questionID)
	u.Write("U D2")
	u.Sees("Yes The position typed")
	u.Write(" Q")
	u.Sees("column 6")
}

func TestEscapeCancelsABuild(t *testing.T) {
	u := open(t)
	u.Slow = true
	u.ClickOn(exampleID.At(4))
	u.Press("Esc")
	u.CatchUp()
	u.Sees("A torus")
}

func TestRestart(t *testing.T) {
	u := open(t)
	u.drawGraph("R, L")
	u.measureIn(algebra.HTM)
	u.ClickOn(u.node("R"))
	u.isAt("R")
	u.aimAt("R2 L")
	u.Press("→", "→", "→")
	u.Click(questionID)
	u.Enter("L2")
	u.Click(generatorsID)
	u.Write("F, B")
	before := u.Texts()
	u = u.restart()
	if now := u.Texts(); now != before {
		t.Errorf("it said\n%s\nand now says\n%s", before, now)
	}
	u.Click(finishID)
	u.isAt("R2 L")

	u = u.restart()
	u.Sees("2 steps in HTM")
	u.isAt("R2 L")
}

func TestRestartAfterTheFirstBuildWasCancelled(t *testing.T) {
	u := open(t)
	u.state().walk = nil // as when Esc came before it was ready
	u = u.restart()
	u.Sees("Type generators above")
	u.Click(drawID)
	u.Sees("POSITIONS BY DEPTH, QTM")
}

func TestRestoringPassesOverAPlaceOutsideTheGraph(t *testing.T) {
	u := open(t)
	u.Screen.Restore(&document.Graph{Generators: "R2, U2", Here: document.Position{State: after("F")}})
	u.Send()
	u.Sees("One closed path")
	u.isAt("")
}

func TestRandomInput(t *testing.T) { open(t).Monkey(1, 200) }

// BenchmarkGraphPan builds and plans the worst frame: every node of a big graph moves.
func BenchmarkGraphPan(b *testing.B) {
	u := open(b)
	u.drawGraph("R2, U2, F2")
	pan := &u.state().viewport.pan
	var painter scene.Painter
	for b.Loop() {
		pan.X = 0.05 - pan.X
		painter.Plan(u.Update(&u.Input))
	}
}
