package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const closeDrawerID widget.ID = "drawer.close"

// A drawer is a panel that opens at the right of the views. One is open at a time.
type drawer interface {
	heading() text.Phrase
	opened()
	draw(inside scene.Rect)
}

// toggle opens a drawer, or closes it if it is open.
func (s *playScreen) toggle(d drawer) {
	s.env.UI.Blur()
	s.player.Insert = nil
	if s.drawer == d {
		s.drawer = nil
		return
	}
	s.drawer = d
	d.opened()
	if d == &s.editor {
		s.player.Insert = s.editor.insert
	}
}

func (s *playScreen) drawDrawer(r scene.Rect) {
	u, d := s.env.UI, s.drawer
	inside := u.Panel(r, text.Say(d.heading()))
	inside.CutTop(widget.Tight, 0)
	d.draw(inside)
	heading := widget.HeadingRow(r)
	if u.ButtonRight(&heading, closeDrawer()) {
		s.toggle(d)
	}
}

func closeDrawer() widget.Control {
	return widget.Control{ID: closeDrawerID, Icon: widget.Cross, Style: widget.Bare, Tip: text.Say("Close")}
}

// opener makes a button open and close a drawer.
func (s *playScreen) opener(c widget.Control, d drawer) widget.Action {
	return widget.Action{Control: c.Styled(widget.Chosen, s.drawer == d), Do: func() { s.toggle(d) }}
}
