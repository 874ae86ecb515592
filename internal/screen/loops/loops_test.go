package loops

import (
	"testing"

	"ringcube/internal/screen/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

func openOn(t *testing.T, permutation string) *screentest.Alone {
	u := screentest.Open(t, Tab, 1)
	u.Write("/")
	u.Enter(permutation)
	u.Wait(10)
	return u
}

func TestAnyPermutationInEveryMode(t *testing.T) {
	for permutation, says := range map[string]string{
		"(1 2)(3 4 5)":                     "all together after 6",
		"R U":                              "all together after 105",
		"UFR+":                             "No turns can make this",
		"(U1 F2)":                          "apart",
		"()":                               "Nothing moves",
		"x":                                "all together after 4",
		"F2 U' L B D R2 U F' L2 D B' R U2": "which is the order",
	} {
		u := openOn(t, permutation)
		u.Sees(says)
		for _, keys := range []string{"", "p", "2", "3"} {
			u.Write(keys)
			u.Wait(10)
			u.AtEverySize()
			u.Restart()
		}
	}
}

func TestTheSumsFollowTheRepeats(t *testing.T) {
	u := openOn(t, "UFR+")
	u.Write("p")
	for _, says := range []string{"1 not a multiple of 3", "2 not a multiple of 3", "0 a multiple of 3"} {
		u.Click(againID)
		u.Wait(5)
		u.Sees(says[2:] + " " + says[:1])
	}
}

func TestCardsAreSwappedByHand(t *testing.T) {
	u := openOn(t, "()")
	for _, place := range []int{0, 1, 1, 2} {
		u.ClickOn(cardID.At(place))
	}
	u.Restart().Sees("(1 3 2)")
}

func TestOneIsFollowedThroughAProduct(t *testing.T) {
	u := openOn(t, "(1 2)")
	u.Write("2")
	u.Sees("and then B = (2 3)")
	u.Write("/")
	u.Enter("R")
	u.Sees("or two of plain numbers")
	u.Click(exampleID)
	u.Wait(10)
	u.Sees("AB = (1 3 2)")
	u.ClickOn(strandID.At(2))
	u.Sees("A takes 3 to 3, and B takes 3 to 2. So AB takes 3 to 2.")
}

func TestAFaultIsPlaced(t *testing.T) {
	u := openOn(t, "(1 2)(3 3)")
	u.Sees("column 9")
	u.AtEverySize()
}

func TestRandomInput(t *testing.T) { screentest.Open(t, Tab, 1).Monkey(1, 1000) }
