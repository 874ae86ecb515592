package view

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/picture/style"
)

// TurnCycles returns a move's cycles, grouped and coloured by the four places
// that a quarter turn cycles, those on a ring first. A half turn has two to a group.
func TurnCycles(m cube.Move, theme *style.Theme) (groups [][]Cycle) {
	axis, lo, hi := m.Layers()
	fours, cycles := cube.State{}.Apply(cube.LayerTurn(axis, lo, hi, 1)).Cycles(), cube.State{}.Apply(m).Cycles()
	for _, inFace := range [2]bool{false, true} {
		for _, four := range fours {
			if across(four[0], axis) != inFace {
				continue
			}
			var group []Cycle
			for _, cycle := range cycles {
				if slices.Contains(four, cycle[0]) {
					group = append(group, Cycle{cycle, theme.Cycles[len(groups)%len(theme.Cycles)]})
				}
			}
			groups = append(groups, group)
		}
	}
	return groups
}
