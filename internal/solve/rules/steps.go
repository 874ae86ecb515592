package rules

import (
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
)

// In the looks, a place is named as on the net: U8 is the front edge of the top, and D5 the bottom centre.

// Steps is the method. Callers must not change it.
// not prose: pieces
var Steps = [...]Step{
	{
		ID: "bottom-cross", Name: "Bottom cross", Rules: crossRules, goal: placed("DF DR DB DL"),
		Goal: "A cross of %[1]v on the bottom. Each of its four edges also matches the centre at its side.",
	},
	{
		ID: "bottom-corners", Name: "Bottom corners", Rules: cornerRules, goal: placed("DFR DFL DBL DBR"),
		Goal: "The whole bottom is %[1]v, and the lowest row of each side matches that side's centre.",
	},
	{
		ID: "middle-edges", Name: "Middle edges", Rules: middleRules, goal: placed("FR FL BL BR"),
		Goal: "Two layers are done: the two lower rows of each side are one colour.",
	},
	{
		ID: "top-cross", Name: "Top cross", Rules: topCrossRules, OnTop: true, goal: facingUp("UF UR UB UL"),
		Goal: "A cross of %[2]v on top. Look only at the four edges: the corners and the sides do not matter yet.",
	},
	{
		ID: "top-colour", Name: "Top colour", Rules: topColourRules, OnTop: true, goal: facingUp("UFR UFL UBL UBR"),
		Goal: "The whole top is %[2]v. The sides of the top layer do not matter yet.",
	},
	{
		ID: "top-corners", Name: "Top corners", Rules: topCornerRules, OnTop: true, goal: placed("UFR UFL UBL UBR"),
		Goal: "The four top corners match the centres of the sides. Only the top edges may still be wrong.",
	},
	{
		ID: "top-edges", Name: "Top edges", Rules: topEdgeRules, OnTop: true, goal: placed("UF UR UB UL"),
		Goal: "The last edges go home, and the cube is solved.",
	},
}

func placed(pieces string) pattern.Pattern   { return pattern.Placed(pattern.MustPieces(pieces)) }
func facingUp(pieces string) pattern.Pattern { return pattern.Alike(pattern.MustPieces(pieces)) }

var (
	halfTurn       = Formula{text.New("a half turn of the front"), algebra.MustParse("F2")}
	sideEntry      = Formula{text.New("the side entry"), algebra.MustParse("R' F R")}
	trigger        = Formula{text.New("the trigger"), algebra.MustParse("R U R' U'")}
	rightInsertion = Formula{text.New("the right insertion"), algebra.MustParse("U R U' R' U' F' U F")}
	leftInsertion  = Formula{text.New("the left insertion"), algebra.MustParse("U' L' U L U F U' F'")}
)

func lettered(letter string) Formula {
	return Formula{text.New("formula %s", letter), algorithms.Find(letter).Moves}
}
