package cube

import (
	"fmt"
	"slices"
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
	return painting(seen).read()
}

// A painting is the colour seen at each place, which need not make a cube.
type painting [NumStickers]Face

// read finds which sticker is at each place, or every reason why it cannot.
func (p painting) read() (Reading, error) {
	r := Reading{HasStart: true}
	var causes []string
	var counts [6]int
	for _, colour := range p {
		counts[colour]++
	}
	for colour, n := range counts {
		if n != 9 {
			causes = append(causes, fmt.Sprintf("the colour %v is on %d stickers instead of 9", Face(colour), n))
		}
	}
	centresDiffer := true
	for f := range r.Colours {
		colour := p[Face(f).Sticker(5)]
		if twin := slices.Index(r.Colours[:f], colour); twin >= 0 {
			centresDiffer = false
			causes = append(causes, fmt.Sprintf("the %s and %s centres both show %v", faceWords[twin], faceWords[f], colour))
		}
		r.Colours[f] = colour
	}
	if centresDiffer { // or else nothing says where a piece belongs
		causes = append(causes, p.fit(&r, cornerSlots)...)
		causes = append(causes, p.fit(&r, edgeSlots)...)
	}
	if causes != nil {
		return Reading{}, &ImpossibleError{Causes: causes}
	}
	if err := r.Start.Check(); err != nil {
		return Reading{}, err
	}
	return r, nil
}

// fit puts into r.Start the piece that each slot shows, and describes each slot
// that shows no piece or one already met.
func (p painting) fit(r *Reading, slots [][]Sticker) (causes []string) {
	metAt := make([][]Sticker, len(slots))
	for _, places := range slots {
		var colours []string
		var homes []Face
		for _, place := range places {
			colours = append(colours, p[place].String())
			homes = append(homes, Face(slices.Index(r.Colours[:], p[place])))
		}
		shows := func(format string, args ...any) {
			causes = append(causes, slotName(places)+" shows "+strings.Join(colours, "-")+", "+fmt.Sprintf(format, args...))
		}
		stickers := pieceWith(slots, homes)
		if stickers == nil {
			if slices.Reverse(homes); pieceWith(slots, homes) != nil {
				shows("the mirror image of a real corner")
			} else {
				shows("colours that no piece has together")
			}
			continue
		}
		piece := slotOf[stickers[0]]
		if metAt[piece] != nil {
			shows("the same piece as %s", slotName(metAt[piece]))
		}
		metAt[piece] = places
		for side, place := range places {
			r.Start.put(place, stickers[side])
		}
	}
	return causes
}

// pieceWith returns the stickers of the piece whose faces, read clockwise from
// some side, are the given ones, or nil.
func pieceWith(slots [][]Sticker, faces []Face) []Sticker {
	on := func(s Sticker, f Face) bool { return s.Face() == f }
	for _, piece := range slots {
		if side := slices.IndexFunc(piece, func(s Sticker) bool { return on(s, faces[0]) }); side >= 0 {
			if turned := slices.Concat(piece[side:], piece[:side]); slices.EqualFunc(turned, faces, on) {
				return turned
			}
		}
	}
	return nil
}
