package document

import (
	"bytes"
	"encoding/json"
	"reflect"

	"ringcube/internal/text"
)

// Version is that of every file's format. A file of any earlier version must
// always open: a change that adds keys needs no new version, and any other
// needs one, a migration, and a sample in testdata.
const Version = 2

// The keys that are about a file, and not its contents.
const (
	versionKey = "version"
	screenKey  = "screen"
	windowKey  = "window" // which window wrote the work
	workKey    = "work"
)

// An object is a file, or a value, cut into its keys. Files are merged key by key.
type object map[string]json.RawMessage

func objectOf(value any) (o object, err error) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	return o, err
}

// parse reads a file, and takes its version out. One of a later version is an error, but comes with its keys.
func parse(data []byte) (o object, version int, err error) {
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &o); err != nil {
		return nil, 0, err
	}
	if json.Unmarshal(o[versionKey], &version) != nil || version < 1 {
		return nil, 0, text.Errorf("it does not give its version")
	}
	if version > Version {
		return o, version, text.Errorf("it is of version %d, and this program knows only up to %d", version, Version)
	}
	delete(o, versionKey)
	return o, version, nil
}

func (o object) format() ([]byte, error) {
	whole := map[string]any{versionKey: Version}
	for key, value := range o {
		whole[key] = value
	}
	data, err := json.MarshalIndent(whole, "", "  ")
	return append(data, '\n'), err
}

// word returns the value of a key if it is a string, and otherwise "".
func (o object) word(key string) (word string) {
	_ = json.Unmarshal(o[key], &word) // a failure leaves it empty
	return word
}

func sameJSON(a, b json.RawMessage) bool {
	var compactA, compactB bytes.Buffer
	// A missing value fails to compact, and so equals only another that is missing.
	_ = json.Compact(&compactA, a)
	_ = json.Compact(&compactB, b)
	return bytes.Equal(compactA.Bytes(), compactB.Bytes())
}

// decodePart reads the work in a file into a new part of the same type as like.
func (o object) decodePart(like Part) (Part, error) {
	part := reflect.New(reflect.TypeOf(like).Elem()).Interface().(Part)
	if err := json.Unmarshal(o[workKey], part); err != nil {
		return nil, err
	}
	return part, part.Check()
}

// ReadPart reads a screen's file, such as one that was set aside. It is given
// a part of each type that it may be. If the text is no such file, both results are nil.
func ReadPart(data []byte, kinds []Part) (Part, error) {
	o, _, err := parse(data)
	for _, like := range kinds {
		if like.Screen() != o.word(screenKey) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return o.decodePart(like)
	}
	return nil, nil
}
