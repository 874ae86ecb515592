package scan

import "math"

// A shade is a colour with its brightness set apart, since that changes most with the light.
type shade struct {
	tint  Point   // its direction is the hue, and its length about the saturation
	level float64 // the logarithm of the brightness
}

// A light is how a photograph is tinged and exposed: the logarithms of the gains of red, of blue, and of all.
type light [3]float64

// How much a light usually differs from the others, or from daylight.
var usualLight = light{0.07, 0.09, 0.6}

// under returns what a colour would be with a light taken off it.
func (c Colour) under(l light) shade {
	const floor = 0.02 // so that black has some tint
	r := (c[0] + floor) * math.Exp(-l[0])
	g := c[1] + floor
	b := (c[2] + floor) * math.Exp(-l[1])
	most := max(r, g, b)
	return shade{Point{r - (g+b)/2, math.Sqrt(3) / 2 * (g - b)}.mul(1 / most), math.Log(most) - l[2]}
}

// A spread is how far the stickers of one colour usually stray from it.
type spread struct {
	hue           float64
	paler, deeper float64 // glare makes the first much the larger
	level         float64
}

// strayed returns the square of the distance from a colour to a sticker, in spreads.
func (s spread) strayed(colour, sticker shade) float64 {
	const pale = 0.35 // below this saturation a colour has less and less of a hue
	saturation := colour.tint.length()
	towards := Point{1, 0}
	if saturation > 0 {
		towards = colour.tint.mul(1 / saturation)
	}
	d := sticker.tint.sub(colour.tint)
	deeper := d.X*towards.X + d.Y*towards.Y
	hued := min(square(saturation/pale), 1)
	radial := s.deeper
	if deeper < 0 {
		radial += hued * (s.paler - s.deeper) * min(saturation, 1)
	}
	sideways := s.deeper + hued*(s.hue-s.deeper)
	return square(deeper/radial) + square(towards.cross(d)/sideways) + square((sticker.level-colour.level)/s.level)
}

// costOf turns that into a cost. It grows slowly in the end, so that one odd sticker cannot outweigh the rest.
func costOf(strayed float64) float64 {
	const tails, dimensions = 5, 3 // of Student's distribution
	return (tails + dimensions) / 2 * math.Log1p(strayed/tails)
}

// bestLight returns the light that makes some cost least, with a cost of its own for being unusual.
func bestLight(from light, cost func(light) float64) (best light, least float64) {
	const passes = 3
	total := func(l light) float64 {
		sum := cost(l)
		for i := range l {
			sum += square(l[i]/usualLight[i]) / 2
		}
		return sum
	}
	best, least = from, total(from)
	for step := 1.0; step > 0.1; step /= 2 {
		for range passes {
			for i := range 2 * len(best) {
				tried := best
				tried[i/2] += step * usualLight[i/2] * float64(2*(i%2)-1)
				if c := total(tried); c < least {
					best, least = tried, c
				}
			}
		}
	}
	return best, least
}
