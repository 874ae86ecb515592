package cube

import (
	"fmt"
	"slices"
	"strings"
)

// A Painting is the colour seen at each place, which need not make a cube. A
// colour is given as the face that has it by default: U white, R red, F green,
// D yellow, L orange, B blue. The centres name the faces, so any scheme works.
type Painting [NumStickers]Face

var colourWords = [6]string{U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue"}

// Read finds which sticker is at each place. If the colours are not those of a
// cube that turns can solve, it returns an [*ImpossibleError].
func (p Painting) Read() (Reading, error) { return p.diagnose(colourWords) }

// realPieces reports whether the centres differ and each of the 20 pieces is there once.
func (p Painting) realPieces() bool {
	var r Reading
	for f := range r.Colours {
		r.Colours[f] = p[Face(f).Sticker(5)]
		if slices.Contains(r.Colours[:f], r.Colours[f]) {
			return false
		}
	}
	return p.fit(&r, colourWords, cornerSlots) == nil && p.fit(&r, colourWords, edgeSlots) == nil
}

// diagnose is Read with other names for the colours.
func (p Painting) diagnose(names [6]string) (Reading, error) {
	r := Reading{HasStart: true}
	var causes []string
	var counts [6]int
	for _, colour := range p {
		counts[colour]++
	}
	for colour, n := range counts {
		if n != 9 {
			causes = append(causes, fmt.Sprintf("the colour %s is on %d stickers instead of 9", names[colour], n))
		}
	}
	centresDiffer := true
	for f := range r.Colours {
		colour := p[Face(f).Sticker(5)]
		if twin := slices.Index(r.Colours[:f], colour); twin >= 0 {
			centresDiffer = false
			causes = append(causes, fmt.Sprintf("the %s and %s centres both show %v", faceWords[twin], faceWords[f], names[colour]))
		}
		r.Colours[f] = colour
	}
	if centresDiffer { // or else nothing says where a piece belongs
		causes = append(causes, p.fit(&r, names, cornerSlots)...)
		causes = append(causes, p.fit(&r, names, edgeSlots)...)
	}
	if causes != nil {
		return Reading{}, &ImpossibleError{Causes: causes, Painting: p}
	}
	if err := r.Start.Check(); err != nil {
		return Reading{}, err
	}
	return r, nil
}

// fit puts into r.Start the piece that each slot shows, and describes each slot
// that shows no piece or one already met.
func (p Painting) fit(r *Reading, names [6]string, slots [][]Sticker) (causes []string) {
	metAt := make([][]Sticker, len(slots))
	for _, places := range slots {
		var colours []string
		var homes []Face
		for _, place := range places {
			colours = append(colours, names[p[place]])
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
