package notation

import (
	"strings"
	"unicode"
)

// A spelling is one way to write a move, short of its amount. It reads one if one comes next.
type spelling func(*parser) (t term, found bool)

var spellings = []spelling{(*parser).byLetter, (*parser).byLayers, (*parser).inChinese}

// byLetter reads R, r or Rw; or Rs and Ra, which also turn the opposite face: with R, or against it.
func (p *parser) byLetter() (term, bool) {
	turn, ok := turnOf(p.ahead.kind)
	if !ok {
		return term{}, false
	}
	letter := p.take().kind
	p.hasCapitals = p.hasCapitals || unicode.IsUpper(letter)
	p.hasWide = p.hasWide || strings.ContainsRune(wideLetters, letter)
	switch {
	case !strings.ContainsRune(FaceLetters, letter):
	case p.takeTouching('w'):
		turn.Letter = byte(unicode.ToLower(letter))
	case p.takeTouching('s'):
		return sequence([]term{single(turn), single(opposite(turn.Letter).inverse())}), true
	case p.takeTouching('a'):
		return sequence([]term{single(turn), single(opposite(turn.Letter))}), true
	}
	return single(turn), true
}

// byLayers reads a range of layers, such as 2-2Lw.
func (p *parser) byLayers() (term, bool) {
	if p.ahead.kind != number {
		return term{}, false
	}
	l := p.lexer
	var rest [4]token
	for i := range rest {
		rest[i] = l.next()
		if !rest[i].joined {
			return term{}, false
		}
	}
	dash, last := rest[0], rest[1]
	face, w := rest[2], rest[3]
	if dash.kind != '-' || last.kind != number || !strings.ContainsRune(FaceLetters, face.kind) || w.kind != 'w' {
		return term{}, false
	}
	turn := layersFrom(byte(face.kind), p.ahead.value, last.value)
	if turn == (Turn{}) {
		return term{}, false
	}
	for range len(rest) + 1 {
		p.take()
	}
	return single(turn), true
}

// chineseWays are the quarter turns of each character for a way to turn.
var chineseWays = map[rune]int{'顺': 1, '順': 1, '逆': -1, '双': 2, '雙': 2}

// inChinese reads a face and a way, such as 右顺 or 上面逆时针.
func (p *parser) inChinese() (term, bool) {
	face := chineseFaces.colour(p.ahead.kind)
	if face < 0 {
		return term{}, false
	}
	way, third := p.beyond()
	length := 2
	if strings.ContainsRune("面层層", way.kind) {
		way = third
		length++
	}
	quarters, ok := chineseWays[way.kind]
	if !ok || !way.joined {
		return term{}, false
	}
	for range length {
		p.take()
	}
	for _, clock := range "时時针針" {
		p.takeTouching(clock)
	}
	return single(Turn{FaceLetters[face], 1}.times(quarters)), true
}

// unquoted returns a text that is moves in quotation marks, or a list of such, with spaces for
// the marks and the brackets. Any other text it returns as it is.
func unquoted(source string) string {
	l := lexer{source: source}
	t := firstAfterComments(&l)
	closer, bracketed := closers[t.kind]
	var marks []token
	if bracketed {
		marks = append(marks, t)
		t = l.next()
	} else {
		closer = endOfInput
	}
	for t.kind != closer {
		if t.kind != '\'' && t.kind != '"' {
			return source
		}
		// A quotation ends at the first such mark that a comma or the end follows, since it may hold primes.
		open := t
		last := l.next()
		endsItem := func(t token) bool { return t.kind == ',' || t.kind == closer || t.kind == comment }
		for t = l.next(); last.kind != open.kind || !endsItem(t); t = l.next() {
			if t.kind == endOfInput {
				return source
			}
			last = t
		}
		marks = append(marks, open, last)
		for t.kind == ',' || t.kind == comment {
			t = l.next()
		}
	}
	if bracketed && (len(marks) == 1 || firstAfterComments(&l).kind != endOfInput) {
		return source
	}
	blanked := []byte(source)
	for _, mark := range append(marks, t) {
		copy(blanked[mark.offset:], strings.Repeat(" ", len(mark.typed)))
	}
	return string(blanked)
}
