// Package files reads and writes users' files as they expect.
package files

import (
	"io"
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ringcube/internal/text"
)

// Decode turns UTF-8, with or without a byte-order mark, or UTF-16 with one, into plain UTF-8.
func Decode(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// FollowLinks returns the path at the end of any symbolic links. Unlike
// filepath.EvalSymlinks, it does not need a file to be there yet.
func FollowLinks(path string) string {
	const mostLinks = 40 // as in Linux
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // filepath.Join would cancel ".." against a link
		}
		path = target
		folder, name := filepath.Split(target)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			path = filepath.Join(resolved, name)
		}
	}
	return path
}

// ExpandHome reads a leading ~ or ~name as a shell does.
func ExpandHome(path, home string) (string, error) {
	rest, ok := strings.CutPrefix(path, "~")
	if !ok {
		return path, nil
	}
	name, _, _ := strings.Cut(filepath.ToSlash(rest), "/")
	if name != "" {
		owner, err := user.Lookup(name)
		if err != nil {
			return "", text.Errorf("there is no user %q, so %s is no folder; for your own, write ~/%[1]s",
				name, "~"+name)
		}
		home = owner.HomeDir
	}
	return filepath.Join(home, rest[len(name):]), nil
}
