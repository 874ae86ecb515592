package count

import (
	"testing"

	"ringcube/internal/document"
	"ringcube/internal/platform"
	"ringcube/internal/screen/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

func TestThePocketCubeIsCountedToItsEndAndAFarthestPositionSolved(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	u.Platform.Count = platform.CountHere
	for metric, says := range []string{"more than 11 steps", "more than 14 steps"} {
		u.ClickOn(metricID.At(metric))
		u.Click(countID)
		u.Wait(5)
		u.Sees("3,674,160 of 3,674,160")
		u.Sees(says)
		u.Sees("A FARTHEST POSITION")
		u.AtEverySize()
		u.Write(" ")
		u.Shows("")
		u.Sees("0 STEPS FROM HOME")
	}
}

func TestEveryExampleFits(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	for i := range examples {
		u.ClickOn(exampleID.At(i))
		u.Wait(5)
		u.AtEverySize()
	}
	u.Restart().Sees("43,252,003,274,489,856,000")
}

func TestHalfTurnsAreNotCalledQuarterTurns(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	u.Screen.Restore(&document.Count{Generators: "R2, U", Quarters: true})
	u.Wait(5)
	u.Sees("BY DEPTH, single steps")
	u.DoesNotSee("QTM")
}

func TestAFaultIsNamed(t *testing.T) {
	u := screentest.Open(t, Tab, 1)
	u.Screen.Restore(&document.Count{Generators: "R", Only: "middles"})
	u.Wait(1)
	u.Sees(`The pieces: "middles" is neither`)
}

func TestRandomInput(t *testing.T) { screentest.Open(t, Tab, 1).Monkey(1, 400) }
