package table

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var contents = bytes.Repeat([]byte("0123456789"), 1000)

// tiny returns a file, and the number of times that it has been built.
func tiny(name string) (*File, *int) {
	builds := new(int)
	return &File{name, len(contents), func(ctx context.Context, data []byte, report func(float64)) error {
		*builds++
		report(0.5)
		copy(data, contents)
		return ctx.Err()
	}}, builds
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func emptyCache(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	t.Setenv("RINGCUBE_CACHE", dir)
	return dir
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the cache holds %q, want %q", names, want)
	}
}

// wantSound checks that so many builds give the right table, on disk too, and nothing else.
func wantSound(t *testing.T, dir string, wantBuilds int) {
	t.Helper()
	f, builds := tiny("tiny-1")
	data, err := f.Ensure(t.Context(), func(float64) {})
	onDisk := f.Load(t.Context())
	if err != nil || *builds != wantBuilds || !bytes.Equal(data, contents) || !bytes.Equal(onDisk, contents) {
		t.Errorf("got %.20q, %v after %d builds, want %d", data, err, *builds, wantBuilds)
	}
	wantFiles(t, dir, "tiny-1.lock", "tiny-1.table")
}

func TestADamagedTableIsBuiltAgain(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":    func([]byte) []byte { return nil },
		"cut":      func(b []byte) []byte { return b[:len(b)-1] },
		"longer":   func(b []byte) []byte { return append(b, 0) },
		"header":   func(b []byte) []byte { b[0]++; return b },
		"checksum": func(b []byte) []byte { b[30]++; return b },
		"body":     func(b []byte) []byte { b[len(b)-1]++; return b },
		"version":  func(b []byte) []byte { return bytes.Replace(b, []byte("tiny-1"), []byte("tiny-0"), 1) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := emptyCache(t)
			wantSound(t, dir, 1)
			wantSound(t, dir, 0)
			path := filepath.Join(dir, "tiny-1.table")
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, damage(data), 0o600))
			wantSound(t, dir, 1)
		})
	}
}

func TestAnotherVersionIsNotLoaded(t *testing.T) {
	wantSound(t, emptyCache(t), 1)
	if f, _ := tiny("tiny-2"); f.Load(t.Context()) != nil {
		t.Error("version 1 was taken for version 2")
	}
}

func TestAnUnwritableCacheStillGivesTheTable(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file") // permissions would not stop root
	must(t, os.WriteFile(file, nil, 0o600))
	t.Setenv("RINGCUBE_CACHE", filepath.Join(file, "cache"))
	f, builds := tiny("tiny-1")
	h := &Holder[[]byte]{File: *f, Wrap: func(data []byte) *[]byte { return &data }}
	if h.Ready() || h.Cached(t.Context()) != nil {
		t.Error("there is a table before any build")
	}
	if err := h.Prepare(t.Context(), func(float64) {}); !errors.Is(err, ErrNotSaved) {
		t.Fatal(err)
	}
	must(t, h.Prepare(t.Context(), func(float64) {}))
	if !h.Ready() || !bytes.Equal(*h.Held(), contents) || *builds != 1 {
		t.Errorf("got %.20q after %d builds", *h.Held(), *builds)
	}
}

func TestACancelledBuildLeavesNoTable(t *testing.T) {
	dir := emptyCache(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	f, _ := tiny("tiny-1")
	if data, err := f.Ensure(ctx, func(float64) { cancel() }); data != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %.20q, %v", data, err)
	}
	wantFiles(t, dir, "tiny-1.lock")
	wantSound(t, dir, 1)
}
