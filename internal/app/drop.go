package app

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
)

// largestDrop is more than any screen's saved work, and far more than the reader's limit on moves.
const largestDrop = document.LargestFile + 1

// drop opens what is dropped on the window: photographs, or else one file of pages, a screen's saved work,
// a list to choose from, or text, as if it had been entered.
func (a *App) drop(dropped []files.Given) {
	if slices.ContainsFunc(dropped, isPicture) {
		a.env.UI.Popup = nil
		if scanner, ok := a.host.Shown.(screen.Scanner); !ok || !scanner.TakePhotos(dropped) {
			a.show(slices.Index(a.ids, document.MyCubeScreen))
			a.host.Shown.(screen.Scanner).TakePhotos(dropped)
		}
		return
	}
	kinds := append(a.parts(), a.binder.Pages())
	a.env.Jobs.Hold(func(ctx context.Context) func() {
		name, data, err := readDropped(dropped)
		if err != nil {
			return func() { a.env.Notices.Warn(err) }
		}
		if document.IsPagesFile(name) || document.LooksLikePages(data) {
			return a.openDroppedPages(name, data)
		}
		part, err := document.ReadPart(data, kinds)
		pages, arePages := part.(*document.Pages)
		switch {
		case err != nil:
			return func() { a.env.Notices.Warn(text.Errorf("the saved work cannot be opened: %w", err)) }
		case arePages && len(pages.Pages) > 0:
			return func() { a.binder.Open(pages) }
		case part != nil && !arePages:
			return a.replaceWork(kinds[slices.Index(a.ids, part.Screen())], part)
		}
		if chooser := panel.ChooserFor(ctx, string(data), true); chooser != nil {
			return func() { chooser.Offer(a.host.Entry()) }
		}
		return func() { a.host.Entry().TakeWhole(string(data)) }
	})
}

func isPicture(file files.Given) bool {
	return slices.Contains(scan.Extensions, strings.ToLower(filepath.Ext(file.Name)))
}

// pickFile asks for a file, and opens it as if it had been dropped.
func (a *App) pickFile() {
	choice := platform.Choice{
		Title: text.Say("Open a file"), Kind: text.Say("Pages, saved work, moves and photographs"),
		Extensions: append([]string{document.Extension, ".json", ".txt", ".csv", ".tsv"}, scan.Extensions...),
		Several:    true,
	}
	a.env.Pick(choice, a.drop)
}

func (a *App) openDroppedPages(name string, data []byte) func() {
	pages, err := document.ParsePages(data)
	if err != nil {
		return func() { a.env.Notices.Warn(text.Errorf("%s cannot be opened: %w", name, err)) }
	}
	return func() { a.binder.Open(pages) }
}

func readDropped(dropped []files.Given) (name string, data []byte, err error) {
	if len(dropped) != 1 {
		return "", nil, text.Errorf("drop one text file, holding moves or stickers, or the photographs of a cube")
	}
	name = dropped[0].Name
	file, err := dropped[0].Open()
	if err != nil {
		return "", nil, text.Errorf("the file %s cannot be read: %w", name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err = io.ReadAll(io.LimitReader(files.Decode(file), largestDrop))
	if err != nil {
		return "", nil, text.Errorf("the file %s cannot be read: %w", name, err)
	}
	if len(data) == 0 {
		return "", nil, text.Errorf("the file %s is empty", name)
	}
	return name, data, nil
}

// replaceWork keeps a screen's work aside, in the background, and returns what puts other work in its place.
func (a *App) replaceWork(old, next document.Part) func() {
	keptAs, err := a.saver.shelf.KeepAside(old)
	if err != nil {
		return func() { a.env.Notices.Warn(text.Errorf("your work could not be saved: %w", err)) }
	}
	return func() {
		a.open(next)
		a.env.Notices.Tell(text.Say("What was here before is kept as %s. Drop that file here to open it.", keptAs))
	}
}
