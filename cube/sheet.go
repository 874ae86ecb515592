package cube

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A text still counts as stickers with a whole face missing or extra, or with
// one face given in place of another.
const (
	stickerSlack = 9   // in the number of symbols
	colourSlack  = 18  // summed over the six kinds' distances from nine
	slipSlack    = 3   // letters of other moves among face letters
	fewestListed = 18  // with fewer symbols a text is not even a wrong count of stickers
	mostListed   = 512 // nor with more, which spares long sequences the scan
)

// A symbol is a letter, in its capital form, or a digit.
type symbol struct {
	char        rune
	offset, end int
	newLine     bool
}

// A sheet is a text seen as a list of stickers, which it may not be.
type sheet struct {
	text    string
	symbols []symbol
	legend  legend
	// labels is the words before colons, run together, so that "ULFRBD: …" and
	// "U: … L: … F: …" both name an order.
	labels   string
	labelsAt int
	marked   bool // it has amounts, commutators or conjugates, as moves do
}

// faceNames are the labels that stand for a face letter.
var faceNames = map[string]string{
	"UP": "U", "TOP": "U", "RIGHT": "R", "FRONT": "F", "DOWN": "D", "BOTTOM": "D", "LEFT": "L", "BACK": "B",
}

func scanSheet(text string) sheet {
	s := sheet{text: text}
	l := lexer{text: text}
	var previous token
	var word int // where the last run of symbols starts
	var square, commas int
	var quoted, letters, markedBefore bool
	for t, next := l.next(), l.next(); t.kind != endOfInput; previous, t, next = t, next, l.next() {
		afterItem := t.joined && (isSymbol(previous) || previous.kind == ')' || previous.kind == ']')
		switch {
		case t.kind == number && !afterItem && next.kind == '.' && next.joined && t.value < 100 && (letters || len(s.symbols) == 0 && startsWithLetter(l)):
			// a line number
		case t.kind == '色' && isSymbol(previous):
			// the word "colour", which may follow each Chinese colour's name
		case isSymbol(t):
			if !t.joined || !isSymbol(previous) {
				word, markedBefore = len(s.symbols), s.marked
			}
			s.marked = s.marked || t.kind == number && letters || afterItem && (t.kind == 'i' || t.kind == 'w' && unicode.IsUpper(previous.kind))
			letters = letters || t.kind != number
			s.add(t)
		case t.kind == '\'':
			s.marked = s.marked || afterItem && !quoted
			quoted = !afterItem && !quoted
		case t.kind == '-':
			s.marked = s.marked || afterItem && (!next.joined || !isSymbol(next))
		case t.kind == ':' && square == 0 && word < len(s.symbols):
			if s.labels == "" && len(s.symbols) <= len(faceLetters) {
				word = 0 // an order may be written with spaces
			}
			s.label(word)
			s.marked = markedBefore // the i of "right:" is no prime
			letters = letters && slices.ContainsFunc(s.symbols, func(c symbol) bool { return unicode.IsLetter(c.char) })
		case t.kind == ':':
			s.marked = true
		case t.kind == ',':
			commas++
		case t.kind == '[':
			square, commas = square+1, 0
		case t.kind == ']':
			s.marked = s.marked || commas == 1
			square, commas = square-1, 0
		}
		if len(s.symbols) > mostListed || t.kind == openComment {
			return sheet{}
		}
	}
	s.legend = legendOf(s.symbols)
	return s
}

func isSymbol(t token) bool { return t.kind == number || t.kind > 0 && unicode.IsLetter(t.kind) }

func startsWithLetter(l lexer) bool {
	t := l.next()
	return t.kind != number && isSymbol(t)
}

// add lists a letter, or each digit of a number.
func (s *sheet) add(t token) {
	first := len(s.symbols) == 0 || strings.ContainsAny(s.text[s.symbols[len(s.symbols)-1].end:t.offset], "\r\n")
	for i, r := range t.text {
		if !invisible(r) && len(s.symbols) <= mostListed {
			at := t.offset + i
			s.symbols = append(s.symbols, symbol{unicode.ToUpper(plain(r)), at, at + utf8.RuneLen(r), first && i == 0})
		}
	}
}

// label moves the last symbols to the labels.
func (s *sheet) label(from int) {
	if s.labels == "" {
		s.labelsAt = s.symbols[from].offset
	}
	word := ""
	for _, c := range s.symbols[from:] {
		word += string(c.char)
	}
	if letter, ok := faceNames[word]; ok {
		word = letter
	}
	if s.symbols = s.symbols[:from]; len(s.labels) < mostListed {
		s.labels += word
	}
}

// about54 reports whether there are about 54 symbols, about nine of each of six kinds.
func (s sheet) about54() bool {
	n, listed, distance := len(s.symbols), 0, 0
	for _, count := range s.legend.counts {
		listed += count
		distance += max(count-9, 9-count)
	}
	return max(n-int(NumStickers), int(NumStickers)-n, n-listed) <= stickerSlack && distance <= colourSlack
}

// certain reports whether the text is stickers even if it can be read as moves.
func (s sheet) certain() bool {
	return s.legend.faces && !s.marked && s.about54() && len(s.symbols)-s.legend.known <= slipSlack
}

// plausible reports whether a text that cannot be read as moves was meant as stickers.
func (s sheet) plausible() bool {
	n := len(s.symbols)
	if named, err := parseOrder(s.labels); err == nil && named != "" && !s.marked {
		return true
	}
	if s.legend.faces {
		return !s.marked && s.about54()
	}
	// R, B, y and w also spell moves, but no sequence has all six colours several times.
	allColours := slices.Min(s.legend.counts[:]) >= fewestGuests
	return s.about54() || (allColours || !s.marked) && n >= fewestListed && 4*s.legend.known >= 3*n
}

// netShaped reports whether the lines are those of an unfolded cube.
func (s sheet) netShaped() bool {
	var starts []int
	for i, c := range s.symbols {
		if c.newLine {
			starts = append(starts, i)
		}
	}
	return slices.Equal(starts, []int{0, 3, 6, 9, 21, 33, 45, 48, 51})
}
