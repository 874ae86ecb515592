//go:build slow

package app

import "testing"

func TestSlowAHundredThousandRandomInputs(t *testing.T) {
	for seed := range uint64(10) {
		monkey(t, 100+seed, 10_000, seed%2 == 1)
	}
}
