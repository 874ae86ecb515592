package panel

import (
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// SequenceRow draws a sequence and its length as a button at the top of a list, and cuts
// it off. It reports whether the button was clicked.
func SequenceRow(u *widget.UI, list *scene.Rect, c widget.Control, chosen bool, length int, moves cube.Moves) bool {
	const margin = widget.Tight
	words := sequenceWords(moves)
	inside := list.Inset(margin, margin)
	figure := inside.CutLeft(max(widget.Body.Width("00"), widget.Body.Width(strconv.Itoa(length)))+widget.Hair,
		widget.Gap)
	row := list.CutTop(max(widget.Body.Height(words, inside.W)+2*margin, u.SmallButton), widget.Hair)
	clicked := u.Button(row, c.As(widget.Bare).Styled(widget.Chosen, chosen))
	u.Paragraph(strconv.Itoa(length), figure, scene.Right, widget.Body, u.Theme.Soft)
	u.Paragraph(words, inside, scene.Left, widget.Body, u.Theme.Text)
	return clicked
}

func sequenceWords(moves cube.Moves) string {
	const mostShown = 60
	switch more := len(moves) - mostShown; {
	case more > 0:
		return text.Say("moves::%v and %d more", moves[:mostShown], more)
	case len(moves) == 0:
		return text.Say("No moves at all")
	}
	return moves.String()
}
