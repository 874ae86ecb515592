package cube_test

import (
	"fmt"
	"testing"
)

func TestLinks(t *testing.T) {
	for link, want := range map[string]struct{ start, moves, stages string }{
		"https://alg.cubing.net/?setup=x_R-&alg=M_U2&view=playback":         {"x R'", "M U2", "[]"},
		"\ufeff# mine\nHTTP://Alg.Cubing.net/?alg=R+U&amp;type=alg#top\r\n": {"U' R'", "R U", "[]"},
		"alg.cubing.net/?type=reconstruction-end-with-setup&setup=F&alg=R":  {"F R'", "R", "[]"},
		"https://alg.cubing.net/?alg=R-_%2F%2F_x%26%2345%3Bcross%0A%5BR,_U%5D": {
			"", "R' R U R' U'", "[{x-cross R'} { R U R' U'}]",
		},
		"https://alpha.twizzle.net/edit/?alg=y+R%E2%80%99&setup-anchor=end":         {"R y'", "y R'", "[]"},
		"https://alpha.twizzle.net/edit/?setup-alg=F&alg=R+%2F%2F+a_b&puzzle=3x3x3": {"F", "R", "[{a_b R}]"},
	} {
		r := read(t, link)
		if !r.HasStart || r.Start != after(t, want.start) || r.Moves.String() != want.moves ||
			fmt.Sprint(r.Stages) != want.stages {
			t.Errorf("%q: got %+v, want %+v", link, r, want)
		}
		if after(t, link) != r.State() {
			t.Errorf("%q: as moves, it ends elsewhere", link)
		}
	}
}
