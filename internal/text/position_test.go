package text

import "testing"

func TestPosition(t *testing.T) {
	for before, want := range map[string][2]int{
		"":           {1, 1},
		"R U′ ":      {1, 6},
		"R\nU":       {2, 2},
		"R\r\nU\rF ": {3, 3},
		"R\n\r":      {3, 1},
	} {
		line, column := Position(before+"Q", len(before))
		if [2]int{line, column} != want {
			t.Errorf("after %q: line %d, column %d; want %v", before, line, column, want)
		}
	}
}
