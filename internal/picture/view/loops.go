package view

import (
	"math"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// LoopTarget is the name of the loops' targets, which are indexed as Loops.Loops is.
const LoopTarget = "loop"

// Loops draws the cycles of a permutation as circles of places, round which the tokens go in step.
type Loops struct {
	Perm  loops.Perm
	Loops []loops.Loop
	Times float64 // how often the permutation has been made
	// Tangle is how far the tokens still are from their circles: at 1 each lies at its Origin.
	Tangle float64
	Origin func(place int) scene.Point
	Target string     // the name of the loops' targets; "" for LoopTarget
	Start  cube.State // the position to which it is first applied, for loops of stickers
}

// The sizes of loops, in radii of a token.
const (
	tokenPitch     = 3.3 // from one place to the next
	smallestLoop   = 2.1 // its radius
	labelDistance  = 2.25
	labelledMargin = 3.3
	bareMargin     = 1.5
	loopLineWidth  = 0.14
	loopHeadLength = 0.75
	loopLabelSize  = 0.68
)

// The radii of a token, in the scene's units.
const smallestToken, smallestLabelled, largestToken = 2, 11, 30

// A circle is where one loop lies.
type circle struct {
	centre scene.Point
	radius float64
}

// at returns the point some places round, clockwise from the top.
func (c circle) at(places float64, of int) scene.Point {
	return c.centre.Add(scene.Polar(c.radius, bearing(places, of)))
}

func bearing(places float64, of int) float64 { return 2*math.Pi*places/float64(of) - quarterTurn }

// arrange returns the largest token with which the loops fit in r, in rows, and their circles.
func (v Loops) arrange(r scene.Rect) (token float64, circles []circle) {
	const shrink = 0.96
	for token = largestToken; ; token *= shrink {
		circles, fits := v.pack(r, token)
		if fits || token < smallestToken {
			return token, circles
		}
	}
}

func (v Loops) pack(r scene.Rect, token float64) (circles []circle, fits bool) {
	margin := bareMargin * token
	if token >= smallestLabelled {
		margin = labelledMargin * token
	}
	circles = make([]circle, len(v.Loops))
	height, widest := 0.0, 0.0
	for first := 0; first < len(circles); {
		end := first
		width := 0.0
		tallest := 0.0
		for ; end < len(circles); end++ {
			radius := token * max(tokenPitch*float64(len(v.Loops[end].Places))/(2*math.Pi), smallestLoop)
			side := 2 * (radius + margin)
			if end > first && width+side > r.W {
				break
			}
			circles[end] = circle{scene.Pt(width+side/2, 0), radius}
			width += side
			tallest = max(tallest, side)
		}
		for i := first; i < end; i++ {
			circles[i].centre = circles[i].centre.Add(scene.Pt(r.Centre().X-width/2, height+tallest/2))
		}
		first = end
		height += tallest
		widest = max(widest, width)
	}
	for i := range circles {
		circles[i].centre.Y += r.Centre().Y - height/2
	}
	return circles, height <= r.H && widest <= r.W
}

// Draw draws the loops in r.
func (v Loops) Draw(sc *scene.Scene, r scene.Rect, look *Look) {
	token, circles := v.arrange(r)
	target := v.Target
	if target == "" {
		target = LoopTarget
	}
	for n, c := range circles {
		sc.Disc(c.centre, c.radius+bareMargin*token, scene.Colour{}).Target = scene.Target{Name: target, Index: n}
		v.drawTrack(sc, n, c, token, look)
	}
	power := v.Perm.Times(int(v.Times))
	for n, c := range circles {
		v.drawTokens(sc, v.Loops[n], c, token, power, look)
	}
}

// lifted returns where a point of a circle is while its loop is still tangled.
func (v Loops) lifted(onCircle scene.Point, place int) scene.Point {
	if v.Tangle == 0 {
		return onCircle
	}
	return onCircle.Lerp(v.Origin(place), smooth(v.Tangle))
}

func (v Loops) drawTrack(sc *scene.Scene, n int, c circle, token float64, look *Look) {
	loop, theme := v.Loops[n], look.Theme
	length := len(loop.Places)
	colour := theme.Cycle(n)
	if look.Pointed != 0 && look.Pointed&loop.Set() == 0 {
		colour = colour.Mix(theme.Panel, deepestFade)
	}
	width := max(loopLineWidth*token, minCircleWidth)
	if v.Tangle > 0 {
		for i, place := range loop.Places {
			from := v.Origin(place)
			to := v.Origin(loop.Places[(i+1)%length])
			link := trace(func(t float64) scene.Point {
				return c.at(float64(i)+t, length).Lerp(from.Lerp(to, t), smooth(v.Tangle))
			})
			drawPolyline(sc, link[:], width, colour)
		}
		return
	}
	sc.Disc(c.centre, c.radius, colour).Outline(width)
	v.drawHub(sc, loop, c, token, colour, theme)
	for i := range loop.Places {
		between := float64(i) + 0.5
		along := scene.Polar(1, bearing(between, length)).Perp()
		drawArrowhead(sc, c.at(between, length).Add(along.Mul(loopHeadLength*token/2)), along, loopHeadLength*token,
			colour)
		if token < smallestLabelled {
			continue
		}
		outside := circle{c.centre, c.radius + labelDistance*token}
		placeLabel(sc, outside.at(float64(i), length), loopLabelSize*token, v.Perm.PlaceName(loop, i), theme.Soft)
		if loop.Piece != 0 && loop.Gains[i] != 0 {
			beside := circle{c.centre, c.radius + token}
			font := scene.Font{Size: loopLabelSize * token, Weight: scene.Bold}
			sc.Label("+"+strconv.Itoa(loop.Gains[i]), beside.at(between, length), font, colour)
		}
	}
}

// drawHub gives a loop's length, on a full ground whenever the loop has come home.
func (v Loops) drawHub(sc *scene.Scene, loop loops.Loop, c circle, token float64, ink scene.Colour, t *style.Theme) {
	const hubShare, largestHub = 0.42, 1.5 // of the loop's radius, and of a token's
	radius := min(hubShare*c.radius, largestHub*token)
	if made := int(v.Times); made > 0 && made%loop.Period() == 0 {
		sc.Disc(c.centre, radius, ink)
		ink = t.Panel
	}
	if radius >= minLabelSize {
		sc.Label(strconv.Itoa(len(loop.Places)), c.centre, scene.Font{Size: 1.2 * radius, Weight: scene.Bold}, ink)
	}
}

func (v Loops) drawTokens(sc *scene.Scene, loop loops.Loop, c circle, token float64, power loops.Perm, look *Look) {
	length := len(loop.Places)
	made, part := math.Modf(v.Times)
	part = smooth(part)
	if v.Tangle > 0 {
		const onRings = 0.6 // of its size on a loop
		token *= 1 - (1-onRings)*smooth(v.Tangle)
	}
	for i, home := range loop.Places {
		slot := (i + int(made)) % length
		t := tokenAt{
			centre: v.lifted(c.at(float64(slot)+part, length), loop.Places[slot]),
			radius: token,
			faded:  look.Pointed != 0 && !look.Pointed.Has(cube.Sticker(loop.Places[slot])),
		}
		if loop.Piece == 0 {
			if v.Perm.OfCube {
				home = int(v.Start.At(cube.Sticker(home)))
			}
			look.drawToken(sc, t, v.Perm, home)
		} else {
			look.drawPiece(sc, t, cube.Sticker(home), cube.Sticker(power.To(home)), part*float64(loop.Gains[slot]))
		}
	}
}

// LightLoops fades the stickers that are in no loop, and gives the others the colour of theirs as a rim.
// They are those at the loops' places in a position.
func (l *Look) LightLoops(all []loops.Loop, position cube.State) {
	for home := range l.spots {
		l.spots[home] = spot{fade: 1}
	}
	for n, loop := range all {
		for _, place := range loop.Set().List() {
			l.spots[position.At(place)] = spot{rim: l.Theme.Cycle(n), strength: 1}
		}
	}
}
