package solver

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestCancellingASearch(t *testing.T) {
	for _, o := range []Options{{Time: time.Hour}, {MaxLength: 14}, {Method: Optimal}} {
		ctx, cancel := context.WithCancel(t.Context())
		o.Progress = func(p Progress) {
			if o.Time > 0 || p.Done > 0 {
				cancel()
			}
		}
		if _, err := Solve(ctx, random1000(t)[0], o); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: %v", o, err)
		}
		cancel()
	}
}

func TestCancellingABuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	o := Options{Method: Optimal, Metric: QTM, Progress: func(Progress) {
		reports++
		if reports == 5 {
			cancel()
		}
	}}
	if err := Prepare(ctx, o); !errors.Is(err, context.Canceled) || Prepared(o) {
		t.Errorf("got %v; prepared: %v", err, Prepared(o))
	}
}
