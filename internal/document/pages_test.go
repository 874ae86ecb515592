package document

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

const samplePages = "testdata/version1.ringcube"

func TestTheSampleDocumentOpensWhole(t *testing.T) {
	p, err := ReadPages(samplePages)
	if err != nil {
		t.Fatal(err)
	}
	for i, kind := range Kinds[:9] {
		if got := p.Pages[i].Work.Screen(); got != kind.Screen() {
			t.Errorf("page %d is of %s", i+1, got)
		}
	}
	sample, _ := os.ReadFile(samplePages)
	if again, err := p.Format(); err != nil || !bytes.Equal(again, sample) {
		t.Errorf("it is written back as\n%s\n%v", again, err)
	}
}

func TestABadDocumentSaysWhy(t *testing.T) {
	data, _ := os.ReadFile(samplePages)
	sample := string(data)
	for source, want := range map[string]string{
		"":                     "it is empty",
		"R U R'":               "not a ringcube document",
		"[]":                   "not a ringcube document",
		sample[:len(sample)/2]: "cut short at line",
		strings.Replace(sample, `"version": 1`, `"version": 2`, 1):       "of version 2",
		strings.Replace(sample, `"version": 1`, `"version": "1"`, 1):     "does not give its version",
		strings.Replace(sample, `"funnel"`, `"tunnel"`, 1):               `page 8: this version has no screen "tunnel"`,
		strings.Replace(sample, `"multiply"`, `"divide"`, 1):             `page 4: there is no mode "divide"`,
		`{"format": "ringcube document", "version": 1, "pages": [null]}`: "page 1",
		`{"format": "ringcube document", "version": 1, "pages": 3}`:      "no pages",
	} {
		if _, err := ParsePages([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, not %q", source, err, want)
		}
	}
}

func FuzzParsePages(f *testing.F) {
	sample, _ := os.ReadFile(samplePages)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := ParsePages(data)
		if err != nil {
			return
		}
		written, err := p.Format()
		if _, errAgain := ParsePages(written); err != nil || errAgain != nil {
			t.Errorf("it does not read back: %v, %v", err, errAgain)
		}
	})
}
