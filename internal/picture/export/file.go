package export

import (
	"context"
	"io"
	"path/filepath"
	"ringcube/internal/files"
	"strings"
)

// FormatOf returns the format that a file's name asks for, which may be none that [Job.Check] accepts.
func FormatOf(path string) Format { return Format(strings.ToLower(filepath.Ext(path))) }

// WriteFile writes the job in the format of the path's extension. If it fails
// or is cancelled, whatever was at the path stays as it was.
func (j Job) WriteFile(ctx context.Context, path string) error {
	if err := j.Check(FormatOf(path)); err != nil {
		return err
	}
	return files.Replace(ctx, path, func(w io.Writer) error { return j.Write(ctx, w, FormatOf(path)) })
}
