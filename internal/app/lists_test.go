package app

import (
	"os"
	"testing"

	"ringcube/internal/ui/panel"
)

func brought(t *testing.T, name string) string {
	data, err := os.ReadFile("../../testdata/brought/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestADroppedListOffersItsPositions(t *testing.T) {
	for name, second := range map[string]string{
		"cstimer-csv.csv":          "B2 U2 L2 U R2 F2 B' L U R L2 U2",
		"cstimer-json.txt":         "F B D' R2 F R D' B D' B' L2 U",
		"tnoodle-json.json":        "F2 R2 L2 D' B' D2 B' D2 B D2 F D'",
		"extra-scramble-label.txt": "B' L2 D L2 B D' B U2 D'",
	} {
		u := openWindow(t, Launch{})
		u.Enter("R U")
		u.dropFile(brought(t, name))
		u.Sees("Choose one of")
		u.ClickOn(panel.ChoiceID.At(1))
		u.shows(second)
	}
}

func TestAPastedTimeListIsOfferedToo(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Enter(brought(t, "cstimer-time-list.txt"))
	u.Sees("Choose one of 3")
	u.Sees("20.23")
	u.Press("↓", "Enter")
	u.shows("F2 D' R D L F R2 F2 B2 L2 F D2")
}

func TestLinesOfMovesCanBeTakenAsOneSequence(t *testing.T) {
	u := openWindow(t, Launch{})
	u.dropFile("R U\nF D")
	u.Click(panel.AllAsOneID)
	u.shows("R U F D")
	u.Enter("L\nB")
	u.shows("R U F D L B")
}

func TestOneCubeOnManyLinesNeedsNoChoice(t *testing.T) {
	u := openWindow(t, Launch{})
	u.dropFile(brought(t, "one-cube-on-many-lines.txt"))
	if got := u.playTimeline().End().String(); got != "LDDUUFDDRDLFDRULLRRBFFFRBBFRRUUDUBDUBFBBLRDRULLUBBLFFL" {
		t.Error(got)
	}
}

func TestCyclesThatTearAPieceAreRefusedInTheField(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Enter("(U1 U3 U9 U7)")
	u.Sees("apart")
	u.shows("")
}
