package practice

import (
	"math/rand/v2"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
	"ringcube/internal/solve/solvetest"
)

func TestMain(m *testing.M) { solvetest.Main(m) }

func TestEveryCaseIsDealtFromEverySideAndAnswered(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	identifiers := map[string]bool{}
	for _, set := range Sets {
		for _, c := range set.Cases {
			if identifiers[c.ID] {
				t.Errorf("two cases are %s", c.ID)
			}
			identifiers[c.ID] = true
			dealt := map[cube.State]bool{}
			for range 12 {
				s := c.Deal(rng)
				dealt[s] = true
				task, ok := c.TaskFor(s)
				if !ok || s != s.Recentred() || task.DoneBy(s) ||
					!task.DoneBy(s.Apply(algebra.MovesOf(task.Answer)...)) {
					t.Fatalf("%s: %v has the answer %v", c.ID, s, task.Answer)
				}
			}
			if len(dealt) < 2 {
				t.Errorf("%s is always the same cube", c.ID)
			}
		}
	}
}

func TestACubeOfAnotherCaseHasNoTask(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, set := range Sets {
		if task, ok := set.Cases[0].TaskFor(set.Cases[len(set.Cases)-1].Deal(rng)); ok {
			t.Errorf("the last of %s is answered by %v", set.ID, task.Answer)
		}
	}
}

func TestAScrambleIsNotTheAnswerBackwards(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, c := range append(Find("PLL").Cases[:21:21], Find("top-colour").Cases...) {
		s := c.Deal(rng)
		task, _ := c.TaskFor(s)
		answer := algebra.MovesOf(task.Answer)
		scramble, err := Scramble(t.Context(), rng, solve.Solve, s, answer)
		if err != nil || algebra.Effect(scramble...) != s {
			t.Fatalf("%s: %v does not lead to %v: %v", c.ID, scramble, s, err)
		}
		// Were it the answer backwards, the two would cancel.
		both := algebra.Simplify(append(scramble, answer...))
		if len(scramble) <= telltaleLength || len(both) <= len(scramble)+len(answer)-2*telltaleRun {
			t.Errorf("%s: %v gives away %v", c.ID, scramble, answer)
		}
	}
}

func TestEvenOneTurnGetsALongScramble(t *testing.T) {
	answer := algebra.MustParse("U'")
	s := algebra.Effect(answer.Inverse()...)
	scramble, err := Scramble(t.Context(), rand.New(rand.NewPCG(5, 5)), solve.Solve, s, answer)
	if err != nil || len(scramble) <= telltaleLength || algebra.Effect(scramble...) != s {
		t.Errorf("got %v, %v", scramble, err)
	}
}

func TestAnyRecordsGiveACase(t *testing.T) {
	set := Sets[0]
	for _, streak := range []int{-2000, 0, 2000} {
		records := Records{}
		for _, c := range set.Cases {
			records[c.ID] = Record{Streak: streak, Since: -1}
		}
		if set.Next(rand.New(rand.NewPCG(6, 6)), records, set.Cases[0]) == nil {
			t.Errorf("none for streaks of %d", streak)
		}
	}
}

func TestAMissedCaseComesBackSooner(t *testing.T) {
	const tries = 2000
	for _, set := range Sets {
		rng := rand.New(rand.NewPCG(4, 4))
		hard := set.Cases[1]
		var records Records
		var last *Case
		seen := map[*Case]int{}
		for range tries {
			next := set.Next(rng, records, last)
			if next == last {
				t.Fatalf("%s comes twice running", next.ID)
			}
			if record, tried := records[hard.ID]; tried && (next == hard) != (record.Since == set.wait()) {
				t.Fatalf("%s: %s comes with %+v", set.ID, next.ID, record)
			}
			seen[next]++
			records = set.After(records, next, next != hard)
			last = next
		}
		for _, c := range set.Cases {
			if seen[c] == 0 || c != hard && seen[c] >= seen[hard] {
				t.Errorf("%s came %d times, and the missed case %d", c.ID, seen[c], seen[hard])
			}
		}
		if known, missed := set.Tally(records); known != len(set.Cases)-1 || missed != 1 {
			t.Errorf("%s: %d known and %d missed", set.ID, known, missed)
		}
	}
}
