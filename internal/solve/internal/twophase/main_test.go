package twophase

import (
	"log"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "ringcube-cache")
	if err != nil || os.Setenv("RINGCUBE_CACHE", dir) != nil {
		log.Fatal("no temporary cache: ", err)
	}
	m.Run()
	_ = os.RemoveAll(dir) // it is only temporary
}
