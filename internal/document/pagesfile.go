package document

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"ringcube/internal/files"
	"ringcube/internal/text"
)

// ReadPages reads a file of pages.
func ReadPages(path string) (*Pages, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(files.Decode(f), LargestFile+1))
	if err != nil {
		return nil, err
	}
	p, err := ParsePages(data)
	if err != nil {
		return nil, text.Errorf("%s cannot be opened: %w", path, err)
	}
	p.Stamp = p.Fingerprint()
	p.Path, err = filepath.Abs(path)
	return p, err
}

// Write writes the pages' file, unless it would be too large to open.
func (p *Pages) Write(w io.Writer) error {
	data, err := p.Format()
	switch err := cmp.Or(err, p.Check()); {
	case err != nil:
		return err
	case len(data) > LargestFile:
		return text.Errorf("the pages are larger than the limit of %d MB", LargestFile>>20)
	}
	_, err = w.Write(data)
	return err
}

// KeepPagesAside saves pages that are about to be replaced, and returns where. It may run beside a Save.
func (s *Shelf) KeepPagesAside(p *Pages) (where string, err error) {
	data, err := p.Format()
	if err != nil {
		return "", err
	}
	name := AsideFolder + PagesScreen + "." + s.window + "." + fingerprint(data) + Extension
	return s.store.Where(name), s.store.Write(name, data)
}
