package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// A spot is how the light on a turn falls on one sticker. The zero spot leaves it as it is.
type spot struct {
	fade float64 // from 0 to 1, as it stays still

	rim      scene.Colour // of its cycle
	strength float64      // of the rim, from 0 to 1
	// The cycle's number tells cycles apart where colours cannot: on paper, or thirteen at once.
	number        int
	numberOpacity float64
}

// deepestFade is the part of the ground's colour in a sticker that has faded fully.
const deepestFade = 0.76

// LightTurn fades the stickers that a move from a position leaves still, but for marked ones, and gives
// each that it carries the colour and number of its cycle. Strength runs from 0 to 1.
// Calls add up, so that the light can pass smoothly from one move to the next.
func (l *Look) LightTurn(before cube.State, m cube.Move, strength float64) {
	if strength <= 0 || m == (cube.Move{}) {
		return
	}
	for place := range cube.NumStickers {
		if home := before.At(place); !m.Carries(place) && l.Marks[home] == Unmarked {
			l.spots[home].fade += strength
		}
	}
	for n, wheel := range WheelsOf(m) {
		for _, place := range wheel.Places {
			l.spots[before.At(place)].wear(l.Theme.Cycle(n), n+1, strength)
		}
	}
}

func (s *spot) wear(colour scene.Colour, number int, strength float64) {
	s.rim = s.rim.Mix(colour, strength/(s.strength+strength))
	s.strength += strength
	if number == s.number {
		s.numberOpacity += strength
		return
	}
	// One number fades out before another fades in.
	if strength > s.numberOpacity {
		s.number = number
	}
	s.numberOpacity = math.Abs(strength - s.numberOpacity)
}

// LightWheel leaves only the four stickers of one of a move's wheels lit, with arrows along their paths.
func (l *Look) LightWheel(before cube.State, m cube.Move, wheel int) {
	for home := range l.spots {
		l.spots[home] = spot{fade: 1}
	}
	l.followed = followedWheel{move: m, places: WheelsOf(m)[wheel].Places, colour: l.Theme.Cycle(wheel)}
	for _, place := range l.followed.places {
		l.spots[before.At(place)] = spot{rim: l.followed.colour, strength: 1, number: wheel + 1, numberOpacity: 1}
	}
}

// faded returns one of a sticker's colours as the light leaves it.
func (s *spot) faded(c, ground scene.Colour) scene.Colour { return c.Mix(ground, deepestFade*s.fade) }

// spotAt returns the light on a sticker, which what is Pointed at overrules.
func (l *Look) spotAt(home, place cube.Sticker) spot {
	s := l.spots[home]
	switch {
	case l.Pointed == 0:
	case l.Pointed.Has(place):
		s.fade = 0
	default:
		s = spot{fade: 1}
	}
	return s
}

// FadeAllBut fades the stickers other than some, by their homes.
func (l *Look) FadeAllBut(kept algebra.Set) {
	for _, home := range (algebra.All &^ kept).List() {
		l.spots[home] = spot{fade: 1}
	}
}
