package export

import (
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// handout is the sheet as a page that a browser can part between its cards.
func (j Job) handout() *handout.Handout {
	theme := handout.Paper(j.Theme)
	h := &handout.Handout{Title: text.Say("%d moves, one by one", len(j.Line.Moves)), Lead: text.Say(sheetNote)}
	for move := range len(j.Line.Moves) + 1 {
		if name, begins := j.stageBeginningAt(move); begins || move == 0 {
			h.Sections = append(h.Sections, handout.Section{Heading: name})
		}
		section := &h.Sections[len(h.Sections)-1]
		if step := j.Line.StepAt(move); step != nil && step.First == move && j.StepWords != nil {
			if section.Cards != nil {
				h.Sections = append(h.Sections, handout.Section{})
				section = &h.Sections[len(h.Sections)-1]
			}
			section.Paragraphs = []handout.Paragraph{{{Text: j.StepWords(step)}}}
		}
		card := &scene.Scene{}
		card.Reset(sheetWidth/sheetColumns-cardGap, cardHeight+cardGap, 1, theme.Panel)
		j.drawCard(card, card.Bounds.Inset(cardGap/2, cardGap/2), move, theme)
		section.Cards = append(section.Cards, card)
	}
	return h
}
