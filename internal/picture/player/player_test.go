package player

import (
	"math"
	"math/rand/v2"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func timeline(t *testing.T, text string) *Timeline {
	t.Helper()
	moves, err := cube.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return NewTimeline(Typed, cube.State{}, StandardColours, algebra.Stage{Moves: moves})
}

func TestPlaybackKeepsTimeAtAnyFrameRate(t *testing.T) {
	for _, frames := range []int{1, 7, 300} {
		p := New(timeline(t, "R U F D L B"))
		p.Pace = 2
		p.Play()
		for range frames {
			p.Advance(5 / float64(frames))
		}
		if f := p.Frame(); f.Move.String() != "F" || math.Abs(f.Progress-0.5) > 1e-9 {
			t.Errorf("after 5 s in %d frames: %v at %v", frames, f.Move, f.Progress)
		}
	}
}

func TestPauseHoldsInMidTurnAndStepsGoToWholeMoves(t *testing.T) {
	p := New(timeline(t, "R U F D"))
	p.Play()
	p.Advance(1.25)
	p.Pause()
	for _, test := range []struct {
		steps []int
		want  float64
	}{{nil, 1.25}, {[]int{-1}, 1}, {[]int{1, 1}, 3}, {[]int{1, 1, 1}, 4}, {[]int{-1, -1, 1}, 3}} {
		for _, by := range test.steps {
			p.Step(by)
		}
		p.Advance(60)
		if p.Cursor() != test.want {
			t.Fatalf("after steps %v the cursor is %v, want %v", test.steps, p.Cursor(), test.want)
		}
	}
}

func TestABurstOfTurnsIsShownInOrderAndSoon(t *testing.T) {
	p := New(timeline(t, ""))
	burst := timeline(t, "(R U F')10").Moves
	for _, m := range burst {
		p.Turn(m)
	}
	var shown cube.Moves
	var last cube.Frame
	elapsed := 0.0
	for ; p.Moving(); elapsed += 0.001 {
		if f := p.Frame(); f.Move != last.Move {
			shown, last = append(shown, f.Move), f
		}
		p.Advance(0.001)
	}
	if shown.String() != burst.String() || elapsed > 1.5 {
		t.Errorf("showed %v in %.2f s", shown, elapsed)
	}
}

func TestADragSnapsToTheNearestSensibleMove(t *testing.T) {
	made := map[float64]string{0.1: "", 0.4: "R", 1.4: "R", 1.6: "R2", 2.7: "R'", -0.8: "R'", 3.9: "", 4.8: "R"}
	for angle, want := range made {
		p := New(timeline(t, ""))
		p.Hold(cube.R.Turn(1), angle)
		held := p.Frame().Angle()
		p.Release(true)
		got := p.Timeline().Moves.String()
		if got != want || math.Abs(math.Remainder(held-angle, 4)) > 1e-9 || p.Frame().Angle() != held {
			t.Errorf("a drag to %v shows %v, then %v, and makes %q; want %q", angle, held, p.Frame().Angle(), got, want)
		}
	}
}

// The model is a plain list of copies of every timeline and its cursor.
func TestRandomUseAgreesWithAPlainModel(t *testing.T) {
	type entry struct {
		moves  string
		cursor int
	}
	rng := rand.New(rand.NewPCG(1, 2))
	long := timeline(t, "(R U2 D' B D')40")
	p := New(timeline(t, ""))
	history, at := []entry{{}}, 0
	for range 5000 {
		history[at].cursor = p.Stop()
		switch n := rng.IntN(20); {
		case n < 6:
			m := cube.Face(rng.IntN(6)).Turn(1)
			kept := timeline(t, history[at].moves).Moves[:history[at].cursor]
			kept = append(kept, m)
			history = append(history[:at+1], entry{kept.String(), len(kept)})
			at++
			p.Turn(m)
		case n < 7:
			history = append(history[:at+1], entry{long.Moves.String(), 0})
			at++
			p.Load(long)
		case n < 11:
			at = max(at-1, 0)
			p.Undo()
		case n < 13:
			at = min(at+1, len(history)-1)
			p.Redo()
		default:
			seek := func() { p.Seek(rng.Float64() * 220) }
			[]func(){p.Play, p.Pause, p.Rush, func() { p.Step(-1) }, seek}[rng.IntN(5)]()
			p.Advance(rng.Float64())
			history[at].cursor = p.Stop()
		}
		want := history[at]
		if p.Timeline().Moves.String() != want.moves || p.Stop() != want.cursor {
			t.Fatalf("have %v at %d, want %v", p.Timeline().Moves, p.Stop(), want)
		}
		if p.Position() != (cube.State{}).Apply(p.Timeline().Moves[:want.cursor]...) {
			t.Fatalf("the position is not that of %v", want)
		}
		// Each leg must start where the one before ends, and the last end at the cursor.
		for i, l := range p.lag {
			next := p.line.At(int(p.cursor))
			if i+1 < len(p.lag) {
				next = p.lag[i+1].state.Apply(p.lag[i+1].move.Times(int(p.lag[i+1].from)))
			} else if p.cursor != p.goal || p.cursor != math.Floor(p.cursor) {
				continue
			}
			if l.state.Apply(l.move.Times(int(l.to))) != next {
				t.Fatalf("the picture jumps after leg %d of %d", i, len(p.lag))
			}
		}
	}
}
