package export

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"ringcube/internal/text"
)

// FormatOf returns the format that a file's name asks for, which may be none that [Job.Check] accepts.
func FormatOf(path string) Format { return Format(strings.ToLower(filepath.Ext(path))) }

// WriteFile writes the job in the format of the path's extension. If it fails
// or is cancelled, whatever was at the path stays as it was.
func (j Job) WriteFile(ctx context.Context, path string) error {
	if err := j.Check(FormatOf(path)); err != nil {
		return err
	}
	err := j.replace(ctx, path)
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
func (j Job) replace(ctx context.Context, path string) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return text.Errorf("it is a folder or a device, not a file")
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
	writeErr := j.Write(ctx, draft, FormatOf(path))
	syncErr := draft.Sync()
	closeErr := draft.Close()
	if err := cmp.Or(writeErr, syncErr, closeErr, ctx.Err()); err != nil {
		return err
	}
	return atomic.ReplaceFile(name, path)
}
