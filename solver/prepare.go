package solver

import (
	"context"
	"errors"

	"ringcube/solver/internal/table"
	"ringcube/solver/internal/twophase"
)

type tables interface {
	Ready() bool
	Prepare(context.Context, func(float64)) error
}

// tables returns the large tables that the options would use, or nil.
func (o Options) tables() tables {
	switch o.Method {
	case "", TwoPhase:
		return twophase.Deep
	case Optimal:
		return o.Metric.search().Large
	}
	return nil
}

// Prepared reports whether the method's large tables, if it has any, are in
// memory or seem to be on disk.
func Prepared(options Options) bool { return options.tables() == nil || options.tables().Ready() }

// Prepare builds the large tables that make TwoPhase or Optimal faster, or loads
// them if they are on disk. No method needs it to give an answer.
//
// Tables are kept in the user's cache folder, or in the folder named by
// RINGCUBE_CACHE. One that is damaged is built again. One that cannot be saved
// still serves this process: that is a [Progress] Note and no error. Prepare
// fails only if ctx ends.
func Prepare(ctx context.Context, options Options) error {
	report := options.Progress
	if report == nil {
		report = func(Progress) {}
	}
	if options.tables() == nil {
		return nil
	}
	err := options.tables().Prepare(ctx, func(done float64) { report(Progress{Building: true, Done: done}) })
	if errors.Is(err, table.ErrNotSaved) {
		report(Progress{Done: 1, Note: err.Error()})
		return nil
	}
	return err
}
