package binder

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/handout"
	"ringcube/internal/platform"
	"ringcube/internal/text"
)

// resolve makes a whole path of what has been typed. A bare name is in the user's home folder.
func (b *Binder) resolve(typed string) (string, error) {
	path := strings.Trim(typed, ` "`)
	if !document.IsPagesFile(path) {
		path += document.Extension
	}
	if b.env.Platform.Diskless {
		return filepath.Base(path), nil
	}
	path, err := files.ExpandHome(path, b.env.Platform.Home)
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.home(), path)
	}
	return path, err
}

// start does something with a file in the background, unless its name is faulty.
func (b *Binder) start(typed string, work func(ctx context.Context, path string, report func(func())) func()) {
	path, err := b.resolve(typed)
	if err != nil {
		b.report("", err)
		return
	}
	b.status.Done = 0
	b.env.Jobs.Start(&b.status.Job, func(ctx context.Context,
		report func(func())) func() {
		return work(ctx, path, report)
	})
}

func (b *Binder) openFile(typed string) {
	b.start(typed, func(_ context.Context, path string, _ func(func())) func() {
		pages, err := b.env.Platform.ReadPages(path)
		if err != nil {
			return func() { b.report("", err) }
		}
		return func() { b.Open(pages) }
	})
}

// Save writes the pages to the file that is named. It asks for a name if there is none,
// and for a second press before it replaces any file but the one that the pages came from, as it was then.
func (b *Binder) Save() {
	if b.path.Text == "" || len(b.pages.Pages) == 0 || b.status.Job.Active() {
		b.env.UI.Popup = b.Draw
		return
	}
	pages, allowed := b.pages, b.overwrite
	b.overwrite = ""
	b.start(b.path.Text, func(ctx context.Context, path string, _ func(func())) func() {
		if path != allowed && !b.mayReplace(path, pages) {
			return func() {
				b.overwrite = path
				b.report("", text.Errorf("%s exists already, with other contents; save again to replace it", path))
			}
		}
		err := b.env.Platform.WriteFile(ctx, path, pages.Write)
		stamp := pages.Fingerprint()
		return func() {
			if err == nil {
				b.pages = &document.Pages{Pages: b.pages.Pages, Path: path, Stamp: stamp, Dirty: b.pages != pages}
				b.path.Set(path)
			}
			b.report(text.Say("Saved as %s", path), err)
		}
	})
}

func (b *Binder) mayReplace(path string, with *document.Pages) bool {
	if !b.env.Platform.Exists(path) {
		return true
	}
	there, err := b.env.Platform.ReadPages(path)
	return err == nil && path == with.Path && there.Stamp == with.Stamp
}

// browse asks the system's own dialog for a file, and then opens or saves that.
func (b *Binder) browse(save bool) {
	choice := platform.Choice{
		Title: text.Say("Pages for a class"), Kind: text.Say("ringcube documents"),
		Extensions: []string{document.Extension}, Save: save,
		Name: filepath.Base(cmp.Or(b.pages.Path, "ringcube"+document.Extension)),
	}
	b.status.Done = 0
	b.env.Jobs.Start(&b.status.Job, func(context.Context, func(func())) func() {
		path, err := b.env.Platform.ChooseFile(choice)
		return func() {
			switch {
			case path == "":
				b.report("", err)
			case save:
				b.path.Set(path)
				b.overwrite = path // that dialog has asked
				b.Save()
			default:
				b.openFile(path)
			}
		}
	})
}

// printHandout names its file by the moment, so that nothing is overwritten.
func (b *Binder) printHandout() {
	pages, p := b.pages, b.Printer()
	ending := b.env.UI.Now.Format("-2006-01-02-150405") + handout.Extension
	b.start(cmp.Or(b.path.Text, "ringcube"), func(ctx context.Context, path string, report func(func())) func() {
		path = strings.TrimSuffix(path, filepath.Ext(path)) + ending
		p.Progress = func(done float64) { report(func() { b.status.Done = done }) }
		h, err := p.Pages(ctx, pages)
		var boxes export.Boxes
		if err == nil {
			err = b.env.Platform.WriteFile(ctx, path, func(w io.Writer) error { return h.Write(w, boxes.Add) })
		}
		return func() { b.report(text.Sentences(boxes.Note(), text.New("Saved as %s", path)).String(), err) }
	})
}
