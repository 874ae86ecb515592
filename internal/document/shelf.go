package document

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"ringcube/internal/text"
)

// AsideFolder begins the name of each file that is set aside for the user, and is never read again.
const AsideFolder = "aside/"

// A Store holds files by name. Several windows may share one.
type Store interface {
	Read(name string) ([]byte, error) // a missing file is fs.ErrNotExist
	Write(name string, data []byte) error
	// Lock keeps other windows from saving until unlock is called.
	Lock() (unlock func(), err error)
	// Where says, for the user, where a file is.
	Where(name string) string
}

const (
	settingsFile = "settings.json"
	progressFile = "work/progress.json"
	windowFile   = "work/window.json"
)

func fileOf(screen string) string { return "work/" + screen + ".json" }

// Contents is all that lasts from one run to the next.
type Contents struct {
	Preferences Preferences
	Progress    Progress
	Window      Window
	Parts       []Part
}

// A Shelf keeps one window's contents in a store, by three rules:
//
//   - A window writes only what was changed in it, so one left idle erases nothing.
//   - What cannot be read costs only itself, and is set aside before anything is written over it.
//   - If two windows change one screen's work, the later wins and the earlier is set aside.
//
// Its methods may run on any thread, but only one at a time.
type Shelf struct {
	store    Store
	window   string
	files    map[string]*file
	migrated map[string]object // files made from an earlier version, which the store does not have yet
}

// A file is what the shelf knows of one name in the store.
type file struct {
	stored object // as this window last read or wrote it
	mine   object // this window's contents at that time, against which changes are found
	// rewrite says that the store does not yet have what was read: it was migrated, or partly unreadable.
	rewrite bool
	frozen  bool // it could be neither read nor set aside, so it must not be written
}

// NewShelf returns a shelf for a window. Window is a name that no other has, and can be part of a file's.
func NewShelf(store Store, window string) *Shelf {
	return &Shelf{store: store, window: window, files: map[string]*file{}}
}

// Load reads all that has been saved but the parts. Each warning tells of something that could not be used.
func (s *Shelf) Load() (c Contents, warnings []error) {
	s.migrate()
	l := loading{Shelf: s}
	c.Preferences = loadKeys(&l, settingsFile, Defaults())
	c.Progress = loadKeys(&l, progressFile, Progress{})
	c.Window = loadKeys(&l, windowFile, Window{})
	return c, l.warnings
}

// LoadPart, after Load, reads a part of the same type as the one given. It returns nil if there is none to use.
func (s *Shelf) LoadPart(like Part) (_ Part, warnings []error) {
	l := loading{Shelf: s}
	name := fileOf(like.Screen())
	o := l.read(name)
	if o[workKey] == nil {
		return nil, l.warnings
	}
	part, err := o.decodePart(like)
	if err != nil {
		l.setAside(name, err)
		return nil, l.warnings
	}
	return part, l.warnings
}

// A loading is one call of Load or LoadPart, and its warnings.
type loading struct {
	*Shelf
	warnings []error
}

// migrate finds out whether the store is of the first version, which kept everything in one file.
func (s *Shelf) migrate() {
	data, err := s.store.Read(settingsFile)
	if err != nil {
		return
	}
	if o, version, err := parse(data); err == nil && version == 1 {
		s.migrated = fromVersion1(o)
	}
}

// read returns a file's keys, or none if it is missing or cannot be used.
func (l *loading) read(name string) object {
	f := &file{}
	l.files[name] = f
	if o, ok := l.migrated[name]; ok {
		f.rewrite = true
		return o
	}
	data, err := l.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		f.frozen = true
		l.warn("%s cannot be read (%w), so changes to it will not be kept", l.store.Where(name), err)
		return nil
	}
	stored, _, err := parse(data)
	if err != nil {
		l.setAside(name, err)
		return nil
	}
	f.stored = stored
	return stored
}

func (l *loading) warn(p text.Phrase, args ...any) {
	l.warnings = append(l.warnings, text.Errorf(p, args...))
}

// setAside keeps a copy of a file in which something cannot be used.
func (l *loading) setAside(name string, cause error) {
	f, source := l.files[name], name
	if l.migrated[name] != nil {
		source = settingsFile
	}
	aside, err := l.copyAside(source, l.window+".damaged")
	if err != nil {
		f.frozen = true
		l.warn("%s cannot be used (%w) or set aside (%w), so changes to it will not be kept",
			l.store.Where(source), cause, err)
		return
	}
	f.rewrite = true
	l.warn("the file %s is damaged (%w), so what could not be read from it starts afresh; "+
		"the rest is as you left it, and a copy has been kept as %s",
		path.Base(source), cause, l.store.Where(aside))
}

// copyAside copies a file to the folder of things set aside, with a label in its name.
func (s *Shelf) copyAside(name, label string) (aside string, err error) {
	data, err := s.store.Read(name)
	if err != nil {
		return "", err
	}
	aside = AsideFolder + strings.TrimSuffix(path.Base(name), ".json") + "." + label + ".json"
	return aside, s.store.Write(aside, data)
}

// loadKeys reads a file into a value a key at a time, so that a bad one costs no other.
func loadKeys[T interface{ Check() error }](l *loading, name string, value T) T {
	o := l.read(name)
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(o)) {
		changed := value
		one, err := json.Marshal(object{key: o[key]})
		if err == nil {
			err = errors.Join(json.Unmarshal(one, &changed), changed.Check())
		}
		if err != nil {
			faults = append(faults, text.Errorf("%s: %w", key, err))
			continue
		}
		value = changed
	}
	if faults != nil {
		l.setAside(name, faults[0])
	}
	return value
}
