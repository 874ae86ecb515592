package rings_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/rings"
)

func ExampleDot() {
	f2, u := cube.F.Sticker(2), cube.U.Turn(1)
	fmt.Printf("%.2f\n", rings.Dot(f2, u, 0))
	fmt.Printf("%.2f\n", rings.Dot(f2, u, 1))
	fmt.Printf("%.2f\n", rings.Dot(u.To(f2), cube.Move{}, 0))
	// Output:
	// {-0.59 -0.05}
	// {-0.84 0.78}
	// {-0.84 0.78}
}

func ExampleThrough() {
	for _, ring := range rings.Through(cube.F.Sticker(3)) {
		turn := cube.LayerTurn(ring.Axis, ring.Layer, ring.Layer, 1)
		fmt.Printf("%v: centre %.2f, radius %.2f\n", turn, ring.Centre(), ring.Radius())
	}
	// Output:
	// R: centre {0.50 -0.29}, radius 0.86
	// U: centre {0.00 0.58}, radius 0.86
}

func distance(p, q rings.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

func rest(place cube.Sticker) rings.Point { return rings.Dot(place, cube.Move{}, 0) }

func TestEachDotIsOnItsTwoRingsAndOnItsOwnSide(t *testing.T) {
	for place := range cube.NumStickers {
		for _, ring := range rings.Through(place) {
			if d := distance(rest(place), ring.Centre()); math.Abs(d-ring.Radius()) > 1e-9 {
				t.Errorf("%v is %v from the centre of %v", place, d, ring)
			}
		}
		if f := place.Face(); f < cube.D {
			axis, _ := f.Layer()
			own := rings.Ring{Axis: axis}.Centre()
			if distance(rest(f.Sticker(5)), own) > distance(rest((f+3).Sticker(5)), own) {
				t.Errorf("%v is at the farther crossing", f)
			}
		}
	}
}

func TestAQuarterTurnSlidesItsRingThreePlacesClockwise(t *testing.T) {
	for i := range 9 {
		ring := rings.Ring{Axis: cube.Axis(i / 3), Layer: i%3 - 1}
		move := cube.LayerTurn(ring.Axis, ring.Layer, ring.Layer, 1)
		c := ring.Centre()
		var dots []cube.Sticker
		for place := range cube.NumStickers {
			if through := rings.Through(place); slices.Contains(through[:], ring) {
				dots = append(dots, place)
			}
		}
		bearing := func(s cube.Sticker) float64 { return math.Atan2(rest(s).Y-c.Y, rest(s).X-c.X) }
		slices.SortFunc(dots, func(a, b cube.Sticker) int { return int(1e6 * (bearing(b) - bearing(a))) })
		if len(dots) != 12 {
			t.Fatalf("%v has %d dots", move, len(dots))
		}
		for j, place := range dots {
			if move.To(place) != dots[(j+3)%12] {
				t.Errorf("%v sends %v to %v, not three places on", move, place, move.To(place))
			}
			if d := distance(rings.Dot(place, move, 0.37), c); math.Abs(d-ring.Radius()) > 1e-9 {
				t.Errorf("%v takes %v off its ring", move, place)
			}
		}
	}
}

func TestDotsNeverTouchInAFaceTurn(t *testing.T) {
	for face := range cube.B + 1 {
		for step := range 101 {
			var dots []rings.Point
			for place := range cube.NumStickers {
				dot := rings.Dot(place, face.Turn(1), float64(step)/100)
				touches := func(p rings.Point) bool { return distance(p, dot) < 2*rings.DotRadius }
				if slices.ContainsFunc(dots, touches) {
					t.Fatalf("%v at %d%%: %v touches another dot", face, step, place)
				}
				dots = append(dots, dot)
			}
		}
	}
}
