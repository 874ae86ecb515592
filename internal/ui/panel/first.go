package panel

import (
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// FirstID is that of the buttons for the colour to start from, by their index in document.Firsts.
const FirstID widget.ID = "method.first"

// drawFirsts draws the choice of the colour that the methods for people start from.
func (m *MethodMenu) drawFirsts(r *scene.Rect) {
	k, u := m.kit, m.kit.UI
	u.TextTop(r, text.Say("From Beginner down, start with this colour:"), scene.Left, widget.Small, u.Theme.Soft)
	var row scene.Rect
	for i, first := range document.Firsts {
		button := widget.Control{ID: FirstID}
		switch first {
		case document.AnyFirst:
			button = widget.Labelled(FirstID, "Best", "Whichever of the six gives the fewest moves")
		case document.HeldFirst:
			button = widget.Labelled(FirstID, "As held", "Whichever is at the bottom now")
		default:
			button.Tip = text.Capital(text.Say(k.Scheme.Names[i]))
		}
		if button.WidthAt(u.ButtonRow) > row.W {
			row = r.CutTop(u.ButtonRow, widget.Hair)
		}
		at := row.CutLeft(button.WidthAt(row.H), widget.Hair)
		if u.Button(at, button.At(i).As(widget.Switch(first == k.Prefs.First))) {
			k.Prefs.First = first
			m.FirstChosen()
			m.measure()
		}
		if button.Label == "" {
			Patch(u, at.Inset(widget.Tight+widget.Hair, widget.Tight+widget.Hair), u.Theme.Stickers[i])
		}
		if first == k.Prefs.First {
			u.Box(at, widget.ControlRadius, u.Theme.Accent).Outline(widget.Hair)
		}
	}
}

// Patch draws a small square of a sticker's colour, with an edge that keeps white apart from a light panel.
func Patch(u *widget.UI, r scene.Rect, c scene.Colour) {
	u.Box(r.Inset(-1, -1), widget.SmallRadius+1, u.Theme.Edge)
	u.Box(r, widget.SmallRadius, c)
}
