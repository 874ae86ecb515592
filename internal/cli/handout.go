package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/internal/document"
	"ringcube/internal/picture/handout"
	"ringcube/internal/text"
)

// writeHandout writes the lesson or the pages of a launch to a file.
func (env Env) writeHandout(cmd *cobra.Command, of Launch, path string) error {
	if !strings.EqualFold(filepath.Ext(path), handout.Extension) {
		return misuse(cmd, "a handout's name must end in %s", handout.Extension)
	}
	bar := env.newSpinner(text.Say("drawing"))
	defer bar.clear()
	return env.withFonts(func(lacks func([]rune)) error {
		h, err := env.Handout(cmd.Context(), of)
		if err != nil {
			return err
		}
		return h.WriteFile(cmd.Context(), path, lacks)
	})
}

func readPages(path string) (Launch, error) {
	pages, err := document.ReadPages(path)
	if err != nil {
		return Launch{}, unreadable{err}
	}
	return Launch{Pages: pages}, nil
}
