// Package solvetest keeps tests away from the user's cache of tables.
package solvetest

import (
	"log"
	"os"
	"testing"
)

// Main runs a package's tests with a cache of their own. Call it from TestMain.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "ringcube-cache")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.Setenv("RINGCUBE_CACHE", dir); err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(dir) // it is only temporary
}
