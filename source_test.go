package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

// A sourceFile is one file of the module, with the types of its expressions.
type sourceFile struct {
	*ast.File
	pkg  *packages.Package
	path string // from the root of the module
}

var loadSource = sync.OnceValues(func() ([]sourceFile, error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	tags := []string{"-tags=realwindow,slow,browser"}
	config := &packages.Config{Mode: packages.LoadSyntax, Tests: true, BuildFlags: tags}
	loaded, err := packages.Load(config, "./...")
	if err != nil {
		return nil, err
	}
	config = &packages.Config{Mode: packages.LoadSyntax, Env: append(os.Environ(), "GOOS=js", "GOARCH=wasm")}
	forBrowser, err := packages.Load(config, ".", "./internal/platform", "./internal/window")
	if err != nil {
		return nil, err
	}
	loaded = append(loaded, forBrowser...)
	var files []sourceFile
	seen := map[string]bool{}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, pkg.Errors[0]
		}
		for _, file := range pkg.Syntax {
			path, inside := strings.CutPrefix(pkg.Fset.File(file.Pos()).Name(), root+string(filepath.Separator))
			if inside && !seen[path] {
				seen[path] = true
				files = append(files, sourceFile{file, pkg, filepath.ToSlash(path)})
			}
		}
	}
	return files, nil
})

// source returns every Go file of the module, tests too.
func source(t *testing.T) []sourceFile {
	files, err := loadSource()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (f sourceFile) isTest() bool {
	return strings.HasSuffix(f.path, "_test.go") || strings.HasSuffix(f.pkg.Name, "test")
}

func (f sourceFile) line(pos token.Pos) int { return f.pkg.Fset.Position(pos).Line }

func (f sourceFile) place(node ast.Node) string {
	return fmt.Sprintf("%s:%d", f.path, f.line(node.Pos()))
}
