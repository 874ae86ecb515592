package algorithms

import (
	"strings"

	"ringcube/internal/text"
)

// phrases are the words of algorithms.tsv, which the catalogue can find only as
// constants. A test keeps the two in step. Names are tagged, since many are common words.
var phrases = []text.Phrase{
	// Nicknames
	"name::Sune", "name::Dot", "name::Square", "name::Lightning", "name::Fish", "name::Knight", "name::H",
	"name::Pi", "name::Headlights", "name::Chameleon", "name::Bowtie", "name::Anti-Sune",
	"name::Corners oriented", "name::Awkward", "name::P shape", "name::T shape", "name::C shape",
	"name::W shape", "name::L shape", "name::Line",

	// The cases of CMLL
	"name::Adjacent swap", "name::Diagonal swap", "name::Columns", "name::Rows", "name::Column",
	"name::Row", "name::Right bar", "name::Back slash", "name::Forward slash", "name::Left bar",
	"name::Front row", "name::Back row", "name::Mirror", "name::Inverse", "name::Pure",
	"name::Front commutator", "name::Diagonal", "name::Back commutator",

	// Patterns
	"name::Checkerboard", "name::Pons asinorum", "name::Superflip", "name::Cube in a cube",
	"name::Cube in a cube in a cube", "name::Six spots", "name::Four spots", "name::Six crosses",
	"name::Anaconda", "name::Python", "name::Tetris", "name::Vertical stripes", "name::Six Ts",

	// Effects
	"flips two top edges, and moves only the top layer",
	"twists three top corners, and moves only the top layer",
	"cycles three top corners",
	"cycles three top edges",
	"twists two top corners",
	"flips two top edges",
	"flips four edges and twists four corners",
	"flips four edges and twists three corners",
	"flips two edges and twists three corners",
	"flips four edges and twists two corners",
	"flips four edges",
	"twists four corners",
	"twists two corners",
	"twists three corners",
	"flips two edges",
	"flips two edges and twists two corners",
	"flips two edges and twists four corners",
	"cycles three corners",
	"swaps two adjacent corners",
	"swaps two diagonal corners",
	"swaps two pairs of corners",
	"swaps two adjacent corners and two edges",
	"cycles three corners and three edges",
	"swaps two pairs of opposite edges",
	"swaps two diagonal corners and two edges",
	"cycles three edges",
	"swaps two pairs of adjacent edges",
	"alternates two colours on every face",
	"flips all twelve edges in place",
	"sets a smaller cube into one corner",
	"nests three cubes at one corner",
	"puts a spot on every face",
	"puts a spot on each side face",
	"puts a cross on every face",
	"winds a snake that bends on every face",
	"winds a snake with straight stretches",
	"locks two L blocks round every centre",
	"stripes each side face in three colours",
	"puts a letter T on every face",
}

var phraseOf = func() map[string]text.Phrase {
	byEnglish := map[string]text.Phrase{}
	for _, p := range phrases {
		byEnglish[strings.TrimPrefix(string(p), "name::")] = p
	}
	return byEnglish
}()

// worded returns a cell of the table as a message. One that is no phrase, such as "OLL 27", is notation.
func worded(cell string) text.Message {
	if p, ok := phraseOf[cell]; ok {
		return text.New(p)
	}
	return text.Verbatim(cell)
}
