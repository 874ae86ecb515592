package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Given is a file that the user has dropped or picked.
type Given struct {
	Name     string
	IsFolder bool
	Open     func() (io.ReadCloser, error) // may be slow
}

// At returns the file at a path.
func At(path string) Given {
	return Given{Name: filepath.Base(path), Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// In returns what is at the top of a file system, which is how a window is told of a drop.
func In(dropped fs.FS) (given []Given) {
	entries, _ := fs.ReadDir(dropped, ".") // then there are none, which is told as such
	for _, entry := range entries {
		open := func() (io.ReadCloser, error) { return dropped.Open(entry.Name()) }
		given = append(given, Given{entry.Name(), entry.IsDir(), open})
	}
	return given
}
