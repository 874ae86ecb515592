//go:build !js

package platform

import (
	"os"
	"runtime"
	"strings"

	"github.com/atotto/clipboard"

	"ringcube/internal/text"
)

var errNoClipboardTool = text.Errorf("the clipboard needs one of the packages xclip, xsel and wl-clipboard")

// useUTF8 is for a program started from the Finder, which has no locale: pbpaste would then garble R’.
func useUTF8() {
	if runtime.GOOS == "darwin" {
		_ = os.Setenv("LC_CTYPE", "UTF-8") // it fails only for a bad name
	}
}

// readClipboard returns "" if there is no text, which each system reports as a failure of its own.
func readClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboardTool
	}
	pasted, _ := clipboard.ReadAll()
	return pasted, nil
}

func writeClipboard(copied string) error {
	if clipboard.Unsupported {
		return errNoClipboardTool
	}
	return clipboard.WriteAll(withoutNUL(copied))
}

// withoutNUL replaces the one character that Windows cannot take.
func withoutNUL(s string) string { return strings.ReplaceAll(s, "\x00", "\uFFFD") }
