package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// drop reads a file dropped on the window as if its text had been entered.
func (a *App) drop(files fs.FS) {
	a.start(func(context.Context) func() {
		text, err := readDropped(files)
		return func() {
			if err != nil {
				a.warn(err.Error())
				return
			}
			a.entry.Set(text)
			a.enter(nil)
		}
	}).holds = true
}

func readDropped(files fs.FS) (string, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return "", fmt.Errorf("the dropped file cannot be read: %w", err)
	}
	if len(entries) != 1 || entries[0].IsDir() {
		return "", errors.New("drop one text file, holding moves or stickers")
	}
	name := entries[0].Name()
	file, err := files.Open(name)
	if err != nil {
		return "", fmt.Errorf("the file %s cannot be read: %w", name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	// Twice the reader's limit is enough for it to refuse a longer file.
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), 2<<20))
	if err != nil {
		return "", fmt.Errorf("the file %s cannot be read: %w", name, err)
	}
	if len(text) == 0 {
		return "", fmt.Errorf("the file %s is empty", name)
	}
	return string(text), nil
}
