package cube

import (
	"strings"
	"unicode"
)

// A text still counts as stickers with a whole face missing or extra, or with
// one face given in place of another.
const (
	stickerSlack = 9  // in the number of letters
	colourSlack  = 18 // summed over the six letters' distances from nine
)

// faceOf returns the face that a letter of either case names.
func faceOf(letter rune) (Face, bool) {
	i := strings.IndexRune(faceLetters, unicode.ToUpper(letter))
	return Face(i), i >= 0
}

// stickerLetters returns the letters of a text that is meant as stickers, or nil.
func stickerLetters(text string) (letters []token) {
	if len(text) > maxBytes {
		return nil
	}
	var counts [6]int
	l := lexer{text: text}
	for t := l.next(); t.kind != endOfInput; t = l.next() {
		if t.kind == comment || t.kind == ',' {
			continue
		}
		if !unicode.IsLetter(t.kind) || len(letters) == int(NumStickers)+stickerSlack {
			return nil
		}
		if f, ok := faceOf(t.kind); ok {
			counts[f]++
		}
		letters = append(letters, t)
	}
	distance := 0
	for _, n := range counts {
		distance += max(n-9, 9-n)
	}
	if len(letters) < int(NumStickers)-stickerSlack || distance > colourSlack {
		return nil
	}
	return letters
}

func readStickers(text string, letters []token) (Reading, error) {
	var seen []Face
	for _, t := range letters {
		f, ok := faceOf(t.kind)
		if !ok {
			return Reading{}, syntaxError(text, t.offset, "%s is not a sticker; the letters are U R F D L B", quote(t.kind))
		}
		seen = append(seen, f)
	}
	if n := len(seen); n != int(NumStickers) {
		last := letters[min(n, int(NumStickers))-1]
		return Reading{}, syntaxError(text, last.offset+len(last.text), "there are %d stickers, but a cube has %d", n, NumStickers)
	}
	return Painting(seen).diagnose([6]string{"U", "R", "F", "D", "L", "B"})
}
