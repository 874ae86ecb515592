package main

import (
	"encoding/json"
	"flag"
	"go/ast"
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringcube/internal/text"
)

var recordPhrases = flag.Bool("record-phrases", false, "bring the catalogues up to date")

func cataloguePath(l text.Language) string { return "internal/text/catalogue/" + string(l) + ".json" }

func readCatalogue(t *testing.T, l text.Language) (entries map[string]json.RawMessage) {
	data, err := os.ReadFile(cataloguePath(l))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &entries); err != nil {
		t.Fatal(err)
	}
	return entries
}

func phrasesInUse(t *testing.T) map[string]string {
	places := map[string]string{}
	eachConstant(t, func(f sourceFile, e ast.Expr, value string, typ types.Type) {
		if typ.String() == phraseType && value != "" {
			places[value] = f.place(e)
		}
	})
	return places
}

func TestACountHasItsPluralForms(t *testing.T) {
	entries := readCatalogue(t, text.English)
	for phrase, place := range phrasesInUse(t) {
		if counted.MatchString(phrase) && !strings.HasPrefix(string(entries[phrase]), "{") {
			t.Errorf("%s: %q needs its plural forms in %s", place, phrase, cataloguePath(text.English))
		}
	}
}

func TestEachCatalogueHasEveryPhraseAndNoOther(t *testing.T) {
	const remedy = "go test . -run Catalogue -record-phrases"
	inUse := phrasesInUse(t)
	for _, l := range text.Languages() {
		entries := readCatalogue(t, l)
		if *recordPhrases {
			writeCatalogue(t, l, entries, slices.Sorted(maps.Keys(inUse)))
			continue
		}
		for phrase, place := range inUse {
			switch string(entries[phrase]) {
			case "":
				t.Errorf("%s: %q is not in %s (%s)", place, phrase, cataloguePath(l), remedy)
			case untranslated:
				t.Errorf("%s: %q has yet to be translated in %s", place, phrase, cataloguePath(l))
			}
		}
		for phrase := range entries {
			if inUse[phrase] == "" {
				t.Errorf("nothing says %q any more (%s)", phrase, remedy)
			}
		}
	}
}

const untranslated = `""`

// writeCatalogue writes an entry a line, keeping the translations and the plural forms that are there.
func writeCatalogue(t *testing.T, l text.Language, old map[string]json.RawMessage, phrases []string) {
	tag := regexp.MustCompile(`^[^ ]+::`)
	var lines []string
	for _, phrase := range phrases {
		wording := string(old[phrase])
		switch {
		case l == text.English && !strings.HasPrefix(wording, "{"):
			wording = strconv.Quote(tag.ReplaceAllString(phrase, ""))
		case wording == "":
			wording = untranslated
		}
		lines = append(lines, strconv.Quote(phrase)+": "+wording)
	}
	if err := os.WriteFile(cataloguePath(l), []byte("{\n"+strings.Join(lines, ",\n")+"\n}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// wordingsOf returns all the forms of an entry.
func wordingsOf(entry any) (all []string) {
	switch e := entry.(type) {
	case string:
		return []string{e}
	case map[string]any:
		for _, form := range e {
			all = append(all, wordingsOf(form)...)
		}
	}
	return all
}

func TestATranslationTakesTheSameArgumentsAndNamesTheSameFlags(t *testing.T) {
	flags := regexp.MustCompile(`--[a-z][a-z-]+`)
	flagsOf := func(words string) []string {
		return slices.Compact(slices.Sorted(slices.Values(flags.FindAllString(words, -1))))
	}
	for _, l := range text.Languages()[1:] {
		for phrase, raw := range readCatalogue(t, l) {
			var entry any
			if err := json.Unmarshal(raw, &entry); err != nil {
				t.Fatal(err)
			}
			for _, wording := range wordingsOf(entry) {
				if !maps.Equal(verbsOf(wording), verbsOf(phrase)) || !slices.Equal(flagsOf(wording), flagsOf(phrase)) {
					t.Errorf("%s: %q does not match %q", l, wording, phrase)
				}
			}
		}
	}
}
