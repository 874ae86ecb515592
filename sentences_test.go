package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	phraseType = "ringcube/internal/text.Phrase"
	// notProse, in a comment on a line or on a declaration, excuses words that no user reads. A reason follows it.
	notProse = "not prose:"
)

var (
	// prose is a word with a space beside it, a word with a capital, or a heading in capitals.
	prose = regexp.MustCompile(`[a-z]{3}[,.:;]? | [a-z]{3}|\b[a-z]{2} [a-z]{2}\b|` +
		`^[A-Z][a-z]{2,}[.!?:]?$|^[A-Z ]*[AEIO][A-Z ]{2,}$`)
	// counted is a number and then a plural noun.
	counted = regexp.MustCompile(`%(\[\d\])?d ([a-z]+ )?[a-z-]{2,}[^siu ]s\b`)
	verb    = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)
)

// Strings given to these are for programmers or for machines.
var unspoken = []string{"panic", "regexp.MustCompile", "algebra.MustParse", "log.Fatal", "os.Getenv"}

// eachConstant visits every whole constant string in the program, other than those given to the unspoken.
func eachConstant(t *testing.T, visit func(f sourceFile, e ast.Expr, value string, typ types.Type)) {
	for _, f := range source(t) {
		if f.isTest() {
			continue
		}
		ast.Inspect(f.File, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && slices.Contains(unspoken, types.ExprString(call.Fun)) {
				return false
			}
			e, ok := node.(ast.Expr)
			if !ok {
				return true
			}
			known := f.pkg.TypesInfo.Types[e]
			if known.Value == nil || known.Value.Kind() != constant.String {
				return true
			}
			visit(f, e, constant.StringVal(known.Value), known.Type)
			return false
		})
	}
}

// excused reports whether a comment says that the node is not prose.
func (f sourceFile) excused(node ast.Node) bool {
	for _, comment := range f.Comments {
		if !strings.Contains(comment.Text(), notProse) {
			continue
		}
		if f.line(comment.Pos()) == f.line(node.End()) {
			return true
		}
		for _, d := range f.Decls {
			if f.line(d.Pos()) == f.line(comment.End())+1 && d.Pos() <= node.Pos() && node.End() <= d.End() {
				return true
			}
		}
	}
	return false
}

func TestNoSentenceBypassesTheCatalogue(t *testing.T) {
	eachConstant(t, func(f sourceFile, e ast.Expr, value string, typ types.Type) {
		_, named := e.(*ast.Ident) // it is reported where it is declared
		_, plain := typ.(*types.Basic)
		if plain && !named && prose.MatchString(value) && !f.excused(e) {
			t.Errorf("%s: %.50q is not a text.Phrase", f.place(e), value)
		}
	})
}

func TestNoSentenceIsGlued(t *testing.T) {
	for _, f := range source(t) {
		if f.isTest() || f.pkg.Name == "text" {
			continue
		}
		isWorded := func(e ast.Expr) bool {
			call, ok := e.(*ast.CallExpr)
			return ok && types.ExprString(call.Fun) == "text.Say" || f.typeName(e) == phraseType
		}
		ast.Inspect(f.File, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.BinaryExpr:
				if n.Op == token.ADD && !f.isConstant(n) && (isWorded(n.X) || isWorded(n.Y)) {
					t.Errorf("%s adds to a sentence", f.place(n))
				}
			case *ast.AssignStmt:
				if n.Tok == token.ADD_ASSIGN && isWorded(n.Rhs[0]) {
					t.Errorf("%s adds a sentence to something", f.place(n))
				}
			case *ast.CallExpr:
				checkPhraseCall(t, f, n)
			}
			return true
		})
	}
}

func (f sourceFile) isConstant(e ast.Expr) bool { return f.pkg.TypesInfo.Types[e].Value != nil }

func (f sourceFile) typeName(e ast.Expr) string { return fmt.Sprint(f.pkg.TypesInfo.TypeOf(e)) }

// checkPhraseCall refuses a phrase made at run time, and one given the wrong number of arguments.
func checkPhraseCall(t *testing.T, f sourceFile, call *ast.CallExpr) {
	if f.pkg.TypesInfo.Types[call.Fun].IsType() && f.typeName(call) == phraseType && !f.isConstant(call) {
		t.Errorf("%s makes a phrase that is not a constant", f.place(call))
	}
	signature, ok := f.pkg.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || call.Ellipsis.IsValid() || types.ExprString(call.Fun) == "text.Join" {
		return
	}
	at := signature.Params().Len() - 2
	if at < 0 || signature.Params().At(at).Type().String() != phraseType || !f.isConstant(call.Args[at]) {
		return
	}
	if signature.Params().At(at+1).Type().String() != "[]any" {
		return
	}
	phrase := constant.StringVal(f.pkg.TypesInfo.Types[call.Args[at]].Value)
	if given := len(call.Args) - at - 1; given != argumentsOf(phrase) {
		t.Errorf("%s gives %d arguments to %q", f.place(call), given, phrase)
	}
}

// verbsOf returns the verb with which a wording prints each of its arguments, by number.
func verbsOf(wording string) map[int]string {
	verbs := map[int]string{}
	next := 1
	for _, match := range verb.FindAllStringSubmatch(wording, -1) {
		if match[2] == "%" {
			continue
		}
		if index, err := strconv.Atoi(match[1]); err == nil {
			next = index
		}
		verbs[next] = match[2]
		next++
	}
	return verbs
}

// argumentsOf returns the number of arguments that a wording takes.
func argumentsOf(wording string) (most int) {
	for number := range verbsOf(wording) {
		most = max(most, number)
	}
	return most
}
