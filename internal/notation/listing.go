package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A text still counts as stickers with a whole face missing or extra, or with
// one face given in place of another.
const (
	stickerSlack = 9    // in the number of symbols
	colourSlack  = 18   // summed over the six kinds' distances from nine
	slipSlack    = 3    // letters of other moves among face letters
	fewestListed = 18   // with fewer symbols a text is not even a wrong count of stickers
	mostListed   = 1024 // nor with more, which spares long sequences the scan
)

// A symbol is a letter, in its capital form, or a digit.
type symbol struct {
	char        rune
	offset, end int
	newLine     bool
}

// A Listing is a text seen as a list of stickers, which it may not be.
type Listing struct {
	// Order is the labels run together, so that "ULFRBD: …" and "U: … L: … F: …" both name an order.
	Order   string
	OrderAt int

	source     string
	symbols    []symbol
	legend     legend
	faceCounts []int // the symbols under each face's label, if the faces have labels
	inFaces    bool  // it is several words, each as long as a face
	likeMoves  bool  // it has amounts, commutators or conjugates
}

// about54 reports whether there are about 54 symbols, about nine of each of six kinds.
func (l Listing) about54() bool {
	strays := len(l.symbols)
	unevenness := 0
	for _, count := range l.legend.counts {
		strays -= count
		unevenness += abs(count - perFace)
	}
	miscount := abs(len(l.symbols) - numStickers)
	return miscount <= stickerSlack && strays <= stickerSlack && unevenness <= colourSlack
}

func abs(n int) int { return max(n, -n) }

// Certain reports whether the text is stickers even if it can be read as moves.
func (l Listing) Certain() bool {
	if !l.likeMoves && (l.inFaces || l.faceCounts != nil && len(l.symbols) >= fewestListed) {
		return true
	}
	slips := len(l.symbols) - l.legend.known
	return l.legend.faceLetters && !l.likeMoves && l.about54() && slips <= slipSlack
}

// Plausible reports whether a text that cannot be read as moves was meant as stickers.
func (l Listing) Plausible() bool {
	if labelled, _ := ParseOrder(l.Order); labelled != "" && !l.likeMoves {
		return true
	}
	if l.legend.faceLetters {
		return !l.likeMoves && l.about54()
	}
	// R, B, y and w also spell moves, but no sequence has all six colours several times.
	allColours := slices.Min(l.legend.counts[:]) >= fewestOfAColour
	threeQuartersKnown := 4*l.legend.known >= 3*len(l.symbols)
	return l.about54() || (allColours || !l.likeMoves) && len(l.symbols) >= fewestListed && threeQuartersKnown
}

// netLineStarts are the first symbols of a net's lines: three lines of 3, three of 12, and three of 3.
var netLineStarts = []int{0, 3, 6, 9, 21, 33, 45, 48, 51}

// NetShaped reports whether the lines are those of an unfolded cube.
func (l Listing) NetShaped() bool {
	var starts []int
	for i, s := range l.symbols {
		if s.newLine {
			starts = append(starts, i)
		}
	}
	return slices.Equal(starts, netLineStarts)
}

// Bare returns how many stickers the text is, if it is nothing but stickers and labels. It may be a row of a cube.
func (l Listing) Bare() (stickers int, ok bool) {
	faceLabelled := strings.Trim(l.Order, FaceLetters) == "" || strings.EqualFold(l.Order, NetOrder)
	return len(l.symbols), l.source != "" && !l.likeMoves && faceLabelled && l.legend.known == len(l.symbols)
}

// Stickers is what a listing says of a cube.
type Stickers struct {
	Colours [numStickers]uint8 // as they are listed
	Names   [numFaces]string   // of the colours, as they were typed
	// Nameless symbols, such as digits, say nothing of real colours. FaceLetters may say the order of the faces.
	Nameless, FaceLetters bool
	StandIns              []string // the symbols that take the place of colours left unused
	At                    int      // the offset of the first
}

// Stickers refuses any symbol that is no sticker, and any number of them but 54.
func (l Listing) Stickers() (Stickers, error) {
	s := Stickers{
		Names: l.legend.names(), Nameless: l.legend.nameless, FaceLetters: l.legend.faceLetters,
		StandIns: l.legend.otherColours,
	}
	end := len(l.source)
	for i, listed := range l.symbols {
		colour := l.legend.colour(listed.char)
		typed := l.source[listed.offset:listed.end]
		first, size := utf8.DecodeRuneInString(typed)
		switch {
		case colour < 0 && size < len(typed):
			return s, Refuse(listed.offset, "%.20q is not a colour", typed)
		case colour < 0:
			return s, Refuse(listed.offset, "%s is not a sticker; the others are %s",
				quote(first), strings.Join(s.Names[:], " "))
		case i < numStickers:
			s.Colours[i] = uint8(colour)
			end = listed.end
		}
	}
	if err := l.checkFaceCounts(); err != nil {
		return s, err
	}
	if len(l.symbols) != numStickers {
		return s, l.miscounted(end)
	}
	s.At = l.symbols[0].offset
	return s, nil
}

func (l Listing) checkFaceCounts() error {
	first := 0
	for i, n := range l.faceCounts {
		if n != perFace {
			at := l.symbols[min(first, len(l.symbols)-1)].offset
			return Refuse(at, "the face labelled %c has %d stickers instead of 9", l.Order[i], n)
		}
		first += n
	}
	return nil
}

// miscounted refuses the number of stickers, and names the colour that is short or over if it is just one.
func (l Listing) miscounted(offset int) error {
	var wrong []int
	for colour, n := range l.legend.counts {
		if n != perFace {
			wrong = append(wrong, colour)
		}
	}
	if len(wrong) != 1 {
		return Refuse(offset, "there are %d stickers, but a cube has 54", len(l.symbols))
	}
	colour := wrong[0]
	return Refuse(offset, "there are %d stickers, but a cube has 54; %s is there %d times instead of 9",
		len(l.symbols), l.legend.names()[colour], l.legend.counts[colour])
}
