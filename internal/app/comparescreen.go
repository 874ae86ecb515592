package app

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
)

func (a *App) compareScreen(page scene.Rect) {
	u, c := &a.ui, &a.compare
	a.compareTools(u.Panel(page.CutTop(84, widget.Gap), ""))
	if c.answer == nil {
		return
	}
	leader := a.comparePlayer()
	controls := u.Panel(page.CutBottom(56, widget.Gap), "")
	a.paceSlider(controls.CutRight(260, 24))
	a.playButtons(controls.CutLeft(5*65, 24))
	a.scrubber(controls)
	for i := range c.halves {
		h := &c.halves[i]
		if i == c.leader {
			a.compareHalf(page.Cell(i, 2, 0, 1, widget.Gap), i)
			continue
		}
		if h.player.Seek(leader.Cursor() - float64(h.delay)); leader.Still && leader.Moving() {
			h.player.Seek(math.Floor(h.player.Cursor()))
		}
		before := h.player.Cursor()
		if a.compareHalf(page.Cell(i, 2, 0, 1, widget.Gap), i); h.player.Cursor() != before { // its strip was clicked
			leader.Seek(h.player.Cursor() + float64(h.delay))
		}
	}
	if c.fault != "" { // what is shown is for an earlier text
		u.Box(page, 0, u.Theme.Page.Fade(0.75))
	}
}

func (a *App) compareTools(r scene.Rect) {
	u, c := &a.ui, &a.compare
	row := r.CutTop(30, 6)
	for i, p := range pairings {
		button := widget.Control{Label: p.label, Tip: p.tip, Style: widget.Switch(i == c.pairing)}
		if i == c.pairing {
			button.Tip = "" // it would cover the verdict
		}
		if u.Button(row.CutLeft(max(button.Width(), 58), 5), button) {
			c.pairing = i
		}
	}
	row.CutLeft(14, 0)
	if u.Button(row.CutLeft(80, 0), widget.Control{Label: "Repeat", Tip: "Play each until it comes home (R)", Style: widget.Switch(c.repeat)}) {
		c.repeat = !c.repeat
	}
	if c.pairing < commutatorPairing && !c.repeat && u.Button(row.CutRight(104, 5), widget.Control{Label: "Differences", Tip: "Ring the stickers that end in different places", Style: widget.Switch(!c.noMarks)}) {
		c.noMarks = !c.noMarks
	}
	if !c.repeat && u.Button(row.CutRight(78, 5), widget.Control{Label: "Arrows", Tip: "Draw each one's cycles", Style: widget.Switch(!c.noArrows)}) {
		c.noArrows = !c.noArrows
	}
	if c.fault != "" {
		u.Caption(c.fault, r, scene.Left, widget.Body, u.Theme.Bad)
	} else if c.answer != nil {
		u.Caption(c.verdict(), r, scene.Left, scene.Font{Size: 16, Weight: scene.Medium}, u.Theme.Text)
	}
}

func countStickers(test func(cube.Sticker) bool) (n int) {
	for s := range cube.NumStickers {
		if test(s) {
			n++
		}
	}
	return n
}

func (ans *answer) verdict() string {
	left, right := ans.halves[0].effect.Inverse(), ans.halves[1].effect.Inverse()
	switch differ := countStickers(func(s cube.Sticker) bool { return left.At(s) != right.At(s) }); {
	case ans.pairing == commutatorPairing && left == cube.State{}:
		return "A and B commute, so the commutator does nothing."
	case ans.pairing == commutatorPairing:
		return fmt.Sprintf("A and B both move %d stickers, and the commutator moves %d. The less they share, the less it moves.",
			countStickers(func(s cube.Sticker) bool { return ans.movers(s) == 3 }), countStickers(func(s cube.Sticker) bool { return left.At(s) != s }))
	case ans.pairing == conjugatePairing:
		return "The conjugate has the same cycles as B, in the same colours, carried to the places that A brings to them."
	case differ == 0:
		return "The same element of the group: every sticker ends in the same place."
	default:
		return fmt.Sprintf("Different elements: %d of the 54 stickers end in different places.", differ)
	}
}

