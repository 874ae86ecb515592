// Package handout writes a page to print: one HTML file, with its figures inline, that asks for nothing else.
package handout

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"io"
	"strconv"
	"strings"

	"ringcube/internal/files"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/text"
)

// Extension ends the name of a handout's file.
const Extension = ".html"

// A Handout is some sections, and the answers to their questions.
type Handout struct {
	Title, Lead string
	Sections    []Section
}

// A Section is kept on one sheet of paper, unless it is a grid of cards, which may part between its rows.
type Section struct {
	Heading    string
	Paragraphs []Paragraph
	Figure     *scene.Scene
	Caption    string
	Cards      []*scene.Scene
	Question   *Question
	Items      []Item
	NewSheet   bool // it begins one
}

// An Item is a small figure with some lines beside it. Items are set close, in two columns.
type Item struct {
	Figure *scene.Scene
	Lines  []Paragraph
}

// A Paragraph is words, of which some may be set as a formula or a term.
type Paragraph []Words

// Words are set alike. Their Class is "", "formula" or "term".
type Words struct{ Text, Class string }

// A Question has room for its answer, which is given at the end.
type Question struct {
	Number  int
	Task    Paragraph
	Choices []Paragraph
	Answer  []Paragraph
}

// Paper returns the colours for print. Only the stickers follow the theme given.
func Paper(of *style.Theme) *style.Theme {
	theme := style.Light
	theme.Page = scene.RGB(0xffffff)
	theme.Panel = theme.Page
	theme.Stickers = of.Stickers
	theme.Shapes = of.Shapes
	return &theme
}

//go:embed handout.html
var source string

// Write writes the handout. It tells lacks of any characters that no font on this computer has.
func (h *Handout) Write(w io.Writer, lacks func([]rune)) error {
	var page strings.Builder
	if err := h.writePage(&page); err != nil {
		return err
	}
	if missing := scene.Missing(page.String()); missing != nil {
		lacks(missing)
	}
	_, err := io.WriteString(w, page.String())
	return err
}

func (h *Handout) writePage(w io.Writer) error {
	figures := 0
	inline := func(figure *scene.Scene) (template.HTML, error) {
		var svg bytes.Buffer
		figures++
		err := figure.WriteInlineSVG(&svg, "f"+strconv.Itoa(figures)+"-")
		return template.HTML(svg.String()), err //nolint:gosec // the scene has escaped its own text
	}
	page, err := template.New("").Funcs(template.FuncMap{"inline": inline}).Parse(source)
	if err != nil {
		return err
	}
	var questions []*Question
	for _, section := range h.Sections {
		if section.Question != nil {
			questions = append(questions, section.Question)
			section.Question.Number = len(questions)
		}
	}
	return page.Execute(w, struct {
		*Handout
		Questions  []*Question
		KeyHeading string
		Language   text.Language
	}{h, questions, text.Say("Answers"), text.Current()})
}

// WriteFile writes the handout to a file, whole or not at all.
func (h *Handout) WriteFile(ctx context.Context, path string, lacks func([]rune)) error {
	return files.Replace(ctx, path, func(w io.Writer) error { return h.Write(w, lacks) })
}
