package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ringcube/internal/text"
)

// Kinds has a part of each type that a page can hold.
var Kinds = []Part{
	&Play{}, &MyCube{}, &Learn{}, &Loops{}, &Compare{}, &Graph{}, &Count{}, &Funnel{}, &Find{}, &Practice{},
}

// Pages are screens kept in order, as for a class. They are the contents of a .ringcube file,
// and are also kept from one run to the next as if they were a screen's work.
type Pages struct {
	Pages []Page `json:"pages"`
	Path  string `json:"path,omitempty"`    // of their file, if they have one
	Stamp string `json:"stamp,omitempty"`   // the Fingerprint of what was in that
	Dirty bool   `json:"changed,omitempty"` // since that was read or written
}

// A Page is the work on one screen.
type Page struct {
	Title string
	Work  Part
}

// The pages' identifier among the screens, and the ending of their files.
const (
	PagesScreen = "pages"
	Extension   = ".ringcube"
)

// The limits on a file of pages.
const (
	MostPages     = 200
	LargestFile   = 32 << 20
	pagesVersion  = 1                   // a change that adds keys needs no new one
	pagesFileMark = "ringcube document" // not prose: a word of the format
)

func (*Pages) Screen() string { return PagesScreen }

func (p *Pages) Check() error {
	if len(p.Pages) > MostPages {
		return text.Errorf("it has %d pages, and the limit is %d", len(p.Pages), MostPages)
	}
	return nil
}

// IsPagesFile goes by a file's name.
func IsPagesFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// PageOf returns a page of some work, without what is only the user's own: their history and other lessons.
func PageOf(title string, work Part) Page {
	switch w := work.(type) {
	case *Play:
		work = &Play{Timeline: w.Timeline, Goal: w.Goal}
	case *Learn:
		step := *w
		step.Own = nil
		if w.InOwn {
			step.Own = []string{w.Source}
		}
		work = &step
	case *Practice:
		work = &Practice{Set: w.Set, Case: w.Case, Scramble: w.Scramble, Stage: w.Stage}
	case *Funnel:
		work = &Funnel{Timeline: w.Shown}
	}
	return Page{title, work}
}

func (p Page) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"title": p.Title, screenKey: p.Work.Screen(), workKey: p.Work})
}

func (p *Page) UnmarshalJSON(data []byte) (err error) {
	var o object
	if err := json.Unmarshal(data, &o); err != nil {
		return err
	}
	kind := slices.IndexFunc(Kinds, func(like Part) bool { return like.Screen() == o.word(screenKey) })
	switch {
	case kind < 0:
		return text.Errorf("this version has no screen %.30q", o.word(screenKey))
	case o[workKey] == nil:
		return text.Errorf("it has no work on it")
	}
	p.Title = o.word("title")
	p.Work, err = o.decodePart(Kinds[kind])
	return err
}

type pagesFile[P any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Pages   []P    `json:"pages"`
}

// Format returns the contents of the pages' file.
func (p *Pages) Format() ([]byte, error) {
	data, err := json.MarshalIndent(pagesFile[Page]{pagesFileMark, pagesVersion, p.Pages}, "", "  ")
	return append(data, '\n'), err
}

// Fingerprint tells these pages from others.
func (p *Pages) Fingerprint() string {
	data, _ := p.Format() // if that fails, they are in no file
	return fingerprint(data)
}

// LooksLikePages reports whether a text is meant as a file of pages, whatever it is called.
func LooksLikePages(data []byte) bool {
	const head = 200
	return bytes.Contains(data[:min(len(data), head)], []byte(strconv.Quote(pagesFileMark)))
}

// ParsePages reads the decoded contents of a file of pages.
func ParsePages(data []byte) (*Pages, error) {
	var file pagesFile[json.RawMessage]
	err := json.Unmarshal(data, &file)
	syntax, badSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case len(data) > LargestFile:
		return nil, text.Errorf("it is larger than the limit of %d MB", LargestFile>>20)
	case len(bytes.TrimSpace(data)) == 0:
		return nil, text.Errorf("it is empty")
	case badSyntax && LooksLikePages(data):
		line, _ := text.Position(string(data), int(syntax.Offset))
		return nil, text.Errorf("it is damaged or cut short at line %v: %w", text.Digits(line), err)
	case file.Format != pagesFileMark:
		return nil, text.Errorf("it is not a ringcube document")
	case file.Version > pagesVersion:
		return nil, text.Errorf("it is of version %d, and this program knows only up to %d", file.Version, pagesVersion)
	case file.Version < 1:
		return nil, text.Errorf("it does not give its version")
	case err != nil || len(file.Pages) == 0:
		return nil, text.Errorf("it has no pages")
	}
	p := &Pages{Pages: make([]Page, len(file.Pages))}
	if err := p.Check(); err != nil {
		return nil, err
	}
	for i, page := range file.Pages {
		if err := p.Pages[i].UnmarshalJSON(page); err != nil {
			return nil, text.Errorf("page %d: %w", i+1, err)
		}
	}
	return p, nil
}
