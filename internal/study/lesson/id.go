package lesson

import (
	_ "embed"
	"strconv"
	"strings"
	"unicode"

	"ringcube/internal/text"
)

// IDFor returns the identifier of a lesson or step that has only a title: its words, in
// any script, in lower case with hyphens between. A slash is kept, so that
// IDFor(a+"/"+b) is IDFor(a)+"/"+IDFor(b).
//
// Saved progress depends on the result, so it must never change.
func IDFor(title string) string {
	parts := strings.Split(title, "/")
	for i, part := range parts {
		parts[i] = slug(part)
	}
	return strings.Join(parts, "/")
}

// apostrophes are dropped, since they do not end a word.
var apostrophes = strings.NewReplacer("'", "", "’", "")

func slug(title string) string {
	title = strings.ToLower(title)
	separates := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
	words := strings.FieldsFunc(apostrophes.Replace(title), separates)
	if len(words) == 0 { // a title of symbols alone still differs from another
		words = strings.Fields(title)
	}
	return strings.Join(words, "-")
}

// setID gives a lesson or a step the identifier on its id line.
func setID(id *string, value string) error {
	if *id != "" {
		return text.Errorf("there is already an id here, %q", *id)
	}
	if value == "" || value != IDFor(value) {
		return text.Errorf(`an id is words in lower case with hyphens between, as in "id: first-steps"`)
	}
	*id = value
	return nil
}

// deriveIDs gives each step without an id line an identifier of its own. The
// first with a title gets the plain one, and the others add a number to it.
func deriveIDs(steps []Step) {
	taken := map[string]bool{}
	for _, step := range steps {
		if step.ID != "" {
			taken[step.ID] = true
		}
	}
	var repeats []*Step
	for i := range steps {
		step := &steps[i]
		if step.ID != "" {
			continue
		}
		step.ID = IDFor(step.Title)
		if taken[step.ID] {
			repeats = append(repeats, step)
		}
		taken[step.ID] = true
	}
	lastNumber := map[string]int{}
	for _, step := range repeats {
		plain := step.ID
		for taken[step.ID] {
			lastNumber[plain] = max(lastNumber[plain], 1) + 1
			step.ID = plain + "-" + strconv.Itoa(lastNumber[plain])
		}
		taken[step.ID] = true
	}
}

// releasedTitles are the keys under which the first release saved progress: a lesson's title, a slash, and a step's.
//
//go:embed released-titles.txt
var releasedTitles string

// ReleasedStep returns the identifier of a step that the first release knew by its lesson's title
// and its number, from 0. Steps have since been added between. It returns "" for a user's own lesson.
func ReleasedStep(title string, number int) string {
	for line := range strings.Lines(releasedTitles) {
		step, ok := strings.CutPrefix(line, title+"/")
		if ok && number == 0 {
			return IDFor(step)
		}
		if ok {
			number--
		}
	}
	return ""
}
