package app

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// drawCompactTabs draws the tabs in a row, or else down a rail. Those of a group are in the menu.
func (a *App) drawCompactTabs(r scene.Rect) {
	u := a.env.UI
	upright := !widget.OnItsSide(u)
	var menu scene.Rect
	if upright {
		menu = r.CutRight(widget.FingerRow, 0)
	} else {
		menu = r.CutBottom(widget.FingerRow, 0)
	}
	for i, tab := range tabs {
		if tab.Under != nil {
			continue
		}
		button := widget.Labelled(tabID, tab.Name, tab.About).At(i).As(widget.Bare)
		var at scene.Rect
		if upright {
			at = r.CutLeft(button.WidthAt(r.H), 0)
		} else {
			at = r.CutTop(widget.FingerRow, widget.Hair)
		}
		if u.Button(at, button.Styled(widget.Chosen, i == a.shown && !a.binder.Showing())) {
			a.show(i)
		}
	}
	a.drawExtrasButton(menu)
}
