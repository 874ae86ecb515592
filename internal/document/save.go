package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"regexp"

	"ringcube/internal/text"
)

// An entry is the contents of one file.
type entry struct {
	name  string
	value any
}

type partFile struct {
	Screen string `json:"screen"`
	Work   Part   `json:"work"`
}

// entries ends with the settings: until those are written, a migration is made afresh at each start.
func (c *Contents) entries() (all []entry) {
	for _, part := range c.Parts {
		all = append(all, entry{fileOf(part.Screen()), partFile{part.Screen(), part}})
	}
	return append(all, entry{progressFile, c.Progress}, entry{windowFile, c.Window}, entry{settingsFile, c.Preferences})
}

// Opened is told what the window holds once it has taken in what Load gave. Changes are counted from there.
func (s *Shelf) Opened(c Contents) error {
	for _, e := range c.entries() {
		mine, err := objectOf(e.value)
		if err != nil {
			return err
		}
		s.files[e.name].mine = mine
	}
	return nil
}

// A Clash is another window's work on a screen, which has been set aside for this window's.
type Clash struct {
	Screen string
	KeptAs string
}

// Save writes what has changed in this window since the last Save. A file that cannot be written costs only itself.
func (s *Shelf) Save(c Contents) (clashes []Clash, failure error) {
	for _, e := range c.entries() {
		f := s.files[e.name]
		mine, err := objectOf(e.value)
		if err != nil {
			return clashes, err
		}
		if f.frozen || !f.rewrite && maps.EqualFunc(mine, f.mine, sameJSON) {
			continue
		}
		if e.name == settingsFile && s.migrated != nil && failure != nil {
			break // the old file is all there is of what could not be written
		}
		keptAs, err := s.merge(e.name, mine)
		if err != nil {
			failure = text.Errorf("your work could not be saved: %w", err)
		}
		if keptAs != "" {
			clashes = append(clashes, Clash{mine.word(screenKey), s.store.Where(keptAs)})
		}
	}
	return clashes, failure
}

// merge writes the keys that this window has changed over those in the store. It
// returns the name under which another window's work was set aside, if any was.
func (s *Shelf) merge(name string, mine object) (keptAs string, err error) {
	unlock, err := s.store.Lock()
	if err != nil {
		return "", err
	}
	defer unlock()

	f := s.files[name]
	stored, err := s.current(name)
	if err != nil {
		return "", err
	}
	theirs := stored[workKey]
	if theirs != nil && !sameJSON(theirs, f.stored[workKey]) && !sameJSON(theirs, mine[workKey]) {
		window := unsafeInName.ReplaceAllString(stored.word(windowKey), "_")
		keptAs, err = s.copyAside(name, window+"."+fingerprint(theirs))
		if err != nil {
			return "", err
		}
	}
	for key, value := range mine {
		if f.rewrite || stored[key] == nil || !sameJSON(value, f.mine[key]) {
			stored[key] = value
		}
	}
	if mine[workKey] != nil {
		stored[windowKey], _ = json.Marshal(s.window) // a string cannot fail
	}
	data, err := stored.format()
	if err == nil {
		err = s.store.Write(name, data)
	}
	if err == nil {
		*f = file{stored: stored, mine: mine}
	}
	return keptAs, err
}

var unsafeInName = regexp.MustCompile(`[^\w.-]`)

// current returns what the store has now under a name. What is not of this version is set aside, and counts as nothing.
func (s *Shelf) current(name string) (object, error) {
	data, err := s.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return object{}, nil
	}
	if err != nil {
		return nil, err
	}
	stored, version, err := parse(data)
	switch {
	case err != nil:
		_, err = s.copyAside(name, s.window+".damaged")
	case version < Version:
		_, err = s.copyAside(name, s.window+".version-1")
	default:
		return stored, nil
	}
	return object{}, err
}

// fingerprint tells one piece of work from another in a file's name.
func fingerprint(work []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(work)) }

// KeepAside saves a part that is about to be replaced, and returns where. It may run beside a Save.
func (s *Shelf) KeepAside(part Part) (where string, err error) {
	o, err := objectOf(partFile{part.Screen(), part})
	if err != nil {
		return "", err
	}
	data, err := o.format()
	if err != nil {
		return "", err
	}
	name := AsideFolder + part.Screen() + "." + s.window + "." + fingerprint(data) + ".json"
	return s.store.Where(name), s.store.Write(name, data)
}
