package loops

// A Swap exchanges the things at two places.
type Swap [2]int

// Swaps returns the fewest swaps that make a loop, one after another: its first place with each of the others.
func (l Loop) Swaps() (swaps []Swap) {
	for _, other := range l.Places[1:] {
		swaps = append(swaps, Swap{l.Places[0], other})
	}
	return swaps
}

// RoundaboutSwaps makes the same loop with neighbours, from the far end. Given three
// places or more, it makes the last swap by way of a third, and so takes two more.
func (l Loop) RoundaboutSwaps() (swaps []Swap) {
	p := l.Places
	if len(p) < 3 {
		return l.Swaps()
	}
	for i := len(p) - 2; i > 0; i-- {
		swaps = append(swaps, Swap{p[i], p[i+1]})
	}
	return append(swaps, Swap{p[0], p[2]}, Swap{p[1], p[2]}, Swap{p[0], p[2]})
}

// SwapCount returns the fewest swaps that make all the loops.
func SwapCount(all []Loop) (n int) {
	for _, loop := range all {
		n += len(loop.Places) - 1
	}
	return n
}
