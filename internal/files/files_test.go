package files

import (
	"context"
	"errors"
	"io"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestReplaceWritesThroughALink(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, "link")
	if err := os.Symlink("target", link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	for range 2 { // first there is no target, and then there is
		err := Replace(t.Context(), link, writeNew)
		data, readErr := os.ReadFile(filepath.Join(folder, "target"))
		_, linkErr := os.Readlink(link)
		if err := errors.Join(err, readErr, linkErr); err != nil || string(data) != "new" {
			t.Errorf("%q, %v", data, err)
		}
	}
}

func TestReplaceLeavesAReadOnlyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := Replace(t.Context(), path, writeNew)
	data, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "read-only") || string(data) != "old" {
		t.Errorf("%q, %v", data, err)
	}
}

func TestCancellingLeavesNothingAndDoesNotWait(t *testing.T) {
	folder := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	err := Replace(ctx, filepath.Join(folder, "slow"), func(w io.Writer) error {
		err := writeNew(w)
		cancel()
		<-t.Context().Done()
		return err
	})
	left, _ := os.ReadDir(folder)
	if !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v, and %v is left", err, left)
	}
}

func TestExpandHome(t *testing.T) {
	wanted := map[string]string{"~": "home", "~/x": filepath.Join("home", "x"), "a/~": "a/~", "~no-such-user/x": ""}
	if me, err := user.Current(); err == nil && !strings.Contains(me.Username, `\`) {
		wanted["~"+me.Username+"/x"] = filepath.Join(me.HomeDir, "x")
	}
	for typed, want := range wanted {
		if got, err := ExpandHome(typed, "home"); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v", typed, got, err)
		}
	}
}
