package scene

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// WriteSVG writes the scene as vector art.
func (s *Scene) WriteSVG(w io.Writer) error {
	var b bytes.Buffer
	size := s.Size()
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %s %s"`+
		` font-family="Roboto, Helvetica, Arial, 'DejaVu Sans', sans-serif" stroke-linejoin="round">`+"\n<g>\n",
		size.X, size.Y, decimal(s.Bounds.W), decimal(s.Bounds.H))
	clip := s.Bounds
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		field, hasArea := sh.field(1)
		if sh.Colour.A == 0 || sh.Clip.Empty() || sh.Text == "" && !hasArea {
			continue
		}
		if sh.Clip != clip {
			clip = sh.Clip
			fmt.Fprintf(&b, "</g>\n<clipPath id=\"c%d\"><rect %s/></clipPath>\n<g clip-path=\"url(#c%[1]d)\">\n", i, svgRect(clip))
		}
		if sh.Text != "" {
			sh.svgText(&b)
		} else {
			fmt.Fprintf(&b, "<%s %s/>\n", sh.svgOutline(field.Radius), sh.svgPaint())
		}
	}
	b.WriteString("</g>\n</svg>\n")
	_, err := b.WriteTo(w)
	return err
}

func decimal(v float64) string { return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64) }

func svgPoint(p Point) string { return decimal(p.X) + " " + decimal(p.Y) }

func svgRect(r Rect) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, decimal(r.X), decimal(r.Y), decimal(r.W), decimal(r.H))
}

func (sh *Shape) svgPaint() string {
	c := sh.Colour
	paint := fmt.Sprintf(`fill="#%02x%02x%02x"`, c.R, c.G, c.B)
	if sh.Stroke > 0 {
		paint = fmt.Sprintf(`fill="none" stroke="#%02x%02x%02x" stroke-width="%s"`, c.R, c.G, c.B, decimal(sh.Stroke))
	}
	if c.A < 255 {
		paint += ` opacity="` + decimal(float64(c.A)/255) + `"`
	}
	return paint
}

// svgText pins text to the place that it has in Roboto, which the reader may lack.
func (sh *Shape) svgText(b *bytes.Buffer) {
	at, width := sh.Corners[0], sh.Font.Width(sh.Text)
	fit := `textLength="` + decimal(width) + `" lengthAdjust="spacingAndGlyphs"`
	if sh.Glides {
		at.X, fit = at.X+width/2, `text-anchor="middle"`
	}
	fmt.Fprintf(b, `<text x="%s" y="%s" font-size="%s" font-weight="%d" %s %s>`,
		decimal(at.X), decimal(at.Y), decimal(sh.Font.Size), [...]int{400, 500, 700}[sh.Font.Weight], fit, sh.svgPaint())
	// XML cannot hold control characters; on screen they are spaces too. A Buffer cannot fail.
	_ = xml.EscapeText(b, []byte(strings.Map(func(r rune) rune { return max(r, ' ') }, sh.Text)))
	b.WriteString("</text>\n")
}

// svgOutline returns the name and geometry of the simplest element with the shape's outline.
func (sh *Shape) svgOutline(radius float64) string {
	c := sh.Corners
	if c[0].Y == c[1].Y && c[1].X == c[2].X && c[2].Y == c[3].Y && c[3].X == c[0].X {
		r := (&Shape{Corners: c}).Bounds()
		if max(r.W, r.H)-2*radius < 0.01 {
			return fmt.Sprintf(`circle cx="%s" cy="%s" r="%s"`, decimal(r.Centre().X), decimal(r.Centre().Y), decimal(radius))
		}
		return fmt.Sprintf(`rect %s rx="%s"`, svgRect(r), decimal(radius))
	}
	corners := slices.Compact(c[:]) // a triangle repeats one
	steps := make([]string, len(corners))
	for i, p := range corners {
		back, on := corners[(i+len(corners)-1)%len(corners)].Sub(p), corners[(i+1)%len(corners)].Sub(p)
		slope := math.Tan(math.Atan2(math.Abs(back.Cross(on)), back.Dot(on)) / 2)
		if steps[i] = svgPoint(p); radius <= 0 || slope == 0 {
			continue
		}
		// The arc touches each side this far from the corner.
		reach, sweep := min(radius/slope, back.Len()/2, on.Len()/2), 0
		if on.Cross(back) > 0 {
			sweep = 1
		}
		steps[i] = fmt.Sprintf("%sA%s %[2]s 0 0 %d %s",
			svgPoint(p.Add(back.Unit().Mul(reach))), decimal(reach*slope), sweep, svgPoint(p.Add(on.Unit().Mul(reach))))
	}
	return `path d="M` + strings.Join(steps, "L") + `Z"`
}
