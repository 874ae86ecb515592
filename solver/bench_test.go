package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/solve/algorithms"
)

// BenchmarkSolve solves the thousand positions once an iteration. The slowest
// is judged by its best time over the iterations, which leaves out the
// scheduler's share: every solve of one position does the same work.
func BenchmarkSolve(b *testing.B) {
	states := random1000(b)
	for _, method := range []Method{TwoPhase, Thistlethwaite, Thistlethwaite1981} {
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
					total += len(solution.Moves)
					longest = max(longest, len(solution.Moves))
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

func prepare(b *testing.B, method Method) {
	b.Helper()
	if givenCache != "" {
		b.Setenv("RINGCUBE_CACHE", givenCache)
	}
	if err := Prepare(b.Context(), Options{Method: method}); err != nil {
		b.Fatal(err)
	}
	mustSolve(b, read(b, superflip+" R U"), Options{MaxLength: 24}) // for the small tables
}

// each solves all the positions once an iteration, and returns the means.
func each(b *testing.B, states []cube.State, options Options) (seconds, moves float64) {
	b.Helper()
	for b.Loop() {
		for _, s := range states {
			solution, err := Solve(b.Context(), s, options)
			if err != nil {
				b.Fatal(err)
			}
			moves += float64(len(solution.Moves))
		}
	}
	solves := float64(b.N * len(states))
	return b.Elapsed().Seconds() / solves, moves / solves
}

func BenchmarkTwoPhase(b *testing.B) {
	prepare(b, TwoPhase)
	run := func(name string, options Options) {
		b.Run(name, func(b *testing.B) {
			seconds, moves := each(b, random1000(b), options)
			b.ReportMetric(seconds*1000, "ms/solve")
			b.ReportMetric(moves, "moves/solve")
		})
	}
	run("20moves", Options{MaxLength: 20})
	run("10ms", Options{Time: 10 * time.Millisecond})
	run("100ms", Options{Time: 100 * time.Millisecond})
}

func BenchmarkOptimal(b *testing.B) {
	prepare(b, TwoPhase)
	prepare(b, Optimal)
	for length := 14; length <= 16; length++ {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			var states []cube.State
			for _, k := range knowns(b, shortFile, length, length) {
				states = append(states, k.State)
			}
			seconds, _ := each(b, states, Options{Method: Optimal, Threads: 1})
			b.ReportMetric(seconds, "s/solve")
		})
	}
}

// symmetricPatterns take from 13 to 16 moves.
var symmetricPatterns = []string{
	"F L F U' R U F2 L2 U' L' B D' B' L2 U", "L U B' U' R L' B R' F B' D R D' F'",
	"F2 R' B' U R' L F' L F' B D' R B L2", "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2",
	"R D L F' R L' D R' U D' B U' R' D'", "R D R F R' F' B D R' U' B' U D2",
	"U2 D' L2 D B U B' R' L2 U2 F U' F R", "F D F' D2 L' B' U L D R U L' F' U L U2",
	"L' B' D U R U' R' D2 R2 D L D' L' R' F U", "U F R2 F' D' R U B2 U2 F' R2 F D B2 R B'",
}

func BenchmarkOptimalPatterns(b *testing.B) {
	prepare(b, TwoPhase)
	prepare(b, Optimal)
	sets := map[string][]cube.State{}
	for _, moves := range symmetricPatterns {
		sets["symmetric"] = append(sets["symmetric"], read(b, moves))
	}
	for _, e := range algorithms.PLL.Entries() {
		sets["PLL"] = append(sets["PLL"], e.Case())
	}
	for name, states := range sets {
		b.Run(name, func(b *testing.B) {
			seconds, _ := each(b, states, Options{Method: Optimal, Threads: 1})
			b.ReportMetric(seconds, "s/solve")
		})
	}
}

// BenchmarkCancel cancels long work at many moments, and reports the longest wait for it to return.
func BenchmarkCancel(b *testing.B) {
	s := read(b, superflip)
	run := func(name string, work func(context.Context) error) {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				for delay := time.Millisecond; delay < 3*time.Second; delay *= 2 {
					deadline := time.Now().Add(delay)
					ctx, cancel := context.WithDeadline(b.Context(), deadline)
					err := work(ctx)
					worst = max(worst, time.Since(deadline))
					cancel()
					if !errors.Is(err, context.DeadlineExceeded) {
						b.Fatalf("after %v: %v", delay, err)
					}
				}
			}
			b.ReportMetric(worst.Seconds()*1000, "ms-worst")
		})
	}
	search := func(options Options) func(context.Context) error {
		return func(ctx context.Context) error {
			_, err := Solve(ctx, s, options)
			return err
		}
	}
	run("twophase", search(Options{Time: time.Hour}))
	run("optimal", search(Options{Method: Optimal, NoBuild: true}))
	run("build", func(ctx context.Context) error { return Prepare(ctx, Options{Method: Optimal, Metric: QTM}) })
}
