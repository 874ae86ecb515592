package panel

import (
	"testing"

	"ringcube/internal/picture/player"
	"ringcube/internal/ui/widget"
)

func TestEachPaceHasAStop(t *testing.T) {
	for stop, pace := range Paces {
		if got := PaceStop(pace); got != stop {
			t.Errorf("%v is at stop %d, want %d", pace, got, stop)
		}
	}
	for pace, want := range map[float64]float64{
		player.DefaultPace: player.DefaultPace, 0.9: 0.7, 2 * player.Slowest: player.Slowest, 0: player.Fastest,
	} {
		if got := Paces[PaceStop(pace)]; got != want {
			t.Errorf("%v is at the stop for %v, want %v", pace, got, want)
		}
	}
}

func TestTheArrowsGoFromStopToStopAndNoFurther(t *testing.T) {
	p := player.New(timeline(player.ByHand, ""))
	keys := []widget.Chapter{PlaybackKeys(p)}
	for _, test := range []struct {
		key        widget.Key
		from, want float64
	}{
		{widget.Up, 1, 0.7},
		{widget.Down, 1, 1.5},
		{widget.Down, 0.9, 1},
		{widget.Up, player.Fastest, player.Fastest},
		{widget.Down, player.Slowest, player.Slowest},
	} {
		p.Pace = test.from
		widget.Dispatch(keys, widget.Event{Kind: widget.KeyDown, Key: test.key})
		if p.Pace != test.want {
			t.Errorf("%s from %v gives %v, want %v", test.key, test.from, p.Pace, test.want)
		}
	}
}
