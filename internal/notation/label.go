package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"ringcube/internal/text"
)

// stageNames spell moves, but are labels. They are not prose.
var stageNames = []string{"F2L", "FB", "SB", "LL", "DR", "LSE"}

const longestLabel = 90 // bytes

var (
	labelShape = regexp.MustCompile(`^([\pL\pN][\pL\pN\p{Cf} #+&/.,'’()-]*?)\s*[:：]`)
	twoLetters = regexp.MustCompile(`\pL.*\pL|\p{Han}`)
)

// label returns the words of a label that comes next, and the offset after its colon.
func (p *parser) label() (words string, end int) {
	rest := p.source[p.ahead.offset:]
	rest = rest[:min(len(rest), longestLabel)]
	if stop := strings.IndexAny(rest, "\r\n"); stop >= 0 {
		rest = rest[:stop]
	}
	if !strings.ContainsAny(rest, ":：") { // as with nearly every line
		return "", 0
	}
	match := labelShape.FindStringSubmatch(rest)
	if match == nil || strings.Contains(match[1], "//") || strings.HasPrefix(rest[len(match[0]):], "//") {
		return "", 0
	}
	end = p.ahead.offset + len(match[0])
	after := lexer{source: p.source, pos: end}
	if !isLabel(match[1], after.next().kind == '[') {
		return "", 0
	}
	return strings.Join(strings.Fields(match[1]), " "), end
}

// isLabel tells a label from moves with a slip in them: it has a word that is not moves, and at most one that is.
func isLabel(words string, beforeBracket bool) bool {
	moves, others := 0, 0
	for word := range strings.FieldsSeq(words) {
		switch isName := isStageName(word) && !beforeBracket; {
		case !isName && IsMoves(word):
			moves++
		case twoLetters.MatchString(word):
			others++
		}
	}
	if beforeBracket && (moves > 0 || IsMoves(words)) {
		return false
	}
	return others > 0 && moves <= 1 && !opensWithMoves(words)
}

// isStageName allows a number after the name, as in F2L-1.
func isStageName(word string) bool {
	name, _, _ := strings.Cut(width.Fold.String(word), "-")
	return slices.Contains(stageNames, name)
}

// opensWithMoves reports whether what might be a label is moves and then a comment, as in "R # note".
func opensWithMoves(words string) bool {
	before, _, commented := strings.Cut(words, "#")
	return commented && IsMoves(before) && !slices.Contains(stageNames, strings.TrimSpace(before))
}

// IsMoves reports whether a few words can be read as at least one move.
func IsMoves(words string) bool {
	p := newParser(words)
	_, err := p.wholeText()
	return err == nil && p.letters > 0
}

// takeHeading takes a label or a number at the start of a line, given the moves so far, and reports whether it did.
func (p *parser) takeHeading(moves int) bool {
	if words, end := p.label(); words != "" {
		p.stages.label(moves, words)
		p.pos = end
		p.take()
		return true
	}
	second, third := p.beyond()
	switch first := p.ahead; {
	case first.kind == number && second.kind == ')' && second.joined:
		p.lineNumber = p.take().value
		p.stages.lineNumber(moves, p.lineNumber)
	case first.kind == 'E' && second.kind == number && second.joined && third.kind == '.' && p.spaceAfter(third):
		name := p.take().typed + p.take().typed
		p.stages.label(moves, name)
		p.note(text.Say(`"%s." is taken for the label of an extra scramble, not for a turn`, name))
	default:
		return false
	}
	p.take()
	return true
}

// spaceAfter reports whether a token touches the one before it, and a space follows it.
func (p *parser) spaceAfter(t token) bool {
	rest := p.source[t.offset+len(t.typed):]
	return t.joined && strings.IndexFunc(rest, unicode.IsSpace) == 0
}
