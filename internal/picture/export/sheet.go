package export

import (
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
)

const (
	sheetWidth    = 800
	sheetMargin   = 28
	sheetColumns  = 6
	noteHeight    = 24
	headingHeight = 38

	cardHeight       = 146
	cardGap          = 8
	cardRadius       = 8
	cardLine         = 1
	cardTitleHeight  = 32
	cardTitleOverlap = 4 // with the cube, whose box is empty at the top
	cardNumberIndent = 9
	cardPadding      = 3
)

var (
	noteFont       = scene.Font{Size: 14}
	headingFont    = scene.Font{Size: 18, Weight: scene.Bold}
	cardNumberFont = scene.Font{Size: 12}
	cardTitleFont  = scene.Font{Size: 20, Weight: scene.Bold}
)

const sheetNote text.Phrase = "Hold your cube as in the first picture. " +
	"Each shows the cube before its move; two arrowheads mean a half turn."

// A card is the place on a sheet of one move, or of the position after the last.
type card struct {
	box        scene.Rect
	heading    string // the name of the stage that it begins, if any
	headingBox scene.Rect
}

// layOutSheet returns a card for each move and one for the end, and the height of the page.
func (j Job) layOutSheet() (cards []card, height float64) {
	page := scene.Rect{X: sheetMargin, Y: sheetMargin + noteHeight, W: sheetWidth - 2*sheetMargin}
	cards = make([]card, len(j.Line.Moves)+1)
	var row scene.Rect
	column := 0
	for i := range cards {
		c := &cards[i]
		if name, begins := j.stageBeginningAt(i); begins {
			c.heading = name
			column = 0
		}
		if c.heading != "" {
			c.headingBox = page.CutTop(headingHeight, 0)
		}
		if column == 0 {
			row = page.CutTop(cardHeight, cardGap)
		}
		c.box = row.Cell(column, sheetColumns, 0, 1, cardGap)
		column = (column + 1) % sheetColumns
	}
	return cards, row.Bottom() + sheetMargin
}

func (j Job) stageBeginningAt(move int) (name string, begins bool) {
	if move == len(j.Line.Moves) {
		return "", false
	}
	section := j.Line.Sections[j.Line.SectionOf(move)]
	return section.Name.String(), section.First == move
}

func (j Job) sheetPixels() float64 {
	_, height := j.layOutSheet()
	scale := float64(j.Width) / sheetWidth
	return float64(j.Width) * scale * height
}

// drawSheet draws the cube before each move, with an arrow to copy. Paper is
// white, so only the stickers follow the job's theme.
func (j Job) drawSheet(sc *scene.Scene) {
	theme := handout.Paper(j.Theme)
	cards, height := j.layOutSheet()
	j.beginPage(sc, sheetWidth, height, theme.Panel)
	sc.Text(sheetNote.String(), scene.Pt(sheetMargin, sheetMargin+noteHeight/4), scene.Left, noteFont, theme.Soft)
	for i, c := range cards {
		if r := c.headingBox; c.heading != "" {
			sc.Text(headingFont.Fit(c.heading, r.W), scene.Pt(r.X, r.Centre().Y), scene.Left, headingFont, theme.Text)
		}
		j.drawCard(sc, c.box, i, theme)
	}
}

func (j Job) drawCard(sc *scene.Scene, r scene.Rect, move int, theme *style.Theme) {
	sc.Box(r, cardRadius, theme.Line).Outline(cardLine)
	top := r.CutTop(cardTitleHeight, -cardTitleOverlap)
	state := j.Line.At(move)
	look := j.look(theme)
	var title string
	switch {
	case move < len(j.Line.Moves):
		look.Arrow = j.Line.Moves[move]
		title = look.Arrow.String()
		numberAt := scene.Pt(top.X+cardNumberIndent, top.Centre().Y)
		sc.Text(strconv.Itoa(move+1), numberAt, scene.Left, cardNumberFont, theme.Soft)
	case state.Solved():
		title = text.Say("Solved")
	default:
		title = text.Say("sheet::End")
	}
	sc.Label(title, top.Centre(), cardTitleFont, theme.Text)
	view.NewSolid(r.Inset(cardPadding, cardPadding), view.Corner).Draw(sc, cube.Frame{State: state}, &look)
}
