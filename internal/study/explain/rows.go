package explain

import (
	"cmp"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/text"
)

// A Row is one labelled fact.
type Row struct {
	Label string
	Text  string   // on one line, which may be long
	Lines []string // the same for a narrow panel: one line, or one for each cycle of pieces
}

const none text.Phrase = "none"

// NewRow returns a row of one line, which is "none" if the words are empty.
func NewRow(label text.Phrase, words string) Row {
	words = cmp.Or(words, none.String())
	return Row{Label: label.String(), Text: words, Lines: []string{words}}
}

func listRow(label text.Phrase, lines []string) Row {
	if len(lines) == 0 {
		return NewRow(label, "")
	}
	return Row{Label: label.String(), Text: text.Join("%v; %v", lines...).String(), Lines: lines}
}

// MoveRows describes a sequence. If limit > 0, longer sequences are cut after that many moves.
func MoveRows(moves cube.Moves, limit int) []Row {
	written := func(moves cube.Moves) string {
		if limit > 0 && len(moves) > limit {
			return moves[:limit].String() + " …"
		}
		return moves.String()
	}
	simplified := algebra.Simplify(moves)
	return []Row{
		NewRow("Moves", written(moves)),
		NewRow("Simplified", written(simplified)),
		NewRow("Inverse", written(moves.Inverse())),
		NewRow("Length", describeLength(moves, simplified)),
	}
}

func describeLength(moves, simplified cube.Moves) string {
	htm, qtm := lengths(moves)
	shortHTM, shortQTM := lengths(simplified)
	if htm == shortHTM && qtm == shortQTM {
		return text.Say("%v HTM, %v QTM", htm, qtm)
	}
	return text.Say("%v HTM, %v QTM (simplified: %v HTM, %v QTM)", htm, qtm, shortHTM, shortQTM)
}

func lengths(moves cube.Moves) (htm, qtm text.Digits) {
	return text.Digits(algebra.HTM.Length(moves)), text.Digits(algebra.QTM.Length(moves))
}

// Rows describes the effect. There is a row for the centres only if they move.
func (e Effect) Rows() []Row {
	rows := []Row{
		NewRow("Order", strconv.Itoa(e.Order)),
		NewRow("Cycle type", e.CycleLengths()),
		listRow("Corners", e.Corners.describe(twistWordings)),
		listRow("Edges", e.Edges.describe(flipWordings)),
	}
	if e.movesCentres() {
		rows = append(rows, listRow("Centres", e.describeCentres()))
	}
	return append(rows,
		NewRow("Parity", e.describeParity()),
		NewRow("Invariants", e.describeInvariants()),
		NewRow("Subgroup", e.describeSubgroup()),
		NewRow("Stickers", e.describeStickers()),
	)
}

// CycleLengths lists the cycle type, as in "15, 7, 7, 3". It is empty for the identity.
func (e Effect) CycleLengths() string { return text.Join("%v, %v", e.CycleType...).String() }

func (e Effect) movesCentres() bool { return e.Centres.Cycles != nil }

func (e Effect) describeCentres() []string {
	lines := e.Centres.describe(nil)
	if e.Rotation {
		last := len(lines) - 1
		lines[last] = text.Say("%s (the whole cube is rotated)", lines[last])
	}
	return lines
}

func (e Effect) describeParity() string {
	corners := Parity(e.Invariants.CornerParity)
	edges := Parity(e.Invariants.EdgeParity)
	if e.movesCentres() {
		return text.Say("corners %s, edges %s, relative to the centres", corners, edges)
	}
	return text.Say("corners %s, edges %s", corners, edges)
}

// Parity returns the word for a parity: "even" for 0 and "odd" for 1.
func Parity(odd int) string { return [...]text.Phrase{"even", "odd"}[odd].String() }

func (e Effect) describeInvariants() string {
	sums := e.Invariants
	if sums.CornerParity == sums.EdgeParity {
		return text.Say("twists sum to %d mod 3, flips to %d mod 2, parities are equal", sums.Twist, sums.Flip)
	}
	return text.Say("twists sum to %d mod 3, flips to %d mod 2, parities are unequal", sums.Twist, sums.Flip)
}

func (e Effect) describeSubgroup() string {
	if !e.Reachable() {
		return text.Say("none: turns cannot reach it")
	}
	group := chain.Modern.Name(e.Level) + " = " + chain.Modern.Generators(e.Level)
	if e.movesCentres() {
		return text.Say("%s, relative to the centres", group)
	}
	return group
}

func (e Effect) describeStickers() string {
	cycles := make([]string, len(e.Cycles))
	for i, cycle := range e.Cycles {
		cycles[i] = algebra.CycleNotation(cycle)
	}
	return strings.Join(cycles, " ")
}

// A turnWording tells of a piece that turns in its place, or of pieces that turn on their way round a cycle.
type turnWording struct{ inPlace, roundCycle text.Phrase }

// The wordings, by the amount of the turn.
var (
	twistWordings = []turnWording{
		1: {"%s twisted clockwise", "%s (twisted clockwise each time round)"},
		2: {"%s twisted anticlockwise", "%s (twisted anticlockwise each time round)"},
	}
	flipWordings = []turnWording{
		1: {"%s flipped", "%s (flipped each time round)"},
	}
)

// describe returns a line for each cycle.
func (o Orbit) describe(wordings []turnWording) (lines []string) {
	for _, cycle := range o.Cycles {
		path := strings.Join(cycle.Slots, " → ")
		switch {
		case cycle.Turn == 0:
			lines = append(lines, path)
		case len(cycle.Slots) == 1:
			lines = append(lines, text.Say(wordings[cycle.Turn].inPlace, path))
		default:
			lines = append(lines, text.Say(wordings[cycle.Turn].roundCycle, path))
		}
	}
	return lines
}
