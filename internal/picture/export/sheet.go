package export

import (
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
)

const (
	sheetWidth    = 800
	sheetMargin   = 28
	sheetColumns  = 6
	cardHeight    = 146
	cardGap       = 8
	noteHeight    = 24
	headingHeight = 38
)

func (j Job) sheetPixels() float64 {
	scale := float64(j.Width) / sheetWidth
	return float64(j.Width) * scale * j.laySheet(func(string, scene.Rect) {}, func(int, scene.Rect) {})
}

// laySheet places each stage's heading, a card for each move and one for the
// end, and returns the height of the page.
func (j Job) laySheet(heading func(name string, r scene.Rect), card func(move int, r scene.Rect)) float64 {
	page := scene.Rect{X: sheetMargin, Y: sheetMargin + noteHeight, W: sheetWidth - 2*sheetMargin}
	var row scene.Rect
	column := 0
	for i := range len(j.Line.Moves) + 1 {
		if i < len(j.Line.Moves) {
			if section := j.Line.Sections[j.Line.SectionOf(i)]; section.First == i {
				if column = 0; section.Name.String() != "" {
					heading(section.Name.String(), page.CutTop(headingHeight, 0))
				}
			}
		}
		if column == 0 {
			row = page.CutTop(cardHeight, cardGap)
		}
		card(i, row.Cell(column, sheetColumns, 0, 1, cardGap))
		column = (column + 1) % sheetColumns
	}
	return row.Bottom() + sheetMargin
}

// drawSheet draws the cube before each move, with an arrow to copy. Paper is
// white, so only the stickers follow the job's theme.
func (j Job) drawSheet(sc *scene.Scene) {
	theme := style.Light
	theme.Panel, theme.Stickers, theme.Shapes = scene.RGB(0xffffff), j.Theme.Stickers, j.Theme.Shapes
	look := j.look(&theme)
	j.begin(sc, sheetWidth, j.laySheet(func(string, scene.Rect) {}, func(int, scene.Rect) {}), theme.Panel)
	sc.Text("Hold your cube as in the first picture. Each shows the cube before its move; two arrowheads mean a half turn.",
		scene.Pt(sheetMargin, sheetMargin+noteHeight/4), scene.Left, scene.Font{Size: 14}, theme.Soft)

	j.laySheet(func(name string, r scene.Rect) {
		font := scene.Font{Size: 18, Weight: scene.Bold}
		sc.Text(font.Fit(name, r.W), scene.Pt(r.X, r.Centre().Y), scene.Left, font, theme.Text)
	}, func(i int, r scene.Rect) {
		sc.Box(r, 8, theme.Line).Outline(1)
		top, state := r.CutTop(32, -4), j.Line.At(i)
		label := "End"
		look.Arrow = cube.Move{}
		if i < len(j.Line.Moves) {
			look.Arrow = j.Line.Moves[i]
			label = look.Arrow.String()
			sc.Text(strconv.Itoa(i+1), scene.Pt(top.X+9, top.Centre().Y), scene.Left, scene.Font{Size: 12}, theme.Soft)
		} else if state.Solved() {
			label = "Solved"
		}
		sc.Label(label, top.Centre(), scene.Font{Size: 20, Weight: scene.Bold}, theme.Text)
		view.NewSolid(r.Inset(3, 3), view.Corner).Draw(sc, cube.Frame{State: state}, &look)
	})
}
