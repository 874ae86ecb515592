package solver

import (
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// meanLimits is the most that each human method may average.
var meanLimits = []struct {
	method Method
	length float64
}{{Beginner, 160}, {CFOP, 62}, {Roux, 55}, {EdgesFirst, 120}, {CornersFirst, 120}, {Heise, 50}}

// BenchmarkMethods wants -benchtime 1x and no tests, or the tables are built already.
func BenchmarkMethods(b *testing.B) {
	states := random1000(b)
	for _, m := range meanLimits {
		b.Run(string(m.method), func(b *testing.B) {
			timed := func(s cube.State) (int, time.Duration) {
				start := time.Now()
				got, err := Solve(b.Context(), s, Options{Method: m.method})
				if err != nil {
					b.Fatal(err)
				}
				return algebra.STM.Length(got.Moves), time.Since(start)
			}
			_, startUp := timed(cube.State{})
			var moves int
			var total, worst time.Duration
			for range b.N {
				for _, s := range states {
					n, took := timed(s)
					moves += n
					total += took
					worst = max(worst, took)
				}
			}
			cubes := float64(b.N * len(states))
			b.ReportMetric(float64(moves)/cubes, "moves")
			b.ReportMetric(total.Seconds()*1000/cubes, "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
			b.ReportMetric(startUp.Seconds()*1000, "start-ms")
		})
	}
}
