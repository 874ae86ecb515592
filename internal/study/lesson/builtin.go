package lesson

import (
	"context"
	"io/fs"
	"path"
	"sync"

	"ringcube/assets"
	"ringcube/internal/text"
)

// Builtin returns the lessons that come with the program, in order, in the language in use.
func Builtin() (all []*Lesson) {
	for _, read := range courses[text.Current()] {
		all = append(all, read())
	}
	return all
}

// ReadAhead makes [Builtin] quick, a lesson at a time, for as long as the context and the language last.
func ReadAhead(ctx context.Context) {
	language := text.Current()
	for _, read := range courses[language] {
		if ctx.Err() == nil && text.Current() == language {
			read()
		}
	}
}

// courses reads each lesson of each language when it is first needed. That language must then be the one
// in use, since some figures are worded.
var courses = func() map[text.Language][]func() *Lesson {
	readers := map[text.Language][]func() *Lesson{}
	for _, language := range text.Languages() {
		folder := "lessons"
		if language != text.English {
			folder = path.Join(folder, string(language))
		}
		names, _ := fs.Glob(assets.FS, folder+"/*.txt") // the pattern is well formed
		for _, name := range names {
			readers[language] = append(readers[language], sync.OnceValue(func() *Lesson { return readBuiltin(name) }))
		}
	}
	return readers
}()

func readBuiltin(name string) *Lesson {
	source, _ := assets.FS.ReadFile(name) // it has been listed
	l, err := Parse(string(source))
	if err != nil {
		panic(name + ": " + err.Error()) // they are compiled in, and tested
	}
	l.Builtin = true
	return l
}
