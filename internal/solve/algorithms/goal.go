package algorithms

import (
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

// Goal returns what an algorithm of the set reaches, from its case. For most sets that is the solved cube.
// not prose: pieces
func (set Set) Goal() pattern.Goal {
	const (
		blocks     = "DL FL BL DFL DBL DR FR BR DFR DBR"
		topCorners = "UFR UFL UBL UBR"
	)
	switch set {
	case OLL:
		twoLayers := pattern.Placed(pattern.MustPieces(blocks + " DF DB U R F D L B"))
		return pattern.Goal{Pattern: twoLayers.And(pattern.Alike(pattern.MustPieces(topCorners + " UF UR UB UL")))}
	case CMLL:
		corners := pattern.Placed(pattern.MustPieces(blocks + " " + topCorners))
		return pattern.Goal{Pattern: corners, UpTo: algebra.MustParse("U")}
	}
	return pattern.Goal{}
}
