//go:build realwindow

package realwindow

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ringcube/internal/document"
)

// savedFiles returns the contents of every file in the folder of settings, by name.
func (d *desktop) savedFiles() map[string]string {
	d.Helper()
	files := map[string]string{}
	folder := os.DirFS(d.config)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		d.Fatal(err)
	}
	return files
}

func TestWithADisplayThatIsGoneTheSavedFilesAreLeftAlone(t *testing.T) {
	d := newDesktop(t)
	d.launch("")
	d.run("xdotool", "type", "nru")
	d.awaitMoves("R U")
	d.terminate(d.program)
	d.terminate(d.server)
	before := d.savedFiles()
	if before["settings.json"] == "" || before["work/play.json"] == "" {
		t.Fatalf("the first run has saved only %q", before)
	}

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, d.binary, "F2")
	cmd.Env = d.env
	out, err := cmd.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "the window could not be opened") {
		t.Errorf("%v: %s", err, out)
	}
	if after := d.savedFiles(); !maps.Equal(after, before) {
		t.Errorf("the files were\n%q\nand are\n%q", before, after)
	}
}

func TestSIGTERMSavesTheLastTurnAndALinkedSettingsFileStaysALink(t *testing.T) {
	d := newDesktop(t)
	link := filepath.Join(d.config, "settings.json")
	target := filepath.Join(t.TempDir(), "ringcube.json")
	settings := []byte(`{"version": 2, "theme": "light"}`)
	if err := errors.Join(os.WriteFile(target, settings, 0o600), os.Symlink(target, link)); err != nil {
		t.Fatal(err)
	}
	d.launch("")
	d.run("xdotool", "type", "nr")
	d.until("the turn to begin", func(status string) bool { return status != "solved" })
	d.terminate(d.program)

	if leadsTo, err := os.Readlink(link); leadsTo != target {
		t.Errorf("settings.json leads to %q: %v", leadsTo, err)
	}
	data, err := os.ReadFile(target)
	var prefs document.Preferences
	if err := errors.Join(err, json.Unmarshal(data, &prefs)); err != nil {
		t.Fatal(err)
	}
	if !prefs.Numbers || prefs.Theme != document.LightTheme {
		t.Errorf("the link's target has %s", data)
	}
	d.launch("R")
}
