package notation

import (
	"slices"
	"strings"
)

// tableOf returns, for each of some spellings, the letter that it stands for.
func tableOf(spellings map[rune]string) map[string]rune {
	table := map[string]rune{}
	for letter, words := range spellings {
		for w := range strings.FieldsSeq(words) {
			table[w] = letter
		}
	}
	return table
}

// faceWords are the labels of faces. They are not prose: they are input.
var faceWords = tableOf(map[rune]string{
	'U': "U UP UPPER TOP 上 顶 頂", 'R': "R RIGHT 右", 'F': "F FRONT 前 正",
	'D': "D DOWN BOTTOM 下 底", 'L': "L LEFT 左", 'B': "B BACK REAR 后 後 背",
})

// colourWords stand for one sticker each.
// not prose: input.
var colourWords = tableOf(map[rune]string{
	'W': "WHITE WH WHT WT", 'R': "RED RD RE", 'G': "GREEN GR GN GRN", 'Y': "YELLOW YE YL YW YEL YLW",
	'O': "ORANGE OR OG ORG ORA ORN", 'B': "BLUE BL BU BLU", 'K': "BLACK BK BLK", 'P': "PINK", 'V': "PURPLE VIOLET",
})

// fillers may follow a label, as in "top face".
// not prose: input.
var fillers = []string{"FACE", "SIDE"}

func (w word) String() string {
	var spelt strings.Builder
	for _, s := range w.symbols {
		spelt.WriteRune(s.char)
	}
	return spelt.String()
}

// fewestFaces is how many words of nine letters are no sequence of moves.
const fewestFaces = 3

// listingOf finds which words are labels and which are colours.
func listingOf(source string, words []word, likeMoves bool) Listing {
	words = markLabels(words)
	spellColours(words)
	l := Listing{source: source, likeMoves: likeMoves}
	l.inFaces = len(words) >= fewestFaces && !slices.ContainsFunc(words, func(w word) bool { return !w.isFaces() })
	var faces string // those that labels name, as they are first met
	onFace := map[rune][]symbol{}
	face := rune(0)
	for _, w := range words {
		if !w.labels {
			l.symbols = append(l.symbols, w.symbols...)
			l.likeMoves = l.likeMoves || w.likeMoves
			onFace[face] = append(onFace[face], w.symbols...)
			continue
		}
		if l.Order == "" {
			l.OrderAt = w.symbols[0].offset
		}
		face = faceWords[w.String()]
		switch {
		case face == 0:
			l.Order += w.String()
		case !strings.ContainsRune(faces, face):
			faces += string(face)
			l.Order += string(face)
		}
	}
	if l.Order == faces && onFace[0] == nil && len(onFace) > 1 { // each face, or each row, has its label
		l.symbols = nil
		for _, f := range faces {
			l.symbols = append(l.symbols, onFace[f]...)
			l.faceCounts = append(l.faceCounts, len(onFace[f]))
		}
	}
	l.legend = legendOf(l.symbols)
	return l
}

// markLabels finds the labels that no colon marks, and returns the words without fillers.
func markLabels(all []word) (words []word) {
	symbols, lineLabels := 0, 0
	for _, w := range all {
		if n := len(words); n > 0 && slices.Contains(fillers, w.String()) {
			words[n-1].labels = true
			continue
		}
		w.labels = w.labels || len(w.symbols) > 1 && faceWords[w.String()] != 0
		words = append(words, w)
		symbols += len(w.symbols)
		if w.headsLine() {
			lineLabels++
		}
	}
	first := slices.IndexFunc(words, func(w word) bool { return w.labels })
	switch {
	case first < 0 && (lineLabels == numFaces || lineLabels == numFaces*perRow) && symbols != numStickers:
		for i := range words {
			words[i].labels = words[i].headsLine()
		}
	case first > 0 && first < numFaces && !slices.ContainsFunc(words[:first], isLong): // an order with spaces
		for i := range first {
			words[i].labels = true
		}
	}
	return words
}

func isLong(w word) bool { return len(w.symbols) > 1 }

// headsLine reports whether the word is a face's, and the first on its line.
func (w word) headsLine() bool { return w.symbols[0].newLine && faceWords[w.String()] != 0 }

// spellColours makes each word for a colour one symbol, if nearly all the words are such.
// Otherwise OR and BL are two stickers each.
func spellColours(words []word) {
	colours, others := 0, 0
	for _, w := range words {
		switch {
		case w.labels:
		case colourWords[w.String()] != 0:
			colours++
		default:
			others++
		}
	}
	const coloursToAStray = 3
	if colours < coloursToAStray*others {
		return
	}
	for i, w := range words {
		if w.labels {
			continue
		}
		whole := w.symbols[0]
		whole.char = colourWords[w.String()]
		whole.end = w.symbols[len(w.symbols)-1].end
		if whole.char == 0 {
			whole.char = notAColour
		}
		words[i] = word{symbols: []symbol{whole}}
	}
}

// notAColour is the symbol of a word that is none, among words that are.
const notAColour = '?'

// IsFaceLabel reports whether a word names a face, as "up" and "F" do.
func IsFaceLabel(word string) bool { return faceWords[strings.ToUpper(word)] != 0 }
