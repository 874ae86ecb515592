package cli_test

import (
	"strings"
	"testing"
)

func TestGraph(t *testing.T) {
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"--moves U,D --json", 0, `{"order":"16","depths":[1,6,9],"complete":true}`, ""},
		{"--moves U,D --metric qtm", 0, "    4           1          16\n", ""},
		{"--moves R,U --depth 0 --json", 0, `{"order":"73483200","depths":[1],"complete":false}`, ""},
		{"--moves U,D,L,R,F,B --memory 1 --json", 0, `"43252003274489856000","depths":[1,18,243,3240]`,
			"counted to depth 3"},
		{"--moves R,Q", 2, "", "R,Q\n    ^"},
		{"--moves R, --json", 2, `"error"`, "a generator is missing"},
		{"--moves R --metric stm", 2, "", "htm or qtm"},
		{"--moves R --depth -1", 2, "", "negative"},
		{"--moves R --memory 0", 2, "", "--memory"},
		{"R,U", 2, "", "after --moves"},
	} {
		r := run(t.Context(), "", strings.Fields("graph "+c.args)...)
		if r.status != c.status || !strings.Contains(r.stdout, c.stdout) || !strings.Contains(r.stderr, c.stderr) {
			t.Errorf("%s: %+v", c.args, r)
		}
	}
}
