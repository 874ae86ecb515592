package seek

import (
	"bytes"
	"context"
	"math"
	"slices"
)

// unreachable is the distance of a pair that no steps bring to the goal.
const unreachable = math.MaxUint8

// A table gives, for each pair of numbers of two coordinates, the least cost of reaching both goals.
type table struct {
	rows, columns *coordinate
	distances     []uint8
}

func (t *table) information() float64 { return t.rows.information() * t.columns.information() }

func (sp *Space) newTable(ctx context.Context, rows, columns *coordinate) (*table, error) {
	width := columns.values()
	t := &table{rows, columns, slices.Repeat([]uint8{unreachable}, rows.values()*width)}
	for row := range rows.goals {
		clear(t.distances[row*width:][:columns.goals])
	}
	left := len(t.distances)
	costliest := int(slices.Max(append([]uint8{1}, sp.costs...)))
	farthest := 0
	for distance := 0; distance <= farthest && distance < unreachable-costliest; distance++ {
		frontier := bytes.Count(t.distances, []byte{uint8(distance)})
		left -= frontier
		if frontier == 0 {
			continue
		}
		farthest = distance + costliest
		// Near the end it is less work to ask each entry that is left whether it
		// touches the frontier, since the first neighbour found settles that.
		spread := sp.spreadOut
		if costliest == 1 && left < 3*frontier {
			spread = sp.spreadIn
		}
		for row := range rows.values() {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			spread(t, row, uint8(distance))
		}
	}
	return t, nil
}

// spreadOut lowers the distances of whatever leads to a row's entries at some distance.
func (sp *Space) spreadOut(t *table, row int, distance uint8) {
	steps := len(sp.steps)
	width := t.columns.values()
	rowsBefore := t.rows.previous[row*steps:][:steps]
	for column, d := range t.distances[row*width:][:width] {
		if d != distance {
			continue
		}
		for step, before := range t.columns.previous[column*steps:][:steps] {
			entry := &t.distances[int(rowsBefore[step])*width+int(before)]
			*entry = min(*entry, distance+sp.costs[step])
		}
	}
}

// spreadIn marks a row's entries that are one step from some distance.
func (sp *Space) spreadIn(t *table, row int, distance uint8) {
	steps := len(sp.steps)
	width := t.columns.values()
	rowsAfter := t.rows.next[row*steps:][:steps]
	entries := t.distances[row*width:][:width]
	for column, d := range entries {
		if d != unreachable {
			continue
		}
		for step, after := range t.columns.next[column*steps:][:steps] {
			if t.distances[int(rowsAfter[step])*width+int(after)] == distance {
				entries[column] = distance + 1
				break
			}
		}
	}
}
