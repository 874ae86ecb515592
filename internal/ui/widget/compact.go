package widget

import "ringcube/internal/picture/scene"

// Rows are the heights of controls on the page in hand. What may be shown on a phone goes by these, not the constants.
type Rows struct {
	Compact                bool // the page is a phone's
	ButtonRow, SmallButton float64
}

const (
	// CompactScale is the points to a unit on a phone, at which the smallest type is 14 points.
	CompactScale = 1.08
	// FingerRow is then 44 points.
	FingerRow = 41
)

// The two kinds of page.
var (
	PointerRows = Rows{ButtonRow: ButtonRow, SmallButton: SmallButton}
	FingerRows  = Rows{Compact: true, ButtonRow: FingerRow, SmallButton: FingerRow}
)

// sideColumn is the width of the controls on a phone that lies on its side.
const sideColumn = 345

// OnItsSide reports whether a compact page has its picture beside its controls, and not above them.
func OnItsSide(u *UI) bool { return u.Bounds.W > u.Bounds.H }

// CutControls leaves a compact page's picture, and returns the room for the rest: so high, or else the right-hand side.
func CutControls(u *UI, page *scene.Rect, height float64) scene.Rect {
	if OnItsSide(u) {
		return page.CutRight(min(sideColumn, page.W*0.66), Tight)
	}
	return page.CutBottom(height, Tight)
}

// Sheet draws a compact page's panel, and returns the room inside it.
func Sheet(u *UI, r scene.Rect) scene.Rect {
	u.Box(r, PanelRadius, u.Theme.Panel)
	return r.Inset(Gap, Tight)
}

// SheetHeight returns the height of a Sheet that holds something of the given height.
func SheetHeight(inside float64) float64 { return inside + 2*Tight }
