package table

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// A Holder keeps a File in memory, as a T, once it has been loaded or built.
type Holder[T any] struct {
	File
	Wrap func([]byte) *T

	held     atomic.Pointer[T]
	looked   atomic.Bool // at the disk, in vain
	once     sync.Once
	loading  *semaphore.Weighted
	building *semaphore.Weighted
}

func (h *Holder[T]) init() {
	h.once.Do(func() {
		h.loading = semaphore.NewWeighted(1)
		h.building = semaphore.NewWeighted(1)
	})
}

// Held returns the table if it is in memory, or nil.
func (h *Holder[T]) Held() *T { return h.held.Load() }

// Ready reports whether the table can be had without building it, as far as is known.
func (h *Holder[T]) Ready() bool { return h.Held() != nil || !h.looked.Load() && h.Exists() }

// Cached returns the table from memory or, the first time, from disk; or nil.
// It never waits for a build.
func (h *Holder[T]) Cached(ctx context.Context) *T {
	h.init()
	if !h.worthLoading() {
		return h.Held()
	}
	if err := h.loading.Acquire(ctx, 1); err != nil {
		return h.Held()
	}
	defer h.loading.Release(1)
	if h.worthLoading() { // still, after the wait
		if data := h.Load(ctx); data != nil {
			h.held.Store(h.Wrap(data))
		}
		h.looked.Store(ctx.Err() == nil)
	}
	return h.Held()
}

func (h *Holder[T]) worthLoading() bool { return h.Held() == nil && !h.looked.Load() }

// Prepare brings the table into memory, building it if need be; see [File.Ensure].
func (h *Holder[T]) Prepare(ctx context.Context, report func(float64)) error {
	if h.Cached(ctx) != nil {
		return nil
	}
	if err := h.building.Acquire(ctx, 1); err != nil {
		return err
	}
	defer h.building.Release(1)
	if h.Held() != nil {
		return nil
	}
	data, err := h.Ensure(ctx, report)
	if data != nil {
		h.held.Store(h.Wrap(data))
	}
	return err
}
