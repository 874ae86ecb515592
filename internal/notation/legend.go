package notation

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An alphabet has the spellings of each colour, in the order U R F D L B.
type alphabet [numFaces]string

var faceAlphabet = alphabet{"U", "R", "F", "D", "L", "B"}

var chineseFaces = alphabet{"上顶頂", "右", "前", "下底", "左", "后後"}

var alphabets = []alphabet{
	faceAlphabet,
	{"W", "R", "G", "Y", "O", "B"},
	{"白", "红紅赤", "绿綠緑", "黄黃", "橙橘桔", "蓝藍兰青"},
	chineseFaces,
}

// colour returns the colour that a character spells, or -1.
func (a alphabet) colour(char rune) int {
	return slices.IndexFunc(a[:], func(spellings string) bool { return strings.ContainsRune(spellings, char) })
}

// A legend says which colour each symbol of a text stands for.
type legend struct {
	alphabet
	counts       [numFaces]int
	known        int      // how many symbols are of the alphabet, or digits
	faceLetters  bool     // the alphabet is faceAlphabet
	nameless     bool     // there is no alphabet, so the symbols say nothing of real colours
	otherColours []string // symbols that take the place of colours which their alphabet leaves unused
}

// fewestOfAColour is how often a symbol outside the alphabet, such as P for pink,
// must appear to be a colour and not a slip.
const fewestOfAColour = 5

// legendOf picks the alphabet that spells the most symbols, if one spells over half of them.
func legendOf(symbols []symbol) legend {
	counts := map[rune]int{}
	digits := 0
	for _, s := range symbols {
		counts[s.char]++
		if unicode.IsDigit(s.char) {
			digits++
		}
	}
	best := legend{known: digits, nameless: true}
	for _, a := range alphabets {
		fit := a.fit(counts)
		if fit.known > best.known && 2*fit.known > len(symbols) {
			best = fit
		}
	}
	best.fillUnusedColours(counts)
	return best
}

// fit counts the symbols that the alphabet spells.
func (a alphabet) fit(counts map[rune]int) legend {
	l := legend{alphabet: a, faceLetters: a == faceAlphabet}
	for char, n := range counts {
		if colour := a.colour(char); colour >= 0 {
			l.counts[colour] += n
			l.known += n
		}
	}
	return l
}

// fillUnusedColours gives the colours that no symbol spells to the commonest symbols that spell none.
func (l *legend) fillUnusedColours(counts map[rune]int) {
	commonestFirst := func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) }
	for _, char := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		unused := slices.Index(l.counts[:], 0)
		isSlip := char == notAColour || !l.nameless && counts[char] < fewestOfAColour
		if unused < 0 || l.colour(char) >= 0 || isSlip {
			continue
		}
		l.alphabet[unused] = string(char)
		l.counts[unused] = counts[char]
		if !unicode.IsDigit(char) {
			l.otherColours = append(l.otherColours, string(char))
		}
	}
}

// names returns the first spelling of each colour, or "?" if it has none.
func (l *legend) names() (names [numFaces]string) {
	for colour, spellings := range l.alphabet {
		first, _ := utf8.DecodeRuneInString(spellings + "?")
		names[colour] = string(first)
	}
	return names
}
