// Package web writes the static folder that runs ringcube in a browser.
//
// The scripts in page/ load the program, and are the half of the browser's platform that must be JavaScript.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"ringcube/internal/picture/icon"
	"ringcube/internal/text"
)

//go:embed page
var page embed.FS

// words are what the page says while the program is not running, by the names that load.js knows.
var words = map[string]text.Phrase{
	"loading": "Loading. After this first visit it also works offline.",
	"noWebGL": "ringcube draws with WebGL 2, which this browser lacks or has switched off. " +
		"Switch on hardware acceleration in its settings, or try another browser.",
	"tooOld":    "This browser is too old for ringcube. Update it, or try another.",
	"notLoaded": "ringcube could not be loaded. Check the connection, and reload the page.",
	"stopped":   "ringcube has stopped. Reload the page to go on from what was last saved.",
}

const (
	// programFile is gzipped. With that ending, some hosts would have the browser unpack it and others not.
	programFile = "ringcube.bin"
	iconSize    = 180
)

// A build is what the scripts need to know of the folder.
type build struct {
	Version     string                              `json:"version"`
	Files       []string                            `json:"files"`
	Program     string                              `json:"program"`
	ProgramSize int                                 `json:"programSize"`
	Words       map[text.Language]map[string]string `json:"words"`
}

// Write builds the program, and writes it into a folder with its page. It must be called within the module.
func Write(folder string) error {
	files, err := gather()
	if err != nil {
		return err
	}
	files["build.js"] = describe(files)
	err = os.MkdirAll(folder, 0o755)
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}

func gather() (map[string][]byte, error) {
	files := map[string][]byte{}
	scripts, _ := fs.ReadDir(page, "page") // they are compiled in
	for _, script := range scripts {
		files[script.Name()], _ = page.ReadFile("page/" + script.Name())
	}
	var picture bytes.Buffer
	iconErr := png.Encode(&picture, icon.Image(iconSize))
	files["icon.png"] = picture.Bytes()
	root, rootErr := exec.Command("go", "env", "GOROOT").Output() // not prose: a variable
	runtime, runtimeErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js"))
	files["wasm_exec.js"] = runtime
	program, programErr := compile()
	files[programFile] = program
	return files, errors.Join(iconErr, rootErr, runtimeErr, programErr)
}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ringcube")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	path := filepath.Join(scratch, "ringcube.wasm")
	command := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "ringcube")
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return nil, err
	}
	program, readErr := os.ReadFile(path)
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // it fails only for a bad level
	_, writeErr := packer.Write(program)
	err = errors.Join(readErr, writeErr, packer.Close())
	return packed.Bytes(), err
}

func describe(files map[string][]byte) []byte {
	b := build{
		Files: []string{"./", "build.js"}, Program: programFile, ProgramSize: len(files[programFile]),
		Words: map[text.Language]map[string]string{},
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum.Write(files[name])
		if name != "index.html" {
			b.Files = append(b.Files, name)
		}
	}
	b.Version = fmt.Sprintf("%.8x", sum.Sum(nil))
	for _, l := range text.Languages() {
		b.Words[l] = map[string]string{}
		for name, phrase := range words {
			b.Words[l][name] = l.Say(phrase)
		}
	}
	described, _ := json.Marshal(b)                           // it is plain data
	return fmt.Appendf(nil, "const build = %s;\n", described) // not prose: a script
}
