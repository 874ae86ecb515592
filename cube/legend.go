package cube

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// An alphabet has the spellings of each colour, in the order U R F D L B.
type alphabet [6]string

var alphabets = []alphabet{
	{"U", "R", "F", "D", "L", "B"},
	{"W", "R", "G", "Y", "O", "B"},
	{"白", "红紅赤", "绿綠緑", "黄黃", "橙橘桔", "蓝藍兰青"},
	{"上", "右", "前", "下", "左", "后後"},
}

func (a alphabet) colour(char rune) int {
	return slices.IndexFunc(a[:], func(spellings string) bool { return strings.ContainsRune(spellings, char) })
}

// A legend says which colour each symbol of a text stands for.
type legend struct {
	alphabet
	counts   [6]int
	known    int      // how many symbols are of the alphabet, or digits
	faces    bool     // the alphabet is the face letters
	nameless bool     // there is no alphabet, so the symbols say nothing of real colours
	guests   []string // symbols that stand in for colours which their alphabet leaves unused
}

// fewestGuests is how often a symbol outside the alphabet, such as P for pink,
// must appear to be a colour and not a slip.
const fewestGuests = 5

func legendOf(symbols []symbol) legend {
	counts, digits := map[rune]int{}, 0
	for _, s := range symbols {
		counts[s.char]++
		if unicode.IsDigit(s.char) {
			digits++
		}
	}
	l := legend{known: digits, nameless: true}
	for i, a := range alphabets {
		fit := legend{alphabet: a, faces: i == 0}
		for char, n := range counts {
			if colour := a.colour(char); colour >= 0 {
				fit.counts[colour] += n
				fit.known += n
			}
		}
		if fit.known > l.known && 2*fit.known > len(symbols) {
			l = fit
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	for _, char := range commonest {
		free := slices.Index(l.counts[:], 0)
		if free < 0 || l.colour(char) >= 0 || !l.nameless && counts[char] < fewestGuests {
			continue
		}
		l.alphabet[free], l.counts[free] = string(char), counts[char]
		if !unicode.IsDigit(char) {
			l.guests = append(l.guests, string(char))
		}
	}
	return l
}

// names returns the first spelling of each colour.
func (l legend) names() (names [6]string) {
	for colour, spellings := range l.alphabet {
		names[colour] = string([]rune(spellings + "?")[0])
	}
	return names
}
