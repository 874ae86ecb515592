package thistlethwaite

import (
	"testing"

	"ringcube/internal/solve/solvetest"
)

func TestMain(m *testing.M) { solvetest.Main(m) }
