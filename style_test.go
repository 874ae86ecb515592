package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	longestLine = 120 // columns, with four to a tab
	// Two values may be set in one statement if it is this short, or is an exchange.
	longestPair = 48
	mostMethods = 50
)

func TestNoLineIsTooLong(t *testing.T) {
	for _, f := range source(t) {
		data, err := os.ReadFile(f.path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(data), "\n") {
			if n := utf8.RuneCountInString(strings.ReplaceAll(line, "\t", "    ")); n > longestLine {
				t.Errorf("%s:%d has %d columns", f.path, i+1, n)
			}
		}
	}
}

func TestAStatementDoesOneThing(t *testing.T) {
	for _, f := range source(t) {
		ast.Inspect(f.File, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.IfStmt:
				checkPreamble(t, f, n.Init)
			case *ast.SwitchStmt:
				checkPreamble(t, f, n.Init)
			case *ast.AssignStmt:
				if isCrowded(n) {
					t.Errorf("%s sets %d values at once", f.place(n), len(n.Lhs))
				}
			}
			return true
		})
	}
}

// checkPreamble lets an if or a switch begin by naming a value, but not by changing one.
func checkPreamble(t *testing.T, f sourceFile, preamble ast.Stmt) {
	assignment, ok := preamble.(*ast.AssignStmt)
	if preamble != nil && (!ok || assignment.Tok != token.DEFINE) {
		t.Errorf("%s hides a side effect before its condition", f.place(preamble))
	}
}

func isCrowded(a *ast.AssignStmt) bool {
	if len(a.Rhs) < 2 {
		return false
	}
	if a.End()-a.Pos() <= longestPair && len(a.Rhs) == 2 {
		return false
	}
	isExchanged := func(value ast.Expr) bool {
		isValue := func(e ast.Expr) bool { return types.ExprString(e) == types.ExprString(value) }
		return slices.ContainsFunc(a.Lhs, isValue)
	}
	return len(a.Rhs) > 2 || !isExchanged(a.Rhs[0]) || !isExchanged(a.Rhs[1])
}

func TestNoTypeDoesEverything(t *testing.T) {
	methods := map[string]int{}
	for _, f := range source(t) {
		for _, declaration := range f.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && !f.isTest() {
				receiver := strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*")
				methods[f.pkg.PkgPath+"."+receiver]++
			}
		}
	}
	for name, n := range methods {
		if n > mostMethods {
			t.Errorf("%s has %d methods", name, n)
		}
	}
}
