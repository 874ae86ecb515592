package platform

import (
	"context"
	"os"
	"path/filepath"

	"github.com/jeandeaual/go-locale"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/sysfont"
	"ringcube/internal/solve"
	"ringcube/internal/study/find"
	"ringcube/internal/text"
)

// Desktop returns the platform of a program with files and threads of its own.
func Desktop() *Platform {
	useUTF8()
	p := &Platform{
		Locales:        locales,
		Fonts:          sysfont.Lender,
		ReadClipboard:  readClipboard,
		WriteClipboard: writeClipboard,
		WriteFile:      files.Replace,
		Exists:         exists,
		ReadPages:      document.ReadPages,
		ChooseFile:     chooseFile,
		Solve:          solve.Solve,
		Prepare:        solve.Prepare,
		Prepared:       solve.Prepared,
		Count:          (*subgroup.Space).Count,
		Find:           runFind,
	}
	p.Home, _ = os.UserHomeDir() // without one, exports go to the current folder
	folder, err := configFolder()
	p.Store = Folder(folder)
	if err != nil {
		p.Store = &document.Memory{}
		p.Warning = text.Errorf("settings and work will not be kept: %w", err)
	}
	return p
}

func locales() []string {
	found, _ := locale.GetLocales() // with none, the window is in English
	return found
}

func configFolder() (string, error) {
	if folder := os.Getenv("RINGCUBE_CONFIG"); folder != "" {
		return folder, nil
	}
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "ringcube"), err
}

func runFind(ctx context.Context, target pattern.Pattern, gens []subgroup.Generator, options find.Options) error {
	search, err := find.New(target, gens)
	if err != nil {
		return err
	}
	return search.Run(ctx, options)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
