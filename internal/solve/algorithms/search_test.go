package algorithms

import (
	"slices"
	"testing"
)

func TestSearchKnowsWhatCubersType(t *testing.T) {
	for query, want := range map[string]string{
		"antisune": "OLL 26", "anti sune": "OLL 26", "R U2 R' U' R U' R'": "OLL 26", "sune": "OLL 26",
	} {
		if !slices.ContainsFunc(Search(query), func(e Entry) bool { return e.Name == want }) {
			t.Errorf("%q does not find %s", query, want)
		}
	}
	if found := Search("T-perm"); len(found) == 0 || found[0].Name != "PLL T" {
		t.Errorf("T-perm finds %v", found)
	}
}
