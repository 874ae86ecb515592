package solver

import (
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"
)

// BenchmarkSolve solves the thousand positions once an iteration. The slowest
// is judged by its best time over the iterations, which leaves out the
// scheduler's share: every solve of one position does the same work.
func BenchmarkSolve(b *testing.B) {
	states := random1000(b)
	for _, method := range Methods() {
		b.Run(string(method), func(b *testing.B) {
			times := slices.Repeat([]time.Duration{math.MaxInt64}, len(states))
			total, longest := 0, 0
			if _, err := Solve(b.Context(), states[0], Options{Method: method}); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				for i, s := range states {
					start := time.Now()
					solution, err := Solve(b.Context(), s, Options{Method: method})
					if err != nil {
						b.Fatal(err)
					}
					times[i] = min(times[i], time.Since(start))
					total, longest = total+len(solution.Moves), max(longest, len(solution.Moves))
				}
			}
			solves := float64(b.N * len(states))
			b.ReportMetric(b.Elapsed().Seconds()*1000/solves, "ms/solve")
			b.ReportMetric(slices.Max(times).Seconds()*1000, "ms-slowest")
			b.ReportMetric(float64(total)/solves, "moves/solve")
			b.ReportMetric(float64(longest), "moves-longest")
		})
	}
}

// BenchmarkFirstSolve times a fresh process that solves one random position,
// from its start to its exit.
func BenchmarkFirstSolve(b *testing.B) {
	for b.Loop() {
		out, err := exec.CommandContext(b.Context(), os.Args[0], "-test.run=^ExampleScramble$").CombinedOutput()
		if err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
}
