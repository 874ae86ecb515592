// Package platform is all that the screens need from the world outside: storage,
// the clipboard, files, and somewhere for solving to run. There are two such worlds,
// the desktop and the browser. Tests replace its parts.
package platform

import (
	"context"
	"errors"
	"image"
	"io"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/files"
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
	// Reserved are the chords that never reach the program, such as "Ctrl+R" in a browser.
	Reserved []string
	// Address, unless it is nil, is where links to this program lead.
	Address *Address

	// Diskless says that there are no folders: files are picked and downloaded, and no table is kept.
	Diskless bool
	Home     string // the user's folder
	// WriteFile makes a file of what write writes, whole or not at all.
	WriteFile func(ctx context.Context, path string, write func(io.Writer) error) error
	Exists    func(path string) bool
	ReadPages func(path string) (*document.Pages, error)
	// ChooseFile, unless it is nil, shows the system's file dialog. It returns "" if that is cancelled.
	ChooseFile func(Choice) (string, error)
	// PickFiles, unless it is nil, is ChooseFile for files that are only to be read, wherever they are.
	PickFiles func(Choice) ([]files.Given, error)

	// Camera, unless it is nil, hands over frames until ctx ends or it fails, and is then switched off.
	Camera func(ctx context.Context, take func(*image.RGBA)) error

	// Worker is where a [Task] runs; nil is here.
	Worker   Worker
	Solve    sequence.Solver
	Prepare  func(context.Context, solve.Options) error
	Prepared func(solve.Options) bool
	Count    func(context.Context, Population, func(subgroup.Census)) (subgroup.Census, error)
	Find     func(context.Context, pattern.Pattern, []subgroup.Generator, find.Options) error
}

// SendWorkTo has all solving, counting and searching done by a worker.
func (p *Platform) SendWorkTo(worker Worker) {
	solver := &remoteSolver{}
	w := Worker(func(ctx context.Context, call Call, tell func([]byte)) ([]byte, error) {
		result, err := worker(ctx, call, tell)
		if errors.Is(err, ErrWorkerStopped) {
			solver.built.Clear()
		}
		return result, err
	})
	solver.worker = w
	p.Worker = w
	p.Solve = solver.solve
	p.Prepare = solver.prepare
	p.Prepared = solver.prepared
	p.Count = w.count
	p.Find = w.find
}

// A Choice is what a file dialog asks for.
type Choice struct {
	Title      string
	Kind       string
	Extensions []string // of the files on offer, each with its dot
	Several    bool     // may be picked
	Save       bool
	Name       string // that is suggested for saving
}

// An Address is that of a page.
type Address struct {
	Page string
	// Show puts a fragment in the browser's address bar. It is quick.
	Show func(fragment string)
}
