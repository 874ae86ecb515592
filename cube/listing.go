package cube

import "slices"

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

// A listing is a text seen as a list of stickers, which it may not be.
type listing struct {
	source  string
	symbols []symbol
	legend  legend
	// labels is the words before colons, run together, so that "ULFRBD: …" and
	// "U: … L: … F: …" both name an order.
	labels    string
	labelsAt  int
	likeMoves bool // it has amounts, commutators or conjugates
}

// about54 reports whether there are about 54 symbols, about nine of each of six kinds.
func (l listing) about54() bool {
	strays := len(l.symbols)
	unevenness := 0
	for _, count := range l.legend.counts {
		strays -= count
		unevenness += abs(count - perFace)
	}
	miscount := abs(len(l.symbols) - int(NumStickers))
	return miscount <= stickerSlack && strays <= stickerSlack && unevenness <= colourSlack
}

func abs(n int) int { return max(n, -n) }

// certain reports whether the text is stickers even if it can be read as moves.
func (l listing) certain() bool {
	slips := len(l.symbols) - l.legend.known
	return l.legend.faceLetters && !l.likeMoves && l.about54() && slips <= slipSlack
}

// plausible reports whether a text that cannot be read as moves was meant as stickers.
func (l listing) plausible() bool {
	if labelled, _ := parseOrder(l.labels); labelled != "" && !l.likeMoves {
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

// netShaped reports whether the lines are those of an unfolded cube.
func (l listing) netShaped() bool {
	var starts []int
	for i, s := range l.symbols {
		if s.newLine {
			starts = append(starts, i)
		}
	}
	return slices.Equal(starts, netLineStarts)
}
