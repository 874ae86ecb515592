package platform

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path"
	"syscall/js"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/text"
)

// Browser returns the platform of a web page. The page's own script, which has loaded this program, is its other half.
func Browser() *Platform {
	p := &Platform{
		Store:          storage{},
		Locales:        func() []string { return stringsOf(js.Global().Get("navigator").Get("languages")) },
		Fonts:          browserFonts,
		ReadClipboard:  readClipboard,
		WriteClipboard: writeClipboard,
		Reserved:       stringsOf(Page.Get("reserved")),
		Address: &Address{
			Page: Page.Get("address").String(),
			Show: func(fragment string) { Page.Call("showFragment", fragment) },
		},
		Diskless:  true,
		WriteFile: download,
		Exists:    func(string) bool { return false },
		PickFiles: pickFiles,
		Camera:    watchCamera,
	}
	p.SendWorkTo(callWorker)
	if storageIsRefused() {
		p.Store = &document.Memory{}
		p.Warning = text.Errorf("this browser refuses to store anything, so settings and work will not be kept")
	}
	return p
}

func readClipboard() (string, error) {
	pasted, err := await(Page.Call("readClipboard"))
	if err != nil {
		return "", text.Errorf("the browser does not allow it; paste with the keyboard instead")
	}
	return pasted.String(), nil
}

func writeClipboard(copied string) error {
	if _, err := await(Page.Call("writeClipboard", copied)); err != nil {
		return text.Errorf("the browser does not let this page use the clipboard")
	}
	return nil
}

func download(ctx context.Context, name string, write func(io.Writer) error) error {
	file := patientBuffer{ctx: ctx}
	if err := cmp.Or(write(&file), ctx.Err()); err != nil {
		return err
	}
	Page.Call("download", path.Base(name), arrayOf(file.bytes.Bytes()))
	return nil
}

// A patientBuffer consults its context at each write, which lets the page breathe.
type patientBuffer struct {
	ctx   context.Context
	bytes bytes.Buffer
}

func (b *patientBuffer) Write(data []byte) (int, error) {
	if err := b.ctx.Err(); err != nil {
		return 0, err
	}
	return b.bytes.Write(data)
}

func pickFiles(c Choice) ([]files.Given, error) {
	var extensions []any
	for _, extension := range c.Extensions {
		extensions = append(extensions, extension)
	}
	picked, err := await(Page.Call("pick", extensions, c.Several))
	if err != nil {
		return nil, err
	}
	return FilesOf(picked), nil
}

// FilesOf takes an array of the browser's files.
func FilesOf(list js.Value) (given []files.Given) {
	for i := range list.Length() {
		file := list.Index(i)
		open := func() (io.ReadCloser, error) { return io.NopCloser(&fileReader{file: file}), nil }
		given = append(given, files.Given{Name: file.Get("name").String(), Open: open})
	}
	return given
}

// A fileReader fetches a part of a file at a time, as that may be of any size.
type fileReader struct {
	file    js.Value
	fetched int
	part    bytes.Reader
}

func (r *fileReader) Read(into []byte) (int, error) {
	const partSize = 1 << 20
	if r.part.Len() == 0 {
		part, err := await(r.file.Call("slice", r.fetched, r.fetched+partSize).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		r.part.Reset(BytesOf(js.Global().Get("Uint8Array").New(part)))
		r.fetched += r.part.Len()
	}
	return r.part.Read(into)
}
