package table

import (
	"context"
	"errors"
	"testing"
)

func TestLazyLetsACallerLeaveInMidBuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	finish := make(chan struct{})
	builds := 0
	get := Lazy(func() int {
		builds++
		cancel()
		<-finish
		return 42
	})
	if _, err := get(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("in mid-build: %v", err)
	}
	close(finish)
	if got, err := get(t.Context()); got != 42 || err != nil || builds != 1 {
		t.Errorf("got %d, %v after %d builds", got, err, builds)
	}
}
