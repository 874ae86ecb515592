//go:build slow

package app

import (
	"fmt"
	"testing"
)

func TestSlowAHundredThousandRandomInputs(t *testing.T) {
	for seed := range uint64(10) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { monkey(t, 100+seed, 10_000, seed%2 == 1) })
	}
}
