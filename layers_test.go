package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"
)

const (
	solving = `ringcube/solver(/.*)?`
	drawing = `ringcube/(rings|render|internal/(picture/(scene|view)|window))(/.*)?`
	ebiten  = `github.com/hajimehoshi/ebiten/.*`
)

// Each rule forbids the packages that match from, but not except, to import
// those that match to, whether directly or through others.
var layerRules = []struct{ rule, from, except, to string }{
	{"cube imports nothing of ours", `ringcube/cube`, ``, `ringcube/(solver|rings|render|internal/[^t].*)`},
	{"solving never imports drawing", solving, ``, drawing},
	// The window reaches the solver only by running the app, which joins the two.
	{"drawing never imports solving", drawing, `ringcube/internal/window`, solving},
	{"only the window imports ebiten", `ringcube/.*`, `ringcube/internal/window(/.*)?`, ebiten},
	{"only main imports the window", `ringcube/.*`, ``, `ringcube/internal/window`},
	{"the scene knows no cubes", `ringcube/internal/picture/scene`, ``, `ringcube/(cube|rings)`},
}

func TestLayers(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-tags=realwindow", "-json=ImportPath,Dir,Imports,Deps,CgoFiles", "./...")
	list.Env = append(os.Environ(), "CGO_ENABLED=1") // or files that use cgo are left out
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	matcher := func(pattern string) func(string) bool { return regexp.MustCompile("^(" + pattern + ")$").MatchString }

	applied := make([]bool, len(layerRules))
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg struct {
			ImportPath, Dir         string
			Imports, Deps, CgoFiles []string
		}
		if err := decoder.Decode(&pkg); err != nil {
			t.Fatal(err)
		}
		// The test cache sees what this process reads, but not what go list does.
		if _, err := os.ReadDir(pkg.Dir); err != nil {
			t.Fatal(err)
		}
		if len(pkg.CgoFiles) > 0 {
			t.Errorf("no cgo: %s has %v", pkg.ImportPath, pkg.CgoFiles)
		}
		if pkg.ImportPath == "ringcube" && slices.ContainsFunc(pkg.Imports, matcher(ebiten)) {
			t.Error("only the window imports ebiten: main does too")
		}
		for i, r := range layerRules {
			if !matcher(r.from)(pkg.ImportPath) || matcher(r.except)(pkg.ImportPath) {
				continue
			}
			applied[i] = true
			if bad := slices.IndexFunc(pkg.Deps, matcher(r.to)); bad >= 0 {
				t.Errorf("%s: %s depends on %s", r.rule, pkg.ImportPath, pkg.Deps[bad])
			}
		}
	}
	if i := slices.Index(applied, false); i >= 0 {
		t.Errorf("the rule %q applies to no package", layerRules[i].rule)
	}
}
