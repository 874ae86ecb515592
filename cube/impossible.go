package cube

import (
	"fmt"
	"slices"
	"strings"
)

// An ImpossibleError says why no turns can solve a cube, and what may mend it.
type ImpossibleError struct {
	Causes []string // each in plain words, with its place
	// Places are the stickers to mark, in order. There are none when the colours
	// cannot tell which piece is twisted, flipped or swapped.
	Places []Sticker
	// Repairs undo each single slip in the entry that would explain the fault,
	// likeliest first. If there are several, the first is only a guess.
	Repairs []Repair
	Advice  []string // what to do with the real cube, in whole sentences
	// Mended is the cube after a twist, flip or swap has been put right by hand as
	// Advice says; nil for any other fault.
	Mended   *Painting
	Painting Painting // what was read
}

// Error returns every cause on one line, with the repairs if they are few.
func (e *ImpossibleError) Error() string {
	const few = 3
	text, lead := "impossible cube: "+strings.Join(e.Causes, "; "), "; to make it a real cube, "
	if len(e.Repairs) <= few {
		for _, r := range e.Repairs {
			text, lead = text+lead+r.Description, ", or else "
		}
	}
	return text
}

// A diagnosis is an ImpossibleError in the making.
type diagnosis struct {
	ImpossibleError
	names [6]string // of the colours
}

// impossible examines a painting that is not solvable.
func (p Painting) impossible(names [6]string) error {
	d := &diagnosis{ImpossibleError{Painting: p}, names}
	if d.blanks() {
		return &d.ImpossibleError
	}
	d.Repairs = p.repairs(names)
	if n := len(d.Repairs); n > 1 {
		d.advise("Any one of %d repairs would make this a real cube, and the colours cannot tell which is right: "+
			"compare each with your cube.", n)
	}
	if s, ok := p.assemble(); ok {
		d.invariants(s.Pieces())
	} else if !d.mirrored() {
		d.counts()
		d.centres()
		d.pieces()
		if d.Repairs == nil {
			d.advise("No single slip explains this. Compare the stickers named with your cube, " +
				"and check the order of the faces and which way up each was held.")
		}
	}
	slices.Sort(d.Places)
	d.Places = slices.Compact(d.Places)
	return &d.ImpossibleError
}

func (d *diagnosis) blame(places []Sticker, format string, args ...any) {
	d.Causes, d.Places = append(d.Causes, fmt.Sprintf(format, args...)), append(d.Places, places...)
}

func (d *diagnosis) advise(format string, args ...any) {
	d.Advice = append(d.Advice, fmt.Sprintf(format, args...))
}

// blanks reports whether any place has a value that is not a colour.
func (d *diagnosis) blanks() bool {
	var places []Sticker
	for place, colour := range d.Painting {
		if colour > B {
			places = append(places, Sticker(place))
		}
	}
	if places != nil {
		d.blame(places, "there is no colour at %s", placeNames(places))
	}
	return places != nil
}

// mirrored reports whether the only fault of the pieces is that all eight
// corners are mirror images, which is the fault of the centres.
func (d *diagnosis) mirrored() bool {
	if !d.Painting.swapped(U.Sticker(5), D.Sticker(5)).realPieces() {
		return false
	}
	centres := slices.Concat(centreSlots...)
	d.blame(centres, "the corners are the mirror image of the centres (%s), as when two opposite centres are exchanged",
		placeNames(centres))
	d.advise("Check the six centres first. If they match your cube, its centre caps were put back wrongly: " +
		"prise off two opposite caps, exchange them, and enter the cube again.")
	return true
}

func (d *diagnosis) counts() {
	for colour, n := range d.Painting.counts() {
		if n != 9 {
			noun := "stickers"
			if n == 1 {
				noun = "sticker"
			}
			d.blame(nil, "the colour %s is on %d %s instead of 9", d.names[colour], n, noun)
		}
	}
}

func (p Painting) counts() (counts [6]int) {
	for _, colour := range p {
		counts[colour]++
	}
	return counts
}

func (d *diagnosis) centres() {
	colours := d.Painting.centres()
	for f, colour := range colours {
		if twin := slices.Index(colours[:f], colour); twin >= 0 {
			places := []Sticker{Face(twin).Sticker(5), Face(f).Sticker(5)}
			d.blame(places, "the %s and %s centres (%s) both show %s", faceWords[twin], faceWords[f], placeNames(places), d.names[colour])
		}
	}
}

// pieces blames each slot that shows no piece, or one already met.
func (d *diagnosis) pieces() {
	homes, centresDiffer := d.Painting.homes()
	var metAt [NumStickers][]Sticker
	for _, places := range movingSlots {
		var colours []string
		var counts [6]int
		for _, place := range places {
			colours = append(colours, d.names[d.Painting[place]])
			counts[d.Painting[place]]++
		}
		shows := func(fault string) {
			d.blame(places, "%s shows %s, %s", slotName(places), strings.Join(colours, "-"), fault)
		}
		backwards := slices.Clone(places)
		slices.Reverse(backwards)
		switch stickers := homes.piece(places); {
		case slices.Max(counts[:]) > 1:
			shows("but no piece has the same colour twice")
		case !centresDiffer: // so nothing says which colours belong together
		case stickers != nil:
			piece := slices.Min(stickers)
			if twin := metAt[piece]; twin != nil {
				shows("the same piece as " + slotName(twin))
				d.Places = append(d.Places, twin...)
			}
			metAt[piece] = places
		case homes.piece(backwards) != nil:
			shows("the mirror image of a real corner")
		default:
			shows("colours that no piece has together, as they belong on opposite faces")
		}
	}
}

var faceWords = [...]string{U: "up", R: "right", F: "front", D: "down", L: "left", B: "back"}

// slotName returns a name such as "the up-front edge (U8 F2)".
func slotName(places []Sticker) string {
	var words []string
	for _, place := range places {
		words = append(words, faceWords[place.Face()])
	}
	return fmt.Sprintf("the %s %s (%s)", strings.Join(words, "-"), pieceWords[len(places)], placeNames(places))
}

// pieceWords names a piece by its number of stickers.
var pieceWords = [...]string{1: "centre", 2: "edge", 3: "corner"}

func placeNames(places []Sticker) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = place.String()
	}
	return strings.Join(names, " ")
}
