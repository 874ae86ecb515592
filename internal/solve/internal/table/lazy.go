package table

import (
	"context"
	"sync"
)

// Lazy returns a function that waits for the result of build, which starts at
// the first call and runs only once. A caller whose context ends stops waiting
// at once, while the build goes on for the others; so it suits short builds.
func Lazy[T any](build func() T) func(context.Context) (T, error) {
	var (
		once  sync.Once
		done  = make(chan struct{})
		built T
	)
	return func(ctx context.Context) (none T, err error) {
		if err := ctx.Err(); err != nil {
			return none, err
		}
		once.Do(func() {
			go func() {
				built = build()
				close(done)
			}()
		})
		select {
		case <-done:
			return built, nil
		case <-ctx.Done():
			return none, ctx.Err()
		}
	}
}
