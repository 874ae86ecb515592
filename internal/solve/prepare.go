package solve

import (
	"context"
	"errors"

	"ringcube/internal/solve/internal/table"
)

// largeTables take long enough to build that they are kept on disk.
type largeTables interface {
	Ready() bool
	Prepare(ctx context.Context, report func(done float64)) error
}

// Prepared reports whether the method's large tables, if it has any, are in
// memory or seem to be on disk.
func Prepared(options Options) bool {
	method := options.method()
	return method.largeTables == nil || method.largeTables(options.Metric).Ready()
}

// Prepare builds the large tables that make a method faster, or loads them if
// they are on disk. No method needs it to give an answer.
//
// A table that cannot be saved still serves this process: that is
// Progress.Unsaved and no error. Prepare fails only if ctx ends.
func Prepare(ctx context.Context, options Options) error {
	method := options.method()
	if method.largeTables == nil {
		return nil
	}
	err := method.largeTables(options.Metric).Prepare(ctx, func(done float64) {
		options.report(Progress{Building: true, Done: done})
	})
	if errors.Is(err, table.ErrNotSaved) {
		options.report(Progress{Done: 1, Unsaved: err})
		return nil
	}
	return err
}
