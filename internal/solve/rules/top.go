package rules

import "ringcube/internal/text"

// The rules of the top layer, which go by the picture that it makes.

// not prose: places
const (
	topEdges   = "U2 U4 U6 U8"
	topCorners = "U1 U3 U7 U9"
)

const (
	anySide      text.Phrase = "Any side may face you."
	crossIsDone  text.Phrase = "The cross is then done."
	cubeIsSolved text.Phrase = "The cube is then solved."
	finishedLeft text.Phrase = "Turn the whole cube until the finished side is on the left."
)

// not prose: places
var topCrossRules = []*Rule{
	{
		ID: "dot", Name: "The dot",
		See:     "None of the four top edges has %[2]v on top.",
		Hold:    anySide,
		Formula: lettered("A"), Times: 1, Then: "You then have the L.",
		looks: []look{differ(topEdges, "U5")},
	},
	{
		ID: "ell", Name: "The L",
		See:     "Two neighbouring edges have %[2]v on top. With the centre they make an L.",
		Hold:    "Turn the whole cube until those two are at the back and on the left.",
		Formula: lettered("A"), Times: 2, Then: crossIsDone,
		looks: []look{match("U2 U4", "U5"), differ("U6 U8", "U5")},
	},
	{
		ID: "line", Name: "The line",
		See:     "Two opposite edges have %[2]v on top. With the centre they make a line.",
		Hold:    "Turn the whole cube until the line runs from left to right.",
		Formula: lettered("A"), Times: 1, Then: crossIsDone,
		looks: []look{match("U4 U6", "U5"), differ("U2 U8", "U5")},
	},
}

// not prose: places
var topColourRules = []*Rule{
	{
		ID: "fish", Name: "The fish",
		See:     "Just one corner has %[2]v on top. With the cross it makes a fish, and is its head.",
		Hold:    "Turn the whole cube until the head is at the front left.",
		Formula: lettered("B"), Times: 1, Then: "The top is then done, or you have the fish once more.",
		looks: []look{exactly(1, topCorners, "U5"), match("U7", "U5")},
	},
	{
		ID: "no-corner-up", Name: "No corner up",
		See:     "No corner has %[2]v on top.",
		Hold:    "Turn the whole cube until the top corner at the front left shows %[2]v to the left.",
		Formula: lettered("B"), Times: 1, Then: "You then have the fish.",
		looks: []look{differ(topCorners, "U5"), match("L3", "U5")},
	},
	{
		ID: "two-corners-up", Name: "Two corners up",
		See:     "Two corners have %[2]v on top.",
		Hold:    "Turn the whole cube until the top corner at the front left shows %[2]v to you.",
		Formula: lettered("B"), Times: 1, Then: "You then have the fish.",
		looks: []look{exactly(2, topCorners, "U5"), match("F1", "U5")},
	},
}

// not prose: places
var topCornerRules = []*Rule{
	{
		ID: "one-pair", Name: "Two matching corners",
		See:     "On just one side, the two top corners have the same colour.",
		Hold:    "Turn the whole cube until that side faces you.",
		Formula: lettered("C"), Times: 1, Then: "The corners then match on every side.",
		looks: []look{match("F1", "F3"), differ("R1", "R3")},
	},
	{
		ID: "no-pair", Name: "No matching corners",
		See:     "On no side do the two top corners have the same colour.",
		Hold:    anySide,
		Formula: lettered("C"), Times: 1, Then: "One side then has two matching corners.",
		looks: []look{differ("F1", "F3"), differ("R1", "R3"), differ("B1", "B3"), differ("L1", "L3")},
	},
	{
		ID: "four-pairs", Name: "Matching corners all round",
		See:   "On every side, the two top corners have the same colour.",
		Hold:  "Turn the top until they match the centres below them.",
		Then:  "The corners are then home.",
		looks: []look{match("F1 F3", "F5"), match("R1 R3", "R5")}, linesUp: true,
	},
}

// not prose: places
var topEdgeRules = []*Rule{
	{
		ID: "edge-to-back", Name: "Front edge belongs behind",
		See:     "One side is finished. With that on the left, the top edge facing you has the colour of the back.",
		Hold:    finishedLeft,
		Formula: lettered("D"), Times: 1, Then: cubeIsSolved,
		looks: []look{match("L2", "L5"), match("F2", "B5")},
	},
	{
		ID: "edge-to-right", Name: "Front edge belongs on the right",
		See:     "One side is finished. With that on the left, the top edge facing you has the colour of the right.",
		Hold:    finishedLeft,
		Formula: lettered("D"), Times: 2, Then: cubeIsSolved,
		looks: []look{match("L2", "L5"), match("F2", "R5")},
	},
	{
		ID: "no-side", Name: "No side finished",
		See:     "All four top edges are in the wrong places.",
		Hold:    anySide,
		Formula: lettered("D"), Times: 1, Then: "One side is then finished.",
		looks: []look{wrong("F2"), wrong("R2"), wrong("B2"), wrong("L2")},
	},
}
