package generators

import (
	"fmt"
	"testing"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
)

const faces = "U,R,F,D,L,B"

func spaceOf(tb testing.TB, list, only string) ([]subgroup.Generator, pattern.Goal, *subgroup.Space) {
	gens, err := Parse(list)
	goal, errOnly := pattern.ParseOnly(only)
	if err != nil || errOnly != nil {
		tb.Fatal(err, errOnly)
	}
	return gens, goal, subgroup.NewSpace(gens, PartOf(goal))
}

// The counts are published, but for the last two sizes, which are products of Thistlethwaite's cosets.
func TestCountsOfOnlySomePieces(t *testing.T) {
	for _, c := range []struct {
		list, only string
		depth      int
		want       string
	}{
		{"R,U,F", "corners", -1, "3674160 [1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644]"},
		{faces, "corners", 4, "88179840 [1 18 243 2874 28000]"},
		{faces, "cross", -1, "190080 [1 15 158 1394 9809 46381 97254 34966 102]"},
		{faces, "eo", -1, "2048 [1 2 25 202 620 900 285 13]"},
		{"U", "cross", -1, "1 [1]"},
		{faces, "dr", 0, fmt.Sprint(2048*1082565, " [1]")},
		{faces, "htr", 0, fmt.Sprint(2048*1082565*29400, " [1]")},
	} {
		gens, goal, space := spaceOf(t, c.list, c.only)
		census, err := space.Count(t.Context(), algebra.HTM, subgroup.Limits{Depth: c.depth, Memory: 64 << 20}, nil)
		if got := fmt.Sprint(space.Size(), census.Depths); got != c.want || err != nil {
			t.Errorf("%s under %s: %s, %v", c.only, c.list, got, err)
		}
		if !census.Complete {
			continue
		}
		// If no position is further than the last depth, and this one is so far, no prefix of the way is home.
		way := subgroup.MovesOf(gens, census.WayHome)
		farthest := algebra.Effect(way...).Inverse()
		if len(way) != len(census.Depths)-1 || len(way) > 0 && goal.MetBy(farthest) {
			t.Errorf("%s: the way home is %v", c.only, way)
		}
	}
}

func TestStepsGoByAMetricsNameOnlyIfItCountsThem(t *testing.T) {
	for list, want := range map[string]string{"R, U": "HTM QTM", "R2, U": "HTM single steps",
		"R U": "any power single steps"} {
		gens, _ := Parse(list)
		if got := MetricName(gens, algebra.HTM) + " " + MetricName(gens, algebra.QTM); got != want {
			t.Errorf("%s: %s", list, got)
		}
	}
}

func BenchmarkPocketCube(b *testing.B) {
	for b.Loop() {
		_, _, space := spaceOf(b, "R,U,F", "corners")
		if _, err := space.Count(b.Context(), algebra.HTM, subgroup.Limits{Depth: -1, Memory: 32 << 20},
			nil); err != nil {
			b.Fatal(err)
		}
	}
}
