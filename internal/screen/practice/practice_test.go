package practice

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/study/practice"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type user struct{ *screentest.Alone }

func (u user) screen() *practiceScreen { return u.Screen.(*practiceScreen) }

func open(t *testing.T, set string) user {
	u := user{screentest.Open(t, Tab, 1)}
	u.Click(setID)
	u.ClickOn(setItemID.At(slices.Index(practice.Sets, practice.Find(set))))
	return u
}

func (u user) make(moves cube.Moves) {
	for _, m := range moves {
		u.screen().views.Turn(m)
	}
	u.Wait(60)
}

func TestEachSetCanBeSolvedOnTheScreen(t *testing.T) {
	for _, set := range practice.Sets {
		u := open(t, set.ID)
		dealt := u.screen().dealt
		u.AtEverySize()
		u.DoesNotSee(dealt.Name.String())
		u.Shows(dealt.scramble.String())
		u.make(algebra.MustParse("y y'"))
		u.DoesNotSee("Solved")
		u.make(algebra.MovesOf(dealt.Answer))
		u.Sees("Solved")
		u.Sees("1 known")
		u.AtEverySize()
		u.Click(nextID)
		if u.screen().dealt.Case == dealt.Case {
			t.Errorf("%s comes twice running", dealt.ID)
		}
	}
}

func TestACaseSolvedInTheHandIsGradedByTheUser(t *testing.T) {
	u := open(t, "OLL")
	missed := u.screen().dealt.Case
	u.Click(revealID)
	u.Sees(missed.Name.String())
	u.AtEverySize()
	u.Write(" ")
	u.Wait(60)
	u.DoesNotSee("Solved") // it was only watched
	u.Click(missedID)
	u.Sees("1 to come back")
	for range 3 {
		u.Press("Enter")
		u.Write("k")
	}
	if u.screen().dealt.Case != missed {
		t.Errorf("%s has not come back after three others", missed.ID)
	}
}

func TestTheCaseTheAttemptAndTheRecordsOutliveARestart(t *testing.T) {
	u := open(t, "top-cross")
	u.Click(revealID)
	u = user{u.Restart()}
	u.Click(knewID)
	scramble := u.screen().dealt.scramble.String()
	u.Write("d")
	u = user{u.Restart()}
	u.Sees("1 known")
	u.Shows(scramble + " D")
}

func TestACaseThatNoLongerFitsIsDealtAfresh(t *testing.T) {
	u := open(t, "PLL")
	u.Screen.Restore(&document.Practice{Set: "PLL", Case: "PLL T", Scramble: document.Moves(algebra.MustParse("R"))})
	u.Send()
	if dealt := u.screen().dealt; dealt == nil || len(dealt.scramble) == 1 {
		t.Errorf("dealt %+v", dealt)
	}
}

func TestRandomInput(t *testing.T) {
	for seed := range uint64(2) {
		screentest.Open(t, Tab, seed).Monkey(seed, 300)
	}
}
