package rules

import "ringcube/internal/text"

// The rules of the two lower layers, which take a piece at a time.

const (
	edgeIsHome     text.Phrase = "The edge is then home."
	cornerIsHome   text.Phrase = "The corner is then home."
	comesUp        text.Phrase = "It comes up to the top layer, where another rule takes it."
	atFrontRight   text.Phrase = "Turn the whole cube until it is at the front right."
	aboveItsCorner text.Phrase = "Hold the centres of its other two colours at the front and the right. " +
		"Turn the top until the corner is at the front right, above its place."
	aboveItsCentre text.Phrase = "Hold the centre that matches its side towards you. " +
		"Turn the top until the edge is above that centre."
)

// not prose: places
var crossRules = []*Rule{
	{
		ID: "cross-up", Name: "Edge facing up",
		See:     "An edge in the top layer has %[1]v on top.",
		Hold:    aboveItsCentre,
		Formula: halfTurn, Times: 1, Then: edgeIsHome,
		looks: []look{match("U8", "D5"), match("F2", "F5")}, slot: "UF", linesUp: true,
	},
	{
		ID: "cross-side", Name: "Edge facing sideways",
		See:     "An edge in the top layer has %[1]v on its side.",
		Hold:    "Hold the centre that matches its top towards you. Turn the top until the edge is on the right.",
		Formula: sideEntry, Times: 1, Then: edgeIsHome,
		looks: []look{match("R2", "D5"), match("U6", "F5")}, slot: "UR", linesUp: true,
	},
	{
		ID: "cross-middle", Name: "Edge in the middle layer",
		See:     "No edge in the top layer has %[1]v, but one in the middle layer does.",
		Hold:    atFrontRight,
		Formula: trigger, Times: 1, Then: comesUp,
		looks: []look{exactly(1, "F6 R4", "D5")}, slot: "FR", frees: true,
	},
	{
		ID: "cross-bottom", Name: "Edge stuck at the bottom",
		See:     "No edge in the top layer has %[1]v. One at the bottom does, but is in the wrong place or flipped.",
		Hold:    "Turn the whole cube until it is at the front.",
		Formula: halfTurn, Times: 1, Then: comesUp,
		looks: []look{exactly(1, "F8 D2", "D5"), wrong("F8 D2")}, slot: "DF", frees: true,
	},
}

// not prose: places
var cornerRules = []*Rule{
	{
		ID: "corner-right", Name: "Corner facing right",
		See:     "A corner in the top layer has %[1]v. When you hold it above its place, that colour faces right.",
		Hold:    aboveItsCorner,
		Formula: trigger, Times: 1, Then: cornerIsHome,
		looks: []look{match("R1", "D5"), match("F3", "F5"), match("U9", "R5")}, slot: "UFR", linesUp: true,
	},
	{
		ID: "corner-up", Name: "Corner facing up",
		See:     "A corner in the top layer has %[1]v on top.",
		Hold:    aboveItsCorner,
		Formula: trigger, Times: 3, Then: cornerIsHome,
		looks: []look{match("U9", "D5"), match("R1", "F5"), match("F3", "R5")}, slot: "UFR", linesUp: true,
	},
	{
		ID: "corner-front", Name: "Corner facing you",
		See:     "A corner in the top layer has %[1]v. When you hold it above its place, that colour faces you.",
		Hold:    aboveItsCorner,
		Formula: trigger, Times: 5, Then: cornerIsHome,
		looks: []look{match("F3", "D5"), match("U9", "F5"), match("R1", "R5")}, slot: "UFR", linesUp: true,
	},
	{
		ID: "corner-bottom", Name: "Corner stuck at the bottom",
		See:     "No corner in the top layer has %[1]v. One at the bottom does, but is in the wrong place or twisted.",
		Hold:    atFrontRight,
		Formula: trigger, Times: 1, Then: comesUp,
		looks: []look{exactly(1, "D3 F9 R7", "D5"), wrong("D3 F9 R7")}, slot: "DFR", frees: true,
	},
}

// not prose: places
var middleRules = []*Rule{
	{
		ID: "middle-right", Name: "Edge going right",
		See: "An edge in the top layer is without %[2]v. When you hold it above its centre, " +
			"its top matches the right side.",
		Hold:    aboveItsCentre,
		Formula: rightInsertion, Times: 1, Then: edgeIsHome,
		looks: []look{match("F2", "F5"), match("U8", "R5")}, slot: "UF", linesUp: true,
	},
	{
		ID: "middle-left", Name: "Edge going left",
		See: "An edge in the top layer is without %[2]v. When you hold it above its centre, " +
			"its top matches the left side.",
		Hold:    aboveItsCentre,
		Formula: leftInsertion, Times: 1, Then: edgeIsHome,
		looks: []look{match("F2", "F5"), match("U8", "L5")}, slot: "UF", linesUp: true,
	},
	{
		ID: "middle-stuck", Name: "Edge stuck in the middle",
		See:     "Every edge in the top layer has %[2]v. One in the middle layer is in the wrong place or flipped.",
		Hold:    atFrontRight,
		Formula: rightInsertion, Times: 1, Then: comesUp,
		looks: []look{wrong("F6 R4")}, slot: "FR", frees: true,
	},
}
