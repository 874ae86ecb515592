package algorithms

import (
	"slices"
	"strings"
	"unicode"

	"ringcube/cube"
	"ringcube/internal/text"
)

// fewestMoves is the shortest query that is taken for moves; "F" or "R U" would match nearly everything.
const fewestMoves = 3

// Search returns the entries in which every word of the query, in any case,
// starts a word of the set, name, nickname or effect, in English or in the user's language.
// Those that the query names exactly come first, then those with its words whole in their title.
// Last come those that contain the query as moves. An empty query matches everything.
func Search(query string) []Entry {
	asked := queryWords(query)
	moves, _ := cube.ParseMoves(query) // most queries are not moves
	var exact, titled, others, played []Entry
	for _, e := range library() {
		switch {
		case len(moves) >= fewestMoves && e.contains(moves):
			played = append(played, e)
		case !allMatch(asked, e.keywords(), begins):
		case e.isNamed(asked):
			exact = append(exact, e)
		case allMatch(asked, words(e.Title()), strings.EqualFold):
			titled = append(titled, e)
		default:
			others = append(others, e)
		}
	}
	return slices.Concat(exact, titled, others, played)
}

// queryWords reads "T perm", as cubers say, for "PLL T".
func queryWords(query string) []string {
	asked := words(query)
	i := slices.IndexFunc(asked, func(word string) bool { return text.IsWordingOf("search::perm", word) })
	if i < 0 {
		return asked
	}
	return slices.Concat([]string{"pll"}, asked[:i], asked[i+1:])
}

func (e Entry) contains(moves cube.Moves) bool {
	return strings.Contains(" "+e.Moves.String()+" ", " "+moves.String()+" ")
}

// setWords are what the sets with no name of their own may be called.
var setWords = map[Set]text.Phrase{Patterns: "search::pattern"}

func (e Entry) keywords() []string {
	unhyphenated := strings.ReplaceAll(e.Nickname, "-", "")
	return words(string(e.Set), e.Name, e.Nickname, unhyphenated, e.Effect, e.Title(),
		e.Heading().String(), setWords[e.Set].String(), e.Description().String())
}

// begins reports whether a word starts with what is asked for. In Chinese, a word may start at any character.
func begins(word, asked string) bool {
	return strings.HasPrefix(word, asked) || strings.ContainsFunc(asked, text.IsWide) && strings.Contains(word, asked)
}

// isNamed lets the set be left off a name: "t" means PLL T.
func (e Entry) isNamed(asked []string) bool {
	short := strings.TrimPrefix(e.Name, string(e.Set))
	return slices.Equal(asked, words(e.Name)) || slices.Equal(asked, words(short))
}

// allMatch reports whether each word asked for matches one of those known.
func allMatch(asked, known []string, match func(word, asked string) bool) bool {
	for _, a := range asked {
		if !slices.ContainsFunc(known, func(word string) bool { return match(word, a) }) {
			return false
		}
	}
	return true
}

// words drops case and punctuation, so that a title can be searched for as it is shown.
func words(texts ...string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.Join(texts, " ")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
