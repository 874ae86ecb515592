package explain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

// A Row is one labelled fact, on one line that may be long.
type Row struct{ Label, Text string }

const none = "none"

// MoveRows describes a sequence. If limit > 0, longer sequences are cut after that many moves.
func MoveRows(moves cube.Moves, limit int) []Row {
	show := func(moves cube.Moves) string {
		if limit > 0 && len(moves) > limit {
			return moves[:limit].String() + " …"
		}
		return cmp.Or(moves.String(), none)
	}
	lengths := func(moves cube.Moves) string {
		return fmt.Sprintf("%d HTM, %d QTM", algebra.HTM.Length(moves), algebra.QTM.Length(moves))
	}
	simplified, length := algebra.Simplify(moves), lengths(moves)
	if shorter := lengths(simplified); shorter != length {
		length += " (simplified: " + shorter + ")"
	}
	return []Row{
		{"Moves", show(moves)},
		{"Simplified", show(simplified)},
		{"Inverse", show(moves.Inverse())},
		{"Length", length},
	}
}

// Rows describes the effect. There is a row for the centres only if they move.
func (e Effect) Rows() []Row {
	rows := []Row{
		{"Order", strconv.Itoa(e.Order)},
		{"Cycle type", list(e.CycleType, ", ", strconv.Itoa)},
		{"Corners", e.Corners.describe("twisted clockwise", "twisted anticlockwise")},
		{"Edges", e.Edges.describe("flipped")},
	}
	relative := ""
	if e.Centres.Cycles != nil {
		centres := e.Centres.describe()
		if e.Rotation {
			centres += " (the whole cube is rotated)"
		}
		rows, relative = append(rows, Row{"Centres", centres}), ", relative to the centres"
	}
	sums := e.Invariants
	parity := fmt.Sprintf("corners %s, edges %s", Parity(sums.CornerParity), Parity(sums.EdgeParity))
	match := "equal"
	if sums.CornerParity != sums.EdgeParity {
		match = "unequal"
	}
	subgroup := chain.Modern.Name(e.Level) + " = " + chain.Modern.Generators(e.Level) + relative
	if !e.Reachable() {
		subgroup = "none: turns cannot reach it"
	}
	return append(rows,
		Row{"Parity", parity + relative},
		Row{"Invariants", fmt.Sprintf("twists sum to %d mod 3, flips to %d mod 2, parities are %s", sums.Twist, sums.Flip, match)},
		Row{"Subgroup", subgroup},
		Row{"Stickers", list(e.Cycles, " ", func(cycle []cube.Sticker) string {
			return "(" + list(cycle, " ", cube.Sticker.String) + ")"
		})},
	)
}

// Reachable reports whether the invariants are those that turns keep.
func (e Effect) Reachable() bool {
	sums := e.Invariants
	return sums.Twist == 0 && sums.Flip == 0 && sums.CornerParity == sums.EdgeParity
}

// Parity returns "even" for 0 and "odd" for 1.
func Parity(odd int) string { return [...]string{"even", "odd"}[odd] }

// describe writes the cycles, given the words for a turn of 1, 2….
func (o Orbit) describe(turns ...string) string {
	return list(o.Cycles, "; ", func(c Cycle) string {
		path := strings.Join(c.Slots, " → ")
		switch {
		case c.Turn == 0:
			return path
		case len(c.Slots) == 1:
			return path + " " + turns[c.Turn-1]
		}
		return path + " (" + turns[c.Turn-1] + " each time round)"
	})
}

func list[T any](items []T, separator string, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return cmp.Or(strings.Join(names, separator), none)
}
