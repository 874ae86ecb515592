// Package settings keeps what the user has chosen and done, in one file.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

// Version is that of the file's format. A file of any earlier version must
// always open: a change that adds keys needs no new version, and any other
// needs one, a migration in Decode, and a sample in testdata.
const Version = 1

// Path returns where the file is kept.
func Path() (string, error) {
	dir, err := os.Getenv("RINGCUBE_CONFIG"), error(nil)
	if dir == "" {
		dir, err = os.UserConfigDir()
		dir = filepath.Join(dir, "ringcube")
	}
	return filepath.Join(dir, "settings.json"), err
}

// Decode reads the file's contents. What they leave out keeps its default.
func Decode(data []byte) (Saved, error) {
	s := Defaults()
	s.Version = 0
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s); err != nil {
		return Defaults(), err
	}
	if s.Version < 1 || s.Version > Version {
		return Defaults(), fmt.Errorf("it is of version %d, and this program knows only up to %d", s.Version, Version)
	}
	if err := s.check(); err != nil {
		return Defaults(), err
	}
	return s, nil
}

// Open reads the file, and returns a function that saves over it.
//
// A file that cannot be used is set aside, never overwritten. If even that
// fails, nothing is saved in this run. Either way the error says so, and the
// rest of the results are good.
func Open() (_ Saved, save func(Saved) error, _ error) {
	never := func(Saved) error { return nil }
	path, err := Path()
	if err != nil {
		return Defaults(), never, fmt.Errorf("settings will not be kept: %w", err)
	}
	save = func(s Saved) error {
		data, err := json.MarshalIndent(s, "", "  ")
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755)); err == nil {
			err = atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
		}
		if err != nil {
			return fmt.Errorf("the settings could not be saved: %w", err)
		}
		return nil
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), save, nil
	} else if err != nil {
		return Defaults(), never, fmt.Errorf("settings will not be kept: %w", err)
	}
	s, err := Decode(data)
	if err == nil {
		return s, save, nil
	}
	aside := path + time.Now().Format(".2006-01-02-150405.000") + ".damaged"
	if renameErr := os.Rename(path, aside); renameErr != nil {
		return s, never, fmt.Errorf("%s cannot be used (%w) or set aside (%w), so settings will not be kept", path, err, renameErr)
	}
	return s, save, fmt.Errorf("the settings could not be used (%w), so ringcube has started afresh; they have been set aside as %s", err, aside)
}
