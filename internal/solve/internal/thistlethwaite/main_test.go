package thistlethwaite

import (
	"log"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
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
