package solver

import (
	"context"

	"ringcube/internal/solve"
)

// Prepared reports whether the method's large tables, if it has any, are in
// memory or seem to be on disk.
func Prepared(options Options) bool {
	inner, known := options.inner()
	return !known || solve.Prepared(inner)
}

// Prepare builds the large tables that make TwoPhase or Optimal faster, or loads
// them if they are on disk. No method needs it to give an answer.
//
// Tables are kept in the user's cache folder, or in the folder named by
// RINGCUBE_CACHE. One that is damaged is built again. One that cannot be saved
// still serves this process: that is a [Progress] Note and no error. Prepare
// fails only if ctx ends.
func Prepare(ctx context.Context, options Options) error {
	inner, known := options.inner()
	if !known {
		return nil
	}
	return solve.Prepare(ctx, inner)
}
