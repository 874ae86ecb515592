//go:build !js

package platform

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"time"

	"ringcube/internal/files"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// A Folder is a document.Store on disk.
type Folder string

func (f Folder) Where(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.Where(name)) }

// Write replaces a file whole or not at all. If it is a symbolic link, what that leads to is replaced.
func (f Folder) Write(name string, data []byte) error {
	path := files.FollowLinks(f.Where(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// Lock gives up if another window has hung with the lock held. The system frees the lock of one that is killed.
func (f Folder) Lock() (unlock func(), err error) {
	const patience, retry = 5 * time.Second, 10 * time.Millisecond
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(f.Where(".lock"))
	_, err = lock.TryLockContext(ctx, retry)
	return func() { _ = lock.Close() }, err // closing fails only if it is closed already
}
