package panel

import (
	"math"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

const stripWidth = 1000

func laidOut(kind player.Kind, stages ...string) *stripLayout {
	var s stripLayout
	s.layOut(timeline(kind, "", stages...), stripWidth, false, false)
	return &s
}

func TestChipsAreAsWideAsFitsWithinLimits(t *testing.T) {
	if few := laidOut(player.Typed, "R U"); few.pitch != widestChip {
		t.Errorf("two moves have the pitch %v", few.pitch)
	}
	if growing := laidOut(player.ByHand, "R U"); growing.pitch != handChip {
		t.Errorf("two moves by hand have the pitch %v", growing.pitch)
	}
	if many := laidOut(player.Typed, "(R U)100"); many.pitch != narrowestChip {
		t.Errorf("200 moves have the pitch %v", many.pitch)
	}
	const between = 2 * stripWidth / (widestChip + narrowestChip)
	some := laidOut(player.Typed, strings.Repeat("R ", between))
	if spare := stripWidth - some.length(); spare < 0 || spare > some.pitch {
		t.Errorf("%d moves leave %v to spare", between, spare)
	}
}

func TestASectionHasRoomForItsMovesAndItsName(t *testing.T) {
	line := player.NewTimeline(player.Solution, cube.State{}, player.StandardColours,
		algebra.Stage{Name: text.New("A name far longer than its one move"), Moves: algebra.MustParse("R")},
		algebra.Stage{},
		algebra.Stage{Moves: algebra.MustParse("U F D")})
	var s stripLayout
	s.layOut(line, stripWidth, false, false)
	for section, needs := range []float64{labelFont.Width(line.Sections[0].Name.String()), s.pitch, 3 * s.pitch} {
		if room := s.starts[section+1] - s.starts[section]; room < needs {
			t.Errorf("section %d has %v, and needs %v", section, room, needs)
		}
	}
	if s.x(1) != s.starts[2] || math.Abs(s.x(3)-s.x(1)-2*s.pitch) > 1e-9 {
		t.Errorf("the last section is at %v, but its moves run from %v to %v", s.starts[2], s.x(1), s.x(3))
	}
}

func TestTheStripKeepsTheCursorInSight(t *testing.T) {
	s := laidOut(player.Typed, "(R U)50", "", "(F D)50")
	for _, move := range []int{0, 30, 99, 100, 199, 120, 1} {
		s.follow(float64(move), 0)
		if x := s.x(move) - s.scroll; x < 0 || x+s.pitch-chipGap > stripWidth {
			t.Errorf("move %d is at %v", move, x)
		}
	}
}

func TestTheStripStaysWhereTheWheelLeavesIt(t *testing.T) {
	s := laidOut(player.Typed, "(R U)100")
	s.follow(0, 0)
	s.follow(0, 10)
	s.follow(0, 0)
	if want := 10 * chipsANotch * s.pitch; s.scroll != want {
		t.Errorf("it has scrolled by %v, want %v", s.scroll, want)
	}
	s.follow(0, 1e6)
	if s.scroll+stripWidth != s.length() {
		t.Errorf("it has scrolled by %v of %v", s.scroll, s.length())
	}
	s.follow(0, -1e6)
	if s.scroll != 0 {
		t.Errorf("scrolled right back, it is at %v", s.scroll)
	}
}
