package platform

import (
	"io/fs"
	"path"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/text"
)

// storage is a document.Store in the browser's local storage. It holds the same files as the desktop's folder.
type storage struct{}

func storageIsRefused() bool { return attempt(func() { Page.Call("read", "") }) != nil }

func (storage) Read(name string) (data []byte, err error) {
	err = attempt(func() {
		if stored := Page.Call("read", name); !stored.IsNull() {
			data = append([]byte{}, stored.String()...)
		}
	})
	if err == nil && data == nil {
		err = fs.ErrNotExist
	}
	return data, err
}

// Write also downloads what is set aside, since in the storage only the browser's own tools could get at it.
func (storage) Write(name string, data []byte) error {
	if strings.HasPrefix(name, document.AsideFolder) {
		Page.Call("download", path.Base(name), arrayOf(data))
	}
	if attempt(func() { Page.Call("write", name, string(data)) }) != nil {
		return text.Errorf("the browser's storage for this page is full")
	}
	return nil
}

// Lock has nothing to do: a save never pauses, and the browser has no lock that could be taken without a pause.
func (storage) Lock() (unlock func(), err error) { return func() {}, nil }

func (storage) Where(name string) string { return path.Base(name) }
