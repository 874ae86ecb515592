//go:build !js

package platform

import (
	"os"
	"path/filepath"

	"github.com/jeandeaual/go-locale"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/picture/sysfont"
	"ringcube/internal/solve"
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
		Solve:          solve.Solve,
		Prepare:        solve.Prepare,
		Prepared:       solve.Prepared,
		Count:          CountHere,
		Find:           FindHere,
	}
	if hasFileDialog {
		p.ChooseFile = chooseFile
		p.PickFiles = pickFiles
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

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func chooseFile(c Choice) (string, error) {
	paths, err := showFileDialog(c)
	if err != nil {
		return "", text.Errorf("this desktop offers no file dialog, so type the file's name instead")
	}
	return append(paths, "")[0], nil
}

func pickFiles(c Choice) (picked []files.Given, err error) {
	paths, err := showFileDialog(c)
	if err != nil {
		return nil, text.Errorf("this desktop offers no file dialog, so drop the file on the window instead")
	}
	for _, path := range paths {
		picked = append(picked, files.At(path))
	}
	return picked, nil
}
