package files

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"ringcube/internal/text"
)

// Replace makes a file of what write writes, whole or not at all, at the end of any symbolic links.
// If ctx ends it clears up and returns at once, and does not wait for write.
func Replace(ctx context.Context, path string, write func(io.Writer) error) error {
	err := replace(ctx, FollowLinks(path), write)
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the name of the draft, which the user never chose
	}
	if errors.Is(err, fs.ErrNotExist) {
		return text.Errorf("cannot write %s, as its folder does not exist: %w", path, err)
	}
	return text.Errorf("cannot write %s: %w", path, err)
}

// replace makes its own draft, as atomic.WriteFile would leave a new file readable by its owner alone.
func replace(ctx context.Context, path string, write func(io.Writer) error) error {
	old, err := os.Lstat(path)
	exists := err == nil
	if exists {
		if err := checkReplaceable(path, old); err != nil {
			return err
		}
	}
	name := filepath.Join(filepath.Dir(path), ".ringcube-"+rand.Text())
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(name) }() // gone already if all went well
	if exists {
		_ = draft.Chmod(old.Mode()) // some file systems have no permissions
	}
	written := make(chan error, 1)
	go func() { written <- cmp.Or(write(draft), draft.Sync()) }()
	select {
	case err = <-written:
	case <-ctx.Done():
	}
	if err := cmp.Or(ctx.Err(), err, draft.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(name, path)
}

// checkReplaceable refuses what a rename would replace although it could not be written to.
func checkReplaceable(path string, old fs.FileInfo) error {
	const anyoneWrites = 0o222
	switch {
	case old.Mode().Type() == fs.ModeSymlink:
		return text.Errorf("its symbolic links go round in a circle")
	case !old.Mode().IsRegular():
		return text.Errorf("it is a folder or a device, not a file")
	case old.Mode()&anyoneWrites == 0:
		return text.Errorf("it is read-only")
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}
