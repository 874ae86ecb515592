package algebra

import "ringcube/cube"

// A Metric is a way to count moves. In each, a rotation counts nothing.
type Metric uint8

// The metrics.
const (
	HTM Metric = iota // a face or wide turn counts 1, and a slice turn 2
	QTM               // as HTM, but a half turn counts double
	STM               // any turn counts 1, which is how a solution is counted
)

// String returns the metric's abbreviation.
func (metric Metric) String() string { return [...]string{HTM: "HTM", QTM: "QTM", STM: "STM"}[metric] }

// Length counts the moves.
func (metric Metric) Length(moves cube.Moves) (length int) {
	for _, m := range moves {
		switch metric {
		case HTM:
			length += cuts(m)
		case QTM:
			length += cuts(m) * max(m.Turns(), -m.Turns())
		case STM:
			length += min(cuts(m), 1)
		}
	}
	return length
}

// cuts counts the planes along which a move slides layers past each other.
func cuts(m cube.Move) int {
	if m.Turns() == 0 {
		return 0
	}
	_, lo, hi := m.Layers()
	return min(lo+1, 1) + min(1-hi, 1)
}
