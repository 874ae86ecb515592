package cli_test

import (
	"context"
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for _, c := range []struct {
		args          []string
		status, lines int
		says          string // a line of the output, or a part of the error
	}{
		{[]string{"(UL UF DR)", "--moves", "R,U"}, 0, 10, "R' U' R U R U R U' R' U'"},
		{[]string{afterR, "--limit", "1"}, 0, 1, "R"},
		{[]string{"M2", "--max-length", "1"}, 0, 1, "M2"},
		{[]string{"(UL UF DR)", "--moves", "R,U", "--max-length", "9"}, 1, 0, "up to length 9"},
		{[]string{"UF+ UB+", "--moves", "R,U"}, 1, 0, "outside the subgroup"},
		{[]string{"UFR+"}, 1, 0, "no cube can"},
		{[]string{flipped}, 1, 0, "flipped"},
		{[]string{"(UF UD)"}, 2, 0, "not a piece"},
		{[]string{"R", "--moves", "R,Q"}, 2, 0, "--moves"},
		{[]string{"R", "--moves", ""}, 2, 0, "--moves"},
		{[]string{"R", "--limit", "0"}, 2, 0, "--limit"},
		{[]string{"R", "--max-length", "99"}, 2, 0, "--max-length"},
		{nil, 2, 0, "give the effect"},
	} {
		r := run(t.Context(), "", append([]string{"find"}, c.args...)...)
		said := slices.Contains(r.lines(), c.says) && r.stderr == "" ||
			c.status != 0 && strings.Contains(r.stderr, c.says)
		if r.status != c.status || strings.Count(r.stdout, "\n") != c.lines || !said {
			t.Errorf("%q: %+v", c.args, r)
		}
	}
}

func TestFindCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r := run(ctx, "", "find", "UF+ UB+", "--max-length", "30"); r.status != 130 {
		t.Errorf("%+v", r)
	}
}
