//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWritingGoesThroughSymbolicLinks(t *testing.T) {
	for name, exists := range map[string]bool{"to a file": true, "to nothing yet": false} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			folder := Folder(filepath.Join(root, "config"))
			dotfiles := Folder(root)
			if err := os.Mkdir(string(folder), 0o755); err != nil {
				t.Fatal(err)
			}
			if exists {
				if err := dotfiles.Write("real.json", []byte("old")); err != nil {
					t.Fatal(err)
				}
			}
			if err := os.Symlink(filepath.Join("..", "real.json"), folder.Where("settings.json")); err != nil {
				t.Skip("this system has no symbolic links: ", err)
			}
			if err := folder.Write("settings.json", []byte("new")); err != nil {
				t.Fatal(err)
			}
			if _, err := os.Readlink(folder.Where("settings.json")); err != nil {
				t.Error("the link is gone: ", err)
			}
			if data, err := dotfiles.Read("real.json"); string(data) != "new" {
				t.Errorf("its target holds %q (%v)", data, err)
			}
		})
	}
}

func TestTheLockIsHeldByOneAtATime(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not yet made"))
	const windows = 8
	done := make(chan error)
	for range windows {
		go func() {
			unlock, err := folder.Lock()
			if err == nil {
				tally, _ := folder.Read("tally") // missing at first
				err = folder.Write("tally", append(tally, '|'))
				unlock()
			}
			done <- err
		}()
	}
	for range windows {
		if err := <-done; err != nil {
			t.Fatal(err)
		}
	}
	if tally, err := folder.Read("tally"); len(tally) != windows {
		t.Errorf("the tally is %q (%v)", tally, err)
	}
}

func TestWithNoConfigFolderItSaysSoAndGoesOn(t *testing.T) {
	for _, name := range []string{"RINGCUBE_CONFIG", "XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	if p := Desktop(); p.Warning == nil || p.Store.Write("settings.json", nil) != nil {
		t.Errorf("the warning is %v", p.Warning)
	}
}
