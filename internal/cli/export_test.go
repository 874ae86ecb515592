package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportFlagsChangeThePicture(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.svg")
	seen := map[string]string{}
	for _, flags := range []string{
		"", "--from F", "--view cube", "--width 500", "--numbers",
		"--cycles", "--theme light", "--at 0", "--at 1.5", "--sheet",
	} {
		r := run(t.Context(), "", append([]string{"export", "R U // Pair", "-o", path}, strings.Fields(flags)...)...)
		svg, err := os.ReadFile(path)
		if r.status != 0 || r.stdout+r.stderr != "" || err != nil || !strings.Contains(string(svg), ">Pair<") {
			t.Fatalf("%q: %+v, %v", flags, r, err)
		}
		if other, ok := seen[string(svg)]; ok {
			t.Errorf("%q draws the same as %q", flags, other)
		}
		seen[string(svg)] = flags
	}
}

func TestExportRefusals(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for args, status := range map[string]int{
		"R": 2, "-o a.png": 2, "R( -o a.png": 2, "R -o a.jpg": 2,
		"R -o a.png --view top": 2, "R -o a.png --theme red": 2,
		"R -o a.png --width 0": 2, "R -o a.png --at 2": 2, "R -o a.png --at -1": 2, "R -o a.gif --at 1": 2,
		"R -o a.gif --sheet": 2, "R -o a.gif --turn-time 1ms": 2,
		"R -o none/a.png": 1, "R -o a.png --from " + flipped: 1,
	} {
		r := run(t.Context(), "", strings.Fields("export "+args)...)
		if r.status != status || !strings.Contains(r.stderr, "error: ") {
			t.Errorf("%s: %+v, want status %d", args, r, status)
		}
	}
	if left, err := os.ReadDir(dir); len(left) > 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}
