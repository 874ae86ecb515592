package settings

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func sample(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func install(t *testing.T, data []byte) (path string) {
	t.Setenv("RINGCUBE_CONFIG", t.TempDir())
	path, _ = Path()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion1OpensWholeAndSavesUnchanged(t *testing.T) {
	path := install(t, append([]byte("\ufeff"), bytes.ReplaceAll(sample(t), []byte("\n"), []byte("\r\n"))...))
	s, save, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	line, _ := s.Play.Unpack()
	cursor := s.Play.Cursor
	s.Play = Pack(line)
	s.Play.Cursor = cursor
	if err := save(s); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, sample(t)) {
		t.Errorf("saved as %s", got)
	}
}

func TestADamagedFileIsSetAsideNotOverwritten(t *testing.T) {
	good := string(sample(t))
	for _, bad := range []string{
		"", good[:200], "null", strings.Replace(good, `"version": 1`, `"version": 2`, 1), strings.Replace(good, "light", "pink", 1),
		strings.Replace(good, "U2'", "Q", 1), strings.Replace(good, "UBUUB", "BBUUB", 1), strings.Replace(good, "DLFURB", "DDFURB", 1),
		strings.Replace(good, "#202020", "black", 1), strings.Replace(good, `"cursor": 9`, `"cursor": 99`, 1),
	} {
		path := install(t, []byte(bad))
		s, save, err := Open()
		if err == nil || !strings.Contains(err.Error(), "set aside") || s.Choices.Theme != "dark" || save(s) != nil {
			t.Fatalf("%.40q: %v", bad, err)
		}
		aside, _ := filepath.Glob(path + ".*.damaged")
		if kept, _ := os.ReadFile(aside[0]); string(kept) != bad {
			t.Errorf("%.40q was kept as %.40q", bad, kept)
		}
	}
}

func FuzzDecode(f *testing.F) {
	data, _ := os.ReadFile("testdata/version-1.json")
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _ := Decode(data)
		if _, err := s.Play.Unpack(); err != nil {
			t.Error(err)
		}
	})
}
