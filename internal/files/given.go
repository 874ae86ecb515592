package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A Given is a file that the user has dropped or picked.
type Given struct {
	Name string
	Open func() (io.ReadCloser, error) // may be slow
}

// At returns the file at a path.
func At(path string) Given {
	return Given{Name: filepath.Base(path), Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// MostGiven is more files than are ever wanted at once.
const MostGiven = 12

// In returns the files of a file system, which is how a window is told of a drop. Those in folders count too, but
// not hidden ones there. It stops at one more than MostGiven.
func In(dropped fs.FS) (given []Given) {
	_ = fs.WalkDir(dropped, ".", func(path string, entry fs.DirEntry, err error) error { // it fails by giving none
		switch {
		case len(given) > MostGiven:
			return fs.SkipAll
		case err == nil && !entry.IsDir() && !strings.Contains(path, "/."):
			given = append(given, Given{entry.Name(), func() (io.ReadCloser, error) { return dropped.Open(path) }})
		}
		return nil
	})
	return given
}
