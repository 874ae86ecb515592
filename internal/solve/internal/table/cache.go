package table

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ringcube/internal/text"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"github.com/zeebo/xxh3"
	"golang.org/x/sync/errgroup"
)

// A File is a table that is worth keeping on disk. The file is one line of
// text, with the name, size and checksum, and then the table's bytes.
type File struct {
	Name  string // ends in a version, which must change whenever the contents do
	Size  int
	Build func(ctx context.Context, data []byte, report func(float64)) error
}

// ErrNotSaved wraps the reason why a table that was built is not on disk.
var ErrNotSaved = text.Errorf("the table could not be saved, and will be built again next time")

const (
	suffix     = ".table"
	headerSize = 128
	blockSize  = 4 << 20 // a few milliseconds' work between looks at the context
	// lockRetry is how often to ask for a lock that another process holds.
	lockRetry = 20 * time.Millisecond
)

func (f *File) path() (string, error) {
	name := f.Name + suffix
	if dir := os.Getenv("RINGCUBE_CACHE"); dir != "" {
		return filepath.Join(dir, name), nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "ringcube", name), err
}

func (f *File) header(sums []uint64) []byte {
	const format = "ringcube table %s %d %016x" // not prose: the file's signature
	line := fmt.Sprintf(format, f.Name, f.Size, xxh3.HashString(fmt.Sprint(sums)))
	return fmt.Appendf(nil, "%-*s\n", headerSize-1, line)
}

// checksums hashes data block by block on two threads, after fill has had each block.
func checksums(ctx context.Context, data []byte, fill func(block []byte, offset int) error) ([]uint64, error) {
	sums := make([]uint64, (len(data)+blockSize-1)/blockSize)
	var group errgroup.Group
	group.SetLimit(2)
	for i := range sums {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			block := data[i*blockSize : min((i+1)*blockSize, len(data))]
			err := fill(block, i*blockSize)
			sums[i] = xxh3.Hash(block)
			return err
		})
	}
	return sums, group.Wait()
}

// Exists reports whether there is a file of the right size. Only Load can tell if it is sound.
func (f *File) Exists() bool {
	path, err := f.path()
	if err != nil {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() == int64(headerSize+f.Size)
}

// Load returns the table on disk, or nil if there is no sound one or ctx ends.
func (f *File) Load(ctx context.Context) []byte {
	if !f.Exists() {
		return nil
	}
	path, _ := f.path() // Exists has seen it work
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	header := make([]byte, headerSize)
	data := Allocate(f.Size)
	_, headerErr := io.ReadFull(file, header)
	sums, err := checksums(ctx, data, func(block []byte, offset int) error {
		_, err := file.ReadAt(block, int64(headerSize+offset))
		return err
	})
	if cmp.Or(headerErr, err) != nil || !bytes.Equal(header, f.header(sums)) {
		return nil
	}
	return data
}

// Ensure loads the table, or else builds and saves it. If another process is
// building it, Ensure waits for that. A table that could not be saved is still
// returned, with an error that wraps ErrNotSaved.
func (f *File) Ensure(ctx context.Context, report func(float64)) ([]byte, error) {
	if data := f.Load(ctx); data != nil {
		return data, nil
	}
	lock, diskErr := f.lock(ctx)
	if diskErr == nil {
		defer func() { _ = lock.Close() }() // as exiting would
		if data := f.Load(ctx); data != nil {
			return data, nil
		}
	}
	// Clearing memory that has been used before takes too long for a cancelled caller to wait.
	data, err := Lazy(func() []byte { return Allocate(f.Size) })(ctx)
	if err != nil {
		return nil, err
	}
	if err := f.Build(ctx, data, report); err != nil {
		return nil, err
	}
	if diskErr == nil {
		diskErr = f.save(ctx, data)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if diskErr != nil {
		return data, text.Errorf("%w: %w", ErrNotSaved, diskErr)
	}
	return data, nil
}

// lock waits until no other process is building the table. The system frees the lock if its holder is killed.
func (f *File) lock(ctx context.Context) (*flock.Flock, error) {
	path, err := f.path()
	if err != nil {
		return nil, err
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, f.Name+".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		_ = lock.Close() // it was never held
		return nil, err
	}
	return lock, nil
}

// removeLeftovers removes every version of a table, and any temporary file, named after
// it, of a process killed while writing it.
func removeLeftovers(path string) {
	dir := filepath.Dir(path)
	entries, _ := os.ReadDir(dir) // if it cannot be listed, writing will say why
	stem := strings.TrimRight(strings.TrimSuffix(filepath.Base(path), suffix), "0123456789")
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), stem) && strings.Contains(entry.Name(), suffix) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // at worst it takes up room
		}
	}
}

// save must hold the lock.
func (f *File) save(ctx context.Context, data []byte) error {
	path, _ := f.path() // lock has seen it work
	removeLeftovers(path)
	sums, err := checksums(ctx, data, func([]byte, int) error { return nil })
	if err != nil {
		return err
	}
	// Flushing to disk cannot be interrupted, so a cancelled caller does not wait for it.
	done := make(chan error, 1)
	go func() {
		done <- atomic.WriteFile(path, io.MultiReader(bytes.NewReader(f.header(sums)), bytes.NewReader(data)))
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
