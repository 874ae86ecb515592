package panel

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/view"
	"ringcube/rings"
)

// annotate writes numbers on the stickers, and fades those that have none.
func (v *Views) annotate(f cube.Frame) {
	look := &v.look
	if v.Emphasis.Twists {
		var firsts algebra.Set
		for _, first := range algebra.Pieces {
			if algebra.KindOf(first) != algebra.Centre && !v.Emphasis.Ignored.Has(first) {
				firsts |= algebra.SetOf(first)
				look.Notes[first] = strconv.Itoa(algebra.Side(view.Nearest(f.State.Where(first), f)))
			}
		}
		look.FadeAllBut(firsts)
	}
	if ring := BandOf(v.Emphasis.Clock); v.Emphasis.Clock != (cube.Move{}) {
		band := clockOf(v.Emphasis.Clock)
		for hour, home := range band {
			look.Notes[home] = strconv.Itoa(hour)
		}
		look.FadeAllBut(algebra.SetOf(band...))
		look.Rings[ring] = look.Theme.Bands[0]
	}
}

// clockOf returns the twelve places of a layer's ring, in the order in which its quarter turn carries them.
func clockOf(layer cube.Move) (band []cube.Sticker) {
	const perSide = 3
	for _, wheel := range view.WheelsOf(layer) {
		if !wheel.InFace {
			band = append(band, wheel.Places[:]...)
		}
	}
	centre := rings.Ring{Axis: algebra.AxisOf(layer)}.Centre()
	bearing := func(place cube.Sticker) float64 {
		dot := rings.Dot(place, cube.Move{}, 0)
		return math.Atan2(centre.X-dot.X, centre.Y-dot.Y)
	}
	slices.SortFunc(band, func(a, b cube.Sticker) int { return cmp.Compare(bearing(a), bearing(b)) })
	if layer.To(band[0]) != band[perSide] {
		slices.Reverse(band)
	}
	for band[0].Face() != band[perSide-1].Face() { // so that 0, 1 and 2 are on one side
		band = append(band[1:], band[0])
	}
	return band
}

// Follow pins a sticker, as a Ctrl+click does.
func (v *Views) Follow(home cube.Sticker) { v.pointer.pinned = optionalSticker{home, true} }
