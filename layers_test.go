package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers are the folders, from the bottom up. A package imports only its own folder and those before it.
var layers = []string{
	"assets", "internal/text", "internal/files", "internal/notation", "cube", "rings",
	"internal/algebra", "internal/pattern", "internal/solve",
	"internal/study", "internal/picture", "solver", "render", "internal/document", "internal/platform",
	"internal/job", "internal/ui", "internal/screen", "internal/app", "internal/window", "internal/cli",
}

const (
	solving = `ringcube/(solver|internal/solve)(/.*)?`
	drawing = `ringcube/(rings|render|internal/picture)(/.*)?`
	screens = `ringcube/internal/screen/.*`
	ebiten  = `github.com/hajimehoshi/ebiten/.*`
)

// Each rule forbids the packages that match from, but not except, to import
// those that match to, whether directly or through others.
var layerRules = []struct{ rule, from, except, to string }{
	{"cube imports only text and notation", `ringcube/cube`, ``, `ringcube/assets`},
	{"solving never imports drawing", solving, ``, drawing},
	{"solving never imports explanations", solving, ``, `ringcube/internal/study/.*`},
	{"drawing never imports solving", drawing, ``, solving},
	{"the scene knows no cubes", `ringcube/internal/picture/(scene|style)`, ``, `ringcube/cube`},
	{"widgets know no cubes", `ringcube/internal/ui/widget`, ``, `ringcube/cube`},
	{"jobs know nothing of ours", `ringcube/internal/job`, ``, `ringcube/.*`},
	{"only Learn imports another screen", screens + `|ringcube/internal/screen`, `.*/learn`, screens},
	{"only the window imports ebiten", `ringcube/.*`, `ringcube/internal/window(/.*)?`, ebiten},
	{"the commands need no screen", `ringcube/internal/cli`, ``, `ringcube/internal/(ui|screen|app|window).*`},
}

type listedPackage struct {
	ImportPath, Dir         string
	Imports, Deps, CgoFiles []string
}

func listPackages(t *testing.T) (packages []listedPackage) {
	const fields = "-json=ImportPath,Dir,Imports,Deps,CgoFiles"
	list := exec.CommandContext(t.Context(), "go", "list", "-tags=realwindow", fields, "./...")
	list.Env = append(os.Environ(), "CGO_ENABLED=1") // or files that use cgo are left out
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			t.Fatal(err)
		}
		// The test cache sees what this process reads, but not what go list does.
		if _, err := os.ReadDir(pkg.Dir); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func matcher(pattern string) func(string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString
}

// layerOf returns -1 for a package that is in no layer.
func layerOf(path string) int {
	return slices.IndexFunc(layers, func(folder string) bool {
		return strings.HasPrefix(path+"/", "ringcube/"+folder+"/")
	})
}

func TestEachLayerImportsOnlyThoseBelowIt(t *testing.T) {
	for _, pkg := range listPackages(t) {
		if len(pkg.CgoFiles) > 0 {
			t.Errorf("no cgo: %s has %v", pkg.ImportPath, pkg.CgoFiles)
		}
		if pkg.ImportPath == "ringcube" {
			continue
		}
		own := layerOf(pkg.ImportPath)
		if own < 0 {
			t.Errorf("%s is in no layer", pkg.ImportPath)
		}
		for _, imported := range pkg.Imports {
			if layerOf(imported) > own {
				t.Errorf("%s imports %s, which is above it", pkg.ImportPath, imported)
			}
		}
	}
}

func TestLayerRules(t *testing.T) {
	packages := listPackages(t)
	for _, r := range layerRules {
		applied := false
		for _, pkg := range packages {
			if !matcher(r.from)(pkg.ImportPath) || matcher(r.except)(pkg.ImportPath) {
				continue
			}
			applied = true
			if bad := slices.IndexFunc(pkg.Deps, matcher(r.to)); bad >= 0 {
				t.Errorf("%s: %s depends on %s", r.rule, pkg.ImportPath, pkg.Deps[bad])
			}
		}
		if !applied {
			t.Errorf("the rule %q applies to no package", r.rule)
		}
	}
}
