package lesson

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/text"
)

// An Error is a mistake in a lesson.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return text.Say("line %v: %s", text.Digits(e.Line), e.Cause) }

// errorAt places an error on a line. The place of a syntax error within its setting is dropped.
func errorAt(line int, err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return &Error{line, syntax.Cause}
	}
	return &Error{line, err.Error()}
}

var (
	settingShape = regexp.MustCompile(`^([A-Za-z]+)\s*([:：])\s*(.*)$`)
	webAddress   = regexp.MustCompile(`^(?i:https?|ftp|file)://|^(?:mailto|doi):\S`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// These keys, like those of lowerCaseSettings, count only in lower case: a line that begins "ID:" is prose.
const idKey, checkKey = "id", "check"

// A parser reads a lesson line by line.
type parser struct {
	lesson    Lesson
	step      *Step           // the one being read; nil before the first
	stepLine  int             // where it began
	stepIDs   map[string]bool // those on id lines so far
	lastProse string          // the words of the last line of prose
	blank     bool            // the last line of prose was followed by an empty one
	budget    budget
}

// Parse reads a lesson. Any error is an [*Error].
func Parse(source string) (*Lesson, error) {
	p := parser{lesson: Lesson{Source: source}, stepIDs: map[string]bool{}}
	for i, line := range strings.Split(lineEnds.Replace(source), "\n") {
		if err := p.readLine(i+1, strings.TrimSpace(line)); err != nil {
			return nil, err
		}
	}
	if err := p.endStep(); err != nil {
		return nil, err
	}
	l := p.lesson
	if l.Title == "" || len(l.Steps) == 0 {
		return nil, &Error{1, text.Say(`a lesson needs a "# Title" and at least one "## Step"`)}
	}
	if l.ID == "" {
		l.ID = IDFor(l.Title)
	}
	deriveIDs(l.Steps)
	return &l, nil
}

func (p *parser) readLine(number int, line string) error {
	if title, isHeading := strings.CutPrefix(line, "##"); isHeading {
		return p.beginStep(number, strings.TrimSpace(title))
	}
	if err := p.readContent(number, line); err != nil {
		return errorAt(number, err)
	}
	return nil
}

func (p *parser) beginStep(number int, title string) error {
	if err := p.endStep(); err != nil {
		return err
	}
	p.step = &Step{Title: title, Show: map[string]bool{}, budget: &p.budget}
	p.stepLine = number
	return nil
}

func (p *parser) endStep() error {
	if p.step == nil {
		return nil
	}
	if err := p.step.tryChallenge(); err != nil {
		return errorAt(p.stepLine, err)
	}
	p.lesson.Steps = append(p.lesson.Steps, *p.step)
	return nil
}

// readContent reads any line but the heading of a step.
func (p *parser) readContent(number int, line string) error {
	key, value := splitSetting(line)
	title, isTitle := strings.CutPrefix(line, "#")
	switch {
	case strings.HasPrefix(line, "//"), line == "" && p.step == nil:
		return nil
	case isTitle && p.lesson.Title == "":
		p.lesson.Title = strings.TrimSpace(title)
		return nil
	case key == idKey && p.step == nil && p.lesson.Title != "":
		return setID(&p.lesson.ID, value)
	case isTitle || p.step == nil:
		return text.Errorf(`a lesson has one "# Title", and each step begins with "## Its title"`)
	case key == idKey:
		return p.setStepID(value)
	case key == checkKey:
		p.step.checks = append(p.step.checks, check{number, value})
		return nil
	case lowerCaseSettings[key] != nil:
		return lowerCaseSettings[key](p.step, value)
	}
	if set, known := settings[strings.ToLower(key)]; known {
		return set(p.step, value)
	}
	if key != "" && key == strings.ToLower(key) { // prose begins with a capital
		return text.Errorf("unknown setting %q; there are %v, %v, %v, %v", key, listKeys(settings),
			listKeys(lowerCaseSettings), checkKey, idKey)
	}
	return p.addProse(line)
}

// splitSetting cuts a line of the form "key: value". The key of any other is empty.
func splitSetting(line string) (key, value string) {
	match := settingShape.FindStringSubmatch(line)
	if match == nil || webAddress.MatchString(line) {
		return "", ""
	}
	key = match[1]
	// A Chinese keyboard types the wide colon. After any other word than a key, that is prose.
	known := key == idKey || key == checkKey || settings[key] != nil || lowerCaseSettings[key] != nil
	if match[2] != ":" && !known {
		return "", ""
	}
	return key, match[3]
}

func (p *parser) setStepID(id string) error {
	if p.stepIDs[id] {
		return text.Errorf("two steps have the id %q", id)
	}
	p.stepIDs[id] = true
	return setID(&p.step.ID, id)
}

// addProse adds a line to the step's text. A blank one ends a paragraph.
func (p *parser) addProse(line string) error {
	if line == "" {
		p.blank = true
		return nil
	}
	prose, err := p.budget.readProse(line)
	if err != nil {
		return err
	}
	words := prose.String()
	switch {
	case p.step.Text == nil:
	case p.blank:
		prose[0].Text = "\n" + prose[0].Text
	default:
		prose[0].Text = text.Seam(p.lastProse, words) + prose[0].Text
	}
	p.step.Text = append(p.step.Text, prose...)
	p.lastProse = words
	p.blank = false
	return nil
}

// listKeys lists the words that a table knows, for one who has written another.
func listKeys[T any](table map[string]T) text.Message {
	return text.Join("%v, %v", slices.Sorted(maps.Keys(table))...)
}
