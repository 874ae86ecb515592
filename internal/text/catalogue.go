package text

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// A catalogue is a JSON object with an entry for each phrase. An entry is the
// wording, or else a choice of wordings by one of the numbers in the message:
//
//	"%d moves": {"arg": 1, "one": "%d move", "other": "%d moves"}
//
// A wording may itself be such a choice, by another number.
//
//go:embed catalogue/*.json
var catalogues embed.FS

// pluralForms are Unicode's names for the forms that a language may have, with the catch-all last.
var pluralForms = []string{"zero", "one", "two", "few", "many", "other"}

// A speaker words phrases in one language.
type speaker struct {
	printer *message.Printer
	// fixed holds the phrases with no arguments, which every frame asks for.
	fixed sync.Map
}

// languages has one for each catalogue, and speakers reads that catalogue when it is first needed.
var languages, speakers = listCatalogues()

func listCatalogues() ([]Language, map[Language]func() *speaker) {
	all := []Language{English}
	readers := map[Language]func() *speaker{}
	files, _ := catalogues.ReadDir("catalogue") // it is compiled in
	for _, file := range files {
		l := Language(strings.TrimSuffix(file.Name(), ".json"))
		readers[l] = sync.OnceValue(func() *speaker {
			s, err := load(language.Make(string(l)))
			if err != nil {
				panic(err) // the catalogues are compiled in, and tested
			}
			return s
		})
		if l != English {
			all = append(all, l)
		}
	}
	return all, readers
}

func load(tag language.Tag) (*speaker, error) {
	data, err := catalogues.ReadFile("catalogue/" + tag.String() + ".json")
	if err != nil {
		return nil, err
	}
	var entries map[string]any
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, err
	}
	builder := catalog.NewBuilder()
	for phrase, entry := range entries {
		if err := builder.Set(tag, phrase, compile(entry)); err != nil {
			return nil, fmt.Errorf("%q: %w", phrase, err)
		}
	}
	return &speaker{printer: message.NewPrinter(tag, message.Catalog(builder))}, nil
}

func compile(entry any) catalog.Message {
	choice, ok := entry.(map[string]any)
	if !ok {
		return catalog.String(printable(fmt.Sprint(entry)))
	}
	var cases []any
	for _, form := range pluralForms {
		if wording, ok := choice[form]; ok {
			cases = append(cases, form, compile(wording))
		}
	}
	arg, _ := choice["arg"].(float64)
	return plural.Selectf(int(arg), "%d", cases...)
}

// printable replaces the one verb that only fmt.Errorf knows.
func printable(wording string) string { return strings.ReplaceAll(wording, "%w", "%v") }

func (s *speaker) say(p Phrase, args []any) string {
	if len(args) > 0 {
		return s.print(p, args)
	}
	if words, ok := s.fixed.Load(p); ok {
		return words.(string)
	}
	words := s.print(p, nil)
	s.fixed.Store(p, words)
	return words
}

func (s *speaker) print(p Phrase, args []any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			args[i] = wordedFault(err)
		}
	}
	return s.printer.Sprintf(message.Key(string(p), printable(p.english())), args...)
}
