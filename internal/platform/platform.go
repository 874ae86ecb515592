// Package platform is all that the screens need from the world outside: storage,
// the clipboard, files, and somewhere for solving to run. Tests replace its parts.
package platform

import (
	"context"
	"io"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/study/find"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

// A Platform is one such world. Its functions may be slow, and are called in the background.
type Platform struct {
	Store document.Store
	// Warning, if not nil, says why the store will not last.
	Warning error

	// Locales are the languages that the user reads, best first. It is quick.
	Locales func() []string
	// Fonts lends what the built-in fonts lack.
	Fonts func(text.Language) scene.Lender

	ReadClipboard  func() (string, error)
	WriteClipboard func(string) error

	Home string // the user's folder
	// WriteFile makes a file of what write writes, whole or not at all.
	WriteFile func(ctx context.Context, path string, write func(io.Writer) error) error
	Exists    func(path string) bool
	ReadPages func(path string) (*document.Pages, error)
	// ChooseFile, unless it is nil, shows the system's file dialog. It returns "" if that is cancelled.
	ChooseFile func(Choice) (string, error)

	Solve    sequence.Solver
	Prepare  func(context.Context, solve.Options) error
	Prepared func(solve.Options) bool
	Count    func(
		*subgroup.Space, context.Context, algebra.Metric, subgroup.Limits, func(subgroup.Census),
	) (subgroup.Census, error)
	Find func(context.Context, pattern.Pattern, []subgroup.Generator, find.Options) error
}

// A Choice is what a file dialog asks for.
type Choice struct {
	Title           string
	Kind, Extension string // of the files on offer
	Save            bool
	Name            string // that is suggested for saving
}
