package printer

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"ringcube/internal/document"
	"ringcube/internal/picture/handout"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
)

// Lesson makes the handout of a lesson: each step with its figure as it is before its question is answered.
func (p Printer) Lesson(ctx context.Context, l *lesson.Lesson) (*handout.Handout, error) {
	pages := &document.Pages{}
	for _, step := range l.Steps {
		work := &document.Learn{Lesson: l.ID, Step: step.ID}
		if !l.Builtin {
			work.InOwn = true
			work.Own = []string{l.Source}
		}
		pages.Pages = append(pages.Pages, document.Page{Title: step.Title, Work: work})
	}
	h, err := p.Pages(ctx, pages)
	h.Title = l.Title
	h.Lead = text.Say("The figures move in ringcube. Where the text says to click or turn, use a cube or a pencil.")
	return h, err
}

// Pages makes the handout of some pages. One that is a step of a lesson brings its text and its question.
func (p Printer) Pages(ctx context.Context, pages *document.Pages) (*handout.Handout, error) {
	pr := p.newPress()
	defer pr.host.Env.Jobs.CancelAll()
	h := &handout.Handout{Title: "ringcube"}
	if pages.Path != "" {
		h.Title = strings.TrimSuffix(filepath.Base(pages.Path), filepath.Ext(pages.Path))
	}
	for i, page := range pages.Pages {
		if err := pr.show(ctx, page.Work); err != nil {
			return h, err
		}
		section := handout.Section{Heading: page.Title}
		teacher, isLesson := pr.host.Shown.(Teacher)
		if isLesson {
			_, step := teacher.Place()
			section.Paragraphs = paragraphsOf(step.Text)
			section.Question = questionOf(step.Challenge)
		}
		pr.illustrate(&section, isLesson)
		h.Sections = append(h.Sections, section)
		p.report(i+1, len(pages.Pages))
	}
	return h, nil
}

// A Teacher is a screen that shows a step of a lesson.
type Teacher interface {
	Place() (*lesson.Lesson, *lesson.Step)
}

func questionOf(c *lesson.Challenge) *handout.Question {
	if c == nil {
		return nil
	}
	q := &handout.Question{Task: slices.Concat(paragraphsOf(c.Task)...), Answer: paragraphsOf(c.Solution())}
	if c.Question != nil {
		for _, choice := range c.Question.Choices {
			q.Choices = append(q.Choices, slices.Concat(paragraphsOf(choice)...))
		}
	}
	return q
}

var classes = map[lesson.Style]string{lesson.Formula: "formula", lesson.Term: "term"} // not prose: CSS classes

func paragraphsOf(prose lesson.Prose) []handout.Paragraph {
	paragraphs := []handout.Paragraph{nil}
	for _, run := range prose {
		for i, words := range strings.Split(run.Text, "\n") {
			if i > 0 {
				paragraphs = append(paragraphs, nil)
			}
			last := &paragraphs[len(paragraphs)-1]
			*last = append(*last, handout.Words{Text: words, Class: classes[run.Style]})
		}
	}
	return paragraphs
}

// Rules makes the handout of the beginner's rules.
func (p Printer) Rules() *handout.Handout {
	return primer.Of(p.newPress().host.Env.Kit, primer.WhiteFirst).Handout()
}
