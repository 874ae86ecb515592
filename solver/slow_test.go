//go:build slow

package solver

import (
	"os"
	"testing"
	"time"
)

// published may not be copied into the project, because of its licence.
func published(t *testing.T, least, most int) []known {
	t.Helper()
	const path = "../../shared/data/optimal.tsv"
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the published lengths are kept beside the repository, for their licence: %v", err)
	}
	return knowns(t, path, least, most)
}

func proveAll(t *testing.T, all []known) {
	t.Helper()
	for _, method := range []Method{TwoPhase, Optimal} {
		if err := Prepare(t.Context(), Options{Method: method}); err != nil {
			t.Fatal(err)
		}
	}
	for _, k := range all {
		began := time.Now()
		wantShortest(t, k, Options{Method: Optimal})
		t.Logf("%v: %d moves in %v", k.State, k.length, time.Since(began))
	}
}

func TestSlowShortLengths(t *testing.T) { proveAll(t, knowns(t, shortFile, 0, 20)) }

func TestSlowPublishedLengths(t *testing.T) { proveAll(t, published(t, 0, 17)) }

func TestSlowDistance20(t *testing.T) {
	all := published(t, 20, 20)
	if err := Prepare(t.Context(), Options{}); err != nil || len(all) != 12 {
		t.Fatalf("%d positions, %v", len(all), err)
	}
	for _, k := range all {
		began := time.Now()
		length := len(mustSolve(t, k.State, Options{}).Moves)
		t.Logf("%v: %d moves in %v", k.State, length, time.Since(began))
		if length != 20 {
			t.Errorf("%v: %d moves", k.State, length)
		}
	}
}

func TestSlowHumanMethodsSolve10000Cubes(t *testing.T) { followRandom(t, 10000) }
