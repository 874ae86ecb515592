package main

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const apiFile = "testdata/api.txt"

var recordAPI = flag.Bool("record-api", false, "add new exports to "+apiFile)

// TestAPI holds the library to what it has promised: every line of apiFile
// must stay true, and a new export is promised by recording it.
func TestAPI(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	present := libraryAPI(t)
	for _, line := range promised {
		if !slices.Contains(present, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	if *recordAPI && !t.Failed() {
		if err := os.WriteFile(apiFile, []byte(strings.Join(present, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range present {
		if !slices.Contains(promised, line) {
			t.Errorf("not recorded (go test . -run API -record-api): %s", line)
		}
	}
}

// libraryAPI returns a line for each export of the packages that others can import.
func libraryAPI(t *testing.T) (lines []string) {
	sources, _ := filepath.Glob("*/*.go")
	var dirs []string
	for _, source := range sources {
		// The test cache sees what this process reads, but not what go list does.
		if _, err := os.Stat(source); err != nil {
			t.Fatal(err)
		}
		dirs = append(dirs, "./"+filepath.Dir(source))
	}
	args := append([]string{"list", "-export", "-f={{.ImportPath}} {{.Export}}"}, slices.Compact(dirs)...)
	list := exec.CommandContext(t.Context(), "go", args...)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// describe gives fields and methods their own lines, so that adding one changes no other.
func describe(object types.Object) (lines []string) {
	add := func(format string, args ...any) {
		lines = append(lines, object.Pkg().Name()+"."+object.Name()+fmt.Sprintf(format, args...))
	}
	switch object := object.(type) {
	case *types.Const:
		add(" const %s = %s", spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		add(" var %s", spell(object.Type()))
	case *types.Func:
		add(" %s", spell(object.Type()))
	case *types.TypeName:
		typ := object.Type()
		if fields, ok := typ.Underlying().(*types.Struct); ok {
			add(" type struct")
			for field := range fields.Fields() {
				if field.Exported() {
					add(".%s field %s", field.Name(), spell(field.Type()))
				}
			}
		} else {
			add(" type %s", spell(typ.Underlying()))
		}
		if types.Comparable(typ) {
			add(" comparable")
		}
		for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
			if f := method.Obj(); f.Exported() {
				receiver := "value"
				if types.NewMethodSet(typ).Lookup(nil, f.Name()) == nil {
					receiver = "pointer"
				}
				add(".%s %s method %s", f.Name(), receiver, spell(f.Type()))
			}
		}
	}
	return lines
}

// spell leaves out the names of parameters, on which no caller depends.
func spell(typ types.Type) string {
	if f, ok := typ.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var vars []*types.Var
			for v := range tuple.Variables() {
				vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(vars...)
		}
		typ = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return strings.ReplaceAll(types.TypeString(typ, nil), "ringcube/", "")
}
