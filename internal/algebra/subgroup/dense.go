package subgroup

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A denseCounter is the quickest counter, for when so few stickers matter that every
// way to place them can have a bit. A position is their places, read as the digits of a number.
type denseCounter struct {
	// A step changes each digit by itself, so it can be looked up for the high digits and the low ones apart.
	high, low digitTable
	seen      []uint64
	found     []uint32
	order     int
}

// A digitTable gives, for each value of some digits and each step, what they are worth after it.
type digitTable struct {
	values uint32
	after  []uint32
}

// mostDense is the most numbers that get a bit.
const mostDense = 1 << 28

// newDenseCounter returns nil if the positions or their bits do not fit in the memory.
func (s *Space) newDenseCounter(steps []Step, memory int) *denseCounter {
	const bytesPerFound = 4
	var digits [][]cube.Sticker // the places of each sticker that matters, its home first
	numbers := 1
	for _, l := range s.group.chain[:s.links] {
		if len(l.orbit) == 1 {
			continue
		}
		digits = append(digits, placesOf(l.sticker, steps))
		numbers *= len(digits[len(digits)-1])
		if numbers > mostDense {
			return nil
		}
	}
	order := int(s.Size().Int64()) // it is no more than numbers
	if numbers/8+bytesPerFound*order > memory {
		return nil
	}
	c := &denseCounter{order: order, seen: make([]uint64, numbers/64+1), found: make([]uint32, 1, order)}
	c.low = newDigitTable(digits[:len(digits)/2], steps, 1)
	c.high = newDigitTable(digits[len(digits)/2:], steps, c.low.values)
	c.seen[0] = 1
	return c
}

func placesOf(home cube.Sticker, steps []Step) []cube.Sticker {
	places := []cube.Sticker{home}
	for i := 0; i < len(places); i++ {
		for _, step := range steps {
			if to := step.State.Where(places[i]); !slices.Contains(places, to) {
				places = append(places, to)
			}
		}
	}
	return places
}

func newDigitTable(digits [][]cube.Sticker, steps []Step, worth uint32) digitTable {
	values := 1
	for _, places := range digits {
		values *= len(places)
	}
	t := digitTable{uint32(values), make([]uint32, values*len(steps))}
	for n, step := range steps {
		to := algebra.PermOf(step.State)
		for value := range values {
			rest, digitWorth := value, worth
			for _, places := range digits {
				digit := slices.Index(places, to[places[rest%len(places)]])
				t.after[value*len(steps)+n] += uint32(digit) * digitWorth
				rest /= len(places)
				digitWorth *= uint32(len(places))
			}
		}
	}
	return t
}

func (c *denseCounter) size() int { return len(c.found) }

// neighbours appends the numbers that are one step from each of some.
func (c *denseCounter) neighbours(to, of []uint32) []uint32 {
	steps := uint32(len(c.low.after)) / c.low.values
	for _, number := range of {
		high := c.high.after[number/c.low.values*steps:][:steps]
		low := c.low.after[number%c.low.values*steps:][:steps]
		for step := range high {
			to = append(to, high[step]+low[step])
		}
	}
	return to
}

func (c *denseCounter) expand(ctx context.Context, from, to int) (fits bool, err error) {
	var batch []uint32
	for ; from < to && len(c.found) < c.order && ctx.Err() == nil; from += batchSize {
		batch = c.neighbours(batch[:0], c.found[from:min(from+batchSize, to)])
		// A first pass with no branch to guess lets the processor wait for many cache misses at once.
		unseen := 0
		for _, number := range batch {
			batch[unseen] = number
			unseen += int(^c.seen[number/64] >> (number % 64) & 1)
		}
		for _, number := range batch[:unseen] {
			if bit := uint64(1) << (number % 64); c.seen[number/64]&bit == 0 {
				c.seen[number/64] |= bit
				c.found = append(c.found, number)
			}
		}
	}
	return true, ctx.Err()
}

func (c *denseCounter) firstNeighbour(index int) (neighbour, step int) {
	next := c.neighbours(nil, c.found[index:index+1])
	neighbour = slices.IndexFunc(c.found, func(number uint32) bool { return slices.Contains(next, number) })
	return neighbour, slices.Index(next, c.found[neighbour])
}
