package main

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringcube/internal/app"
	"ringcube/internal/cli"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/sysfont"
	"ringcube/internal/platform"
)

func TestDocumentsAndHandoutsFromTheCommandLine(t *testing.T) {
	t.Setenv("RINGCUBE_CACHE", t.TempDir())
	folder := t.TempDir()
	page := filepath.Join(folder, "out.html")
	bad := filepath.Join(folder, "bad.ringcube")
	if err := os.WriteFile(bad, []byte("R U"), 0o600); err != nil {
		t.Fatal(err)
	}
	const sample = "internal/document/testdata/version1.ringcube"
	for _, c := range []struct {
		args            []string
		status, figures int
		pages           int
		says            string
	}{
		{args: []string{"learn", "5", "-o", page}, figures: 4},
		{args: []string{"export", sample, "-o", page}, figures: 9},
		{args: []string{sample}, pages: 9},
		{args: []string{bad}, status: 2, says: "not a ringcube document"},
		{args: []string{"learn", "5", "-o", "out.pdf"}, status: 2, says: "must end in .html"},
		{args: []string{"learn", "-o", page}, status: 2, says: "needs one lesson"},
	} {
		_ = os.Remove(page) // there may be none
		var said bytes.Buffer
		pages := 0
		status := cli.Run(t.Context(), c.args, cli.Env{
			Fonts:  sysfont.Lender,
			Stdout: &said, Stderr: &said,
			Open: func(l cli.Launch) error {
				pages = len(l.Pages.Pages)
				return nil
			},
			Handout: func(ctx context.Context, l cli.Launch) (*handout.Handout, error) {
				return app.Handout(ctx, platform.Desktop(), app.Launch(l))
			},
		})
		html, _ := os.ReadFile(page)
		figures := bytes.Count(html, []byte("<svg"))
		if status != c.status || figures != c.figures || pages != c.pages || !strings.Contains(said.String(), c.says) {
			t.Errorf("%q: status %d, %d figures, %d pages, %q", c.args, status, figures, pages, said.String())
		}
	}
}
