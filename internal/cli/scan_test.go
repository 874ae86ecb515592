package cli_test

import (
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/study/scan/scantest"
)

func TestScan(t *testing.T) {
	scrambled := cube.Random(rand.New(rand.NewPCG(1, 0)))
	painting := scantest.Painting(scrambled)
	photos := scantest.Files(t, painting)
	blank := scantest.File(t, "wall.png", image.NewGray(image.Rect(0, 0, 200, 200)))
	cut := scantest.File(t, "cut.jpg", image.NewGray(image.Rect(0, 0, 200, 200)))
	if err := os.Truncate(cut, 700); err != nil {
		t.Fatal(err)
	}
	misleading := painting
	misleading[slices.Index(painting[:], cube.R)] = cube.L
	var front string
	for n := range 9 {
		front += string("wrgyob"[painting[cube.F.Sticker(n+1)]])
	}
	oneTurn, _ := cube.Read("R")
	backwards := slices.Clone(photos)
	slices.Reverse(backwards)

	for name, c := range map[string]struct {
		photos         []string
		status         int
		stdout, stderr string
	}{
		"six":     {backwards, 0, scrambled.String(), ""},
		"one":     {photos[2:3], 0, front, ""},
		"a doubt": {scantest.Files(t, misleading), 0, scrambled.String(), "is taken as red, but may be orange"},
		"two fit": {scantest.Files(t, scantest.Painting(oneTurn.State())), 1, "", "\n" + afterR + "\n"},
		"five":    {photos[:5], 1, "", "1 face is missing"},
		"twice":   {append(photos[:5:5], photos[1]), 1, "", "R.jpg, so 1 face is missing"},
		"no cube": {append(photos[:5:5], blank), 1, "", "no face of a cube was found in " + blank},
		"cut":     {[]string{blank, cut}, 2, "", "cut.jpg cannot be opened: the file is cut short"},
		"no file": {[]string{"nothing.jpg"}, 2, "", "nothing.jpg"},
		"folder":  {[]string{t.TempDir()}, 2, "", "is a folder"},
		"none":    {nil, 2, "", "give six photographs, or one"},
		"seven":   {append(photos[:6:6], blank), 2, "", "there are 7"},
	} {
		r := run(t.Context(), "", append([]string{"scan"}, c.photos...)...)
		said := strings.Contains(r.stderr, c.stderr) && (c.stderr == "") == (r.stderr == "")
		if r.status != c.status || strings.TrimSpace(r.stdout) != c.stdout || !said {
			t.Errorf("%s: %+v", name, r)
		}
	}
}
