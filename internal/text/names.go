package text

// The words for the parts of a cube. Those for faces are in the order U R F D L B.
var (
	// Colours are those of a standard cube.
	Colours = [6]Phrase{"white", "red", "green", "yellow", "orange", "blue"}
	// Sides are the faces as a beginner calls them.
	Sides = [6]Phrase{"top", "right", "front", "bottom", "left", "back"}
	// Directions are the faces by the words that their letters stand for.
	Directions = [6]Phrase{"up", "right", "front", "down", "left", "back"}
	// Kinds are the kinds of piece, by their number of stickers.
	Kinds = [4]Phrase{1: "centre", 2: "edge", 3: "corner"}
)

// Slot names the place of a piece by its faces, as in "top-front-right".
func Slot[Face ~uint8](faces []Face) Message {
	var sides []Phrase
	for _, face := range faces {
		sides = append(sides, Sides[face])
	}
	return Join("slot::%v-%v", sides...)
}
