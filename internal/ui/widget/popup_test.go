package widget

import (
	"testing"

	"ringcube/internal/picture/scene"
)

func TestAMenuClosesOnAChoiceOrAClickOutsideAndCoversWhatIsBehind(t *testing.T) {
	const itemID ID = "item"
	items := []Item{{Label: "One"}, {Label: "Two"}, {Label: "Three"}}
	behind := Control{ID: "behind"}
	for name, test := range map[string]struct {
		act  func(*page)
		want int
	}{
		"a click":            {func(p *page) { p.click(itemID.At(2)) }, 2},
		"Tab and Enter":      {func(p *page) { p.press("Tab", "Tab", "Enter") }, 1},
		"Tab, going round":   {func(p *page) { p.press("Tab", "Tab", "Tab", "Tab", "Enter") }, 0},
		"a click outside it": {func(p *page) { p.click(behind.Target()) }, NoItem},
	} {
		t.Run(name, func(t *testing.T) {
			b := buttons{controls: []Control{behind}}
			p := newPage(t, b.draw)
			chosen := NoItem
			p.Popup = func() {
				if picked, ok := p.Menu(row(1), itemID, items, chosen); ok {
					chosen = picked
				}
			}
			p.send()
			test.act(p)
			b.had(t)
			if chosen != test.want || p.Popup != nil {
				t.Errorf("item %d is chosen, want %d; still open: %v", chosen, test.want, p.Popup != nil)
			}
		})
	}
}

func TestAMenuOpenedInACornerStaysOnThePage(t *testing.T) {
	items := []Item{{Label: "One", Detail: "The first"}, {Label: "Two", Detail: "The second"}}
	p := newPage(t, func(*UI) {})
	corner := scene.Rect{X: p.Bounds.W - ButtonRow, Y: p.Bounds.H - ButtonRow, W: ButtonRow, H: ButtonRow}
	p.Popup = func() { p.Menu(corner, "item", items, NoItem) }
	p.send()
	card, ok := p.Find(CardID.Target())
	if !ok || card.Right() > p.Bounds.W || card.Bottom() > corner.Y {
		t.Errorf("the menu is at %v", card)
	}
}
