package compare

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
)

// witness returns the sticker that is followed through both halves: the user's choice,
// or else one that tells them apart, and is in sight on the front cube as much as any.
func (s *compareScreen) witness() (cube.Sticker, bool) {
	ans := s.answer
	if !ans.pairing.contrasts() || ans.repeat || s.showDifferences {
		return 0, false
	}
	if picked, ok := algebra.StickerNamed(s.followed); ok {
		return picked, true
	}
	if ans.differing() == 0 {
		return 0, false
	}
	merit := func(home cube.Sticker) (points int) {
		for _, h := range ans.halves {
			end := h.effect.Where(home)
			points += 2*count(end.Face() < cube.D) + count(end != home)
		}
		return points + 2*count(home.Face() < cube.D)
	}
	return slices.MaxFunc(ans.differing().List(), func(a, b cube.Sticker) int { return merit(a) - merit(b) }), true
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// testimony says where each half takes the witness.
func (ans *answer) testimony(home cube.Sticker) string {
	left := ans.halves[0].effect.Where(home)
	right := ans.halves[1].effect.Where(home)
	if left == right {
		return text.Say("Both take the sticker %v to the place %v. Click another to follow it.", home, left)
	}
	titles := ans.pairing.titles
	return text.Say("Follow the sticker %v: %v takes it to the place %v, but %v takes it to %v.",
		home, titles[0], left, titles[1], right)
}

// pickWitness follows a sticker that is clicked in a half.
func (s *compareScreen) pickWitness(frame cube.Frame) {
	u := s.env.UI
	if touch, ok := panel.Touched(u.Hot, frame); ok && s.answer.pairing.contrasts() && u.ClickedByPointer(u.Hot) {
		s.followed = frame.State.At(touch.Place).String()
		s.showDifferences = false
	}
}