// movers has bit 0 set if A moves the sticker, and bit 1 if B does.
func (ans *answer) movers(s cube.Sticker) (bits int) {
	for i, factor := range ans.factors {
		if factor.At(s) != s {
			bits |= 1 << i
		}
	}
	return bits
}

func (a *App) compareHalf(r scene.Rect, i int) {
	u, c := &a.ui, &a.compare
	ans, h := c.answer, &c.halves[i]
	r = u.Panel(r, "")
	if len(h.player.Timeline().Moves) > 0 {
		a.drawStrip(r.CutBottom(58, 10), &c.strips[i], h.player)
	}
	title, shaded := r.CutTop(26, 2), ans.pairing == commutatorPairing && i == 1
	title.CutLeft(u.Caption(pairings[ans.pairing].names[i], title, scene.Left, widget.Title, u.Theme.Accent), 14)

	look, frame := view.NewLook(u.Theme, a.palette(a.homeColours())), h.player.Frame()
	look.Trails = !ans.repeat
	if shaded {
		a.shade(&look, title)
	} else {
		a.cycleFacts(title, h)
	}
	if other := &c.halves[1-i]; !c.noMarks && ans.pairing < commutatorPairing && !ans.repeat {
		for place := range cube.NumStickers {
			if home := h.effect.At(place); home != other.effect.At(place) {
				look.Marks[home] = view.Mate
			}
		}
	}
	column := r.CutLeft(0.36*r.W, 6)
	net := view.NewNet(column.CutTop(min(0.8*column.W, 0.5*column.H), 12))
	alone := -1
	if !shaded {
		alone = a.dials(column, i)
	}
	arrows := 0
	for n, cycle := range h.facts.Cycles {
		if n == alone || alone < 0 && !c.noArrows && !shaded && !ans.repeat {
			look.Cycles, arrows = append(look.Cycles, view.Cycle{Places: cycle, Colour: u.Theme.Cycles[n%len(u.Theme.Cycles)]}), arrows+len(cycle)
		}
	}
	r.H = min(r.H, 1.12*r.W)
	view.NewRings(r.Inset(-6, 0)).Draw(&u.Scene, frame, &look)
	if arrows > 15 { // too many for the net
		look.Cycles = nil
	}
	net.Draw(&u.Scene, frame, &look)
}

// shade colours the stickers by which of A and B move them, with a key in r.
func (a *App) shade(look *view.Look, r scene.Rect) {
	u := &a.ui
	colours := [4]scene.Colour{u.Theme.ControlHot, u.Theme.Bands[0].Mix(u.Theme.Panel, 0.3), badEdge, style.Standard[cube.D]}
	for s := range cube.NumStickers {
		look.Fill[s] = colours[a.compare.movers(s)]
	}
	for bits := 3; bits > 0; bits-- {
		r.CutRight(u.Caption([...]string{1: "only A", "only B", "both"}[bits], r, scene.Right, widget.Body, u.Theme.Text), 6)
		u.Disc(r.CutRight(12, 14).Centre(), 6, colours[bits])
	}
}

func (a *App) cycleFacts(r scene.Rect, h *half) {
	u, text := &a.ui, "the identity, of order 1"
	if len(h.facts.CycleType) > 0 {
		var runs []string
		for lengths := h.facts.CycleType; len(lengths) > 0; {
			n := 1
			for n < len(lengths) && lengths[n] == lengths[0] {
				n++
			}
			if run := strconv.Itoa(lengths[0]); n > 4 {
				runs = append(runs, fmt.Sprintf("%s (×%d)", run, n))
			} else {
				runs = append(runs, slices.Repeat([]string{run}, n)...)
			}
			lengths = lengths[n:]
		}
		text = fmt.Sprintf("cycle type %s;  order %d", strings.Join(runs, ", "), h.facts.Order)
	}
	u.Caption(text, r, scene.Right, widget.Body, u.Theme.Text)
}
