package mycube

import (
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

// A card as large as this has room for larger words and a larger picture.
const (
	roomyWidth, roomyHeight   = 640, 230
	casePicture, roomyPicture = 132, 160
)

// drawCase draws a rule as it applies to the user's cube. Its moves are below it, where they never scroll out of sight.
func (t *tutor) drawCase(r scene.Rect, c rules.Case) {
	g := t.guide
	first := g.line().StepAt(g.done()).First
	clicked := primer.DrawMoves(g.kit.UI, &r, c, g.done()-first)
	g.kit.UI.Scroller(r, &g.scroll, cardID, func(r scene.Rect) float64 {
		top := r.Y
		t.drawRule(&r, c, g.done()-first)
		return r.Y - top - widget.Tight
	})
	if clicked != widget.NoItem {
		g.player.Seek(float64(first + clicked))
	}
}

// drawRule draws a rule at the top of r, and cuts it off. Of its parts, those are
// dim that the moves made have passed, since they are no longer true of the cube.
func (t *tutor) drawRule(r *scene.Rect, c rules.Case, made int) {
	g := t.guide
	u := t.guide.kit.UI
	colours := t.primer().Colours
	font, side := widget.Body, float64(casePicture)
	if r.W >= roomyWidth && r.H >= roomyHeight {
		font, side = widget.Lead, roomyPicture
	}
	words := *r
	column := words.CutLeft(side, widget.Pad)
	primer.DrawCase(&u.Scene, column.CutTop(side, widget.Tight), g.line().At(g.done()-made), c,
		g.kit.Look(g.line().Colours))
	caption := text.Say("Once it is held")
	if rules.Steps[c.Step].OnTop {
		caption = text.Say("From above, once held")
	}
	u.TextTop(&column, caption, scene.Centre, widget.Small, u.Theme.Soft)

	u.TextTop(&words, text.Say(c.Rule.Name), scene.Left, widget.Title, u.Theme.Text)
	if u.Compact { // the rest goes below the picture
		words = *r
		words.CutTop(column.Y-r.Y, 0)
	}
	part := func(label text.Phrase, says text.Message, passed bool) {
		if says.IsZero() {
			return
		}
		labelInk, ink := u.Theme.Accent, u.Theme.Text
		if passed {
			labelInk, ink = u.Theme.Faint, u.Theme.Soft
		}
		row := words
		margin := row.CutLeft(widget.Widest(widget.Heading, "LOOK", "HOLD", "DO", "THEN")+1, widget.Gap)
		u.Caption(text.Say(label), margin.CutTop(font.Leading(), 0), scene.Left, widget.Heading, labelInk)
		words.CutTop(u.Paragraph(says.String(), row, scene.Left, font, ink), widget.Tight)
	}
	isHeld := made > 0 && made >= len(c.Hold)
	part("LOOK", colours.Say(c.Rule.See), made > len(c.Hold))
	part("HOLD", t.holdWords(c), isHeld)
	part("DO", c.Rule.Do(), false)
	part("THEN", colours.Say(c.Rule.Then), false)
	if piece := t.pieceWords(c); !rules.Steps[c.Step].OnTop {
		u.TextTop(&words, piece, scene.Left, widget.Strong, u.Theme.Text)
	}
	r.CutTop(max(words.Y, column.Y)-r.Y, widget.Tight)
}

func (t *tutor) holdWords(c rules.Case) text.Message {
	hold := t.primer().Colours.Say(c.Rule.Hold)
	if len(c.Hold) == 0 {
		return text.Sentences(hold, text.New("Yours is held so already."))
	}
	return hold
}

// pieceWords names the piece that a case is about, and says where it is at this moment.
func (t *tutor) pieceWords(c rules.Case) string {
	g := t.guide
	homes := c.Placing.List()
	if len(homes) == 0 || rules.Steps[c.Step].OnTop {
		return text.Say("Look at the outlined stickers, all together.")
	}
	colours := g.kit.Scheme.PieceColours(c.Placing, g.line().Colours)
	place := text.Slot(algebra.FacesOf(g.line().At(g.done()).Where(homes[0])))
	if algebra.KindOf(homes[0]) == algebra.Corner {
		return text.Say("The %v corner is now at %v.", colours, place)
	}
	return text.Say("The %v edge is now at %v.", colours, place)
}
