package cube

import (
	"slices"
	"strings"

	"ringcube/internal/text"
)

// colourNames are what the user calls each colour: words, or the symbols that were typed.
type colourNames [numFaces]string

func standardColourNames() (names colourNames) {
	for colour, word := range text.Colours {
		names[colour] = word.String()
	}
	return names
}

// A diagnosis is an ImpossibleError in the making.
type diagnosis struct {
	ImpossibleError
	names colourNames
}

// diagnose examines a painting that is not solvable.
func (p Painting) diagnose(names colourNames) error {
	d := &diagnosis{ImpossibleError{Painting: p}, names}
	if blanks := p.blanks(); blanks != nil {
		d.blame(blanks, "there is no colour at %s", placeNames(blanks))
		return &d.ImpossibleError
	}
	d.Repairs = p.repairs(names)
	if n := len(d.Repairs); n > 1 {
		d.advise("Any one of %d repairs would make this a real cube, and the colours cannot tell which is right: "+
			"compare each with your cube.", n)
	}
	switch s, realPieces := p.assemble(); {
	case realPieces:
		d.checkInvariants(s.Pieces())
	case p.mirrored():
		d.blameMirroredCentres()
	default:
		d.checkColours()
	}
	slices.Sort(d.Places)
	d.Places = slices.Compact(d.Places)
	return &d.ImpossibleError
}

func (d *diagnosis) blame(places []Sticker, cause text.Phrase, args ...any) {
	d.Causes = append(d.Causes, text.Say(cause, args...))
	d.Places = append(d.Places, places...)
}

func (d *diagnosis) advise(advice text.Phrase, args ...any) {
	d.Advice = append(d.Advice, text.Say(advice, args...))
}

// blanks returns the places whose value is not a colour.
func (p Painting) blanks() (places []Sticker) {
	for place := range NumStickers {
		if p[place] >= numFaces {
			places = append(places, place)
		}
	}
	return places
}

// mirrored reports whether the only fault of the pieces is that all eight
// corners are mirror images, which is the fault of the centres.
func (p Painting) mirrored() bool { return p.swapped(U.centre(), D.centre()).realPieces() }

func (d *diagnosis) blameMirroredCentres() {
	centres := slices.Concat(centreSlots...)
	d.blame(centres, "the corners are the mirror image of the centres (%s), as when two opposite centres are exchanged",
		placeNames(centres))
	d.advise("Check the six centres first. If they match your cube, its centre caps were put back wrongly: " +
		"prise off two opposite caps, exchange them, and enter the cube again.")
}

// checkColours finds why the colours do not make real pieces.
func (d *diagnosis) checkColours() {
	d.checkCounts()
	d.checkCentres()
	d.checkPieces()
	if d.Repairs == nil {
		d.advise("No single slip explains this. Compare the stickers named with your cube, " +
			"and check the order of the faces and which way up each was held.")
	}
}

func (d *diagnosis) checkCounts() {
	for colour, n := range d.Painting.counts() {
		if n != perFace {
			d.blame(nil, "the colour %s is on %d stickers instead of 9", d.names[colour], n)
		}
	}
}

func (d *diagnosis) checkCentres() {
	colours := d.Painting.centres()
	for f, colour := range colours {
		if twin := slices.Index(colours[:f], colour); twin >= 0 {
			places := []Sticker{Face(twin).centre(), Face(f).centre()}
			d.blame(places, "the %v and %v centres (%s) both show %s",
				text.Directions[twin], text.Directions[f], placeNames(places), d.names[colour])
		}
	}
}

// checkPieces blames each slot that shows no piece, or one already met.
func (d *diagnosis) checkPieces() {
	homes, centresDiffer := d.Painting.homes()
	var metAt [NumStickers][]Sticker // by the piece's lowest sticker
	for _, places := range movingSlots {
		slot := slotName(places)
		colours := d.coloursAt(places)
		backwards := slices.Clone(places)
		slices.Reverse(backwards)
		switch stickers := homes.piece(places); {
		case d.Painting.repeatsColour(places):
			d.blame(places, "%v shows %v, but no piece has the same colour twice", slot, colours)
		case !centresDiffer: // so nothing says which colours belong together
		case stickers != nil:
			piece := slices.Min(stickers)
			if twin := metAt[piece]; twin != nil {
				both := slices.Concat(places, twin)
				d.blame(both, "%v shows %v, the same piece as %v", slot, colours, slotName(twin))
			}
			metAt[piece] = places
		case homes.piece(backwards) != nil:
			d.blame(places, "%v shows %v, the mirror image of a real corner", slot, colours)
		default:
			d.blame(places, "%v shows %v, colours that no piece has together, as they belong on opposite faces",
				slot, colours)
		}
	}
}

func (p Painting) repeatsColour(places []Sticker) bool {
	var met [numFaces]bool
	for _, place := range places {
		if met[p[place]] {
			return true
		}
		met[p[place]] = true
	}
	return false
}

// coloursAt returns a name such as "white-green".
func (d *diagnosis) coloursAt(places []Sticker) text.Message {
	colours := make([]string, len(places))
	for i, place := range places {
		colours[i] = d.names[d.Painting[place]]
	}
	return text.Join("%v-%v", colours...)
}

// slotName returns a name such as "the up-front edge (U8 F2)".
func slotName(places []Sticker) text.Message {
	directions := make([]text.Phrase, len(places))
	for i, place := range places {
		directions[i] = text.Directions[place.Face()]
	}
	return text.New("the %v %v (%s)", text.Join("%v-%v", directions...), text.Kinds[len(places)], placeNames(places))
}

func placeNames(places []Sticker) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = place.String()
	}
	return strings.Join(names, " ")
}
