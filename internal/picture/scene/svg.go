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

	"ringcube/internal/text"
)

// not prose: SVG markup, with the verbs of package fmt.
const (
	svgOpening = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %s %s"` +
		` xml:lang="%s" font-family="Roboto, Helvetica, Arial, 'DejaVu Sans', sans-serif" stroke-linejoin="round">` +
		"\n<g>\n"
	svgNewClip = "</g>\n<clipPath id=\"%s\"><rect %s/></clipPath>\n<g clip-path=\"url(#%[1]s)\">\n"
	svgClosing = "</g>\n</svg>\n"

	svgCircle      = `circle cx="%s" cy="%s" r="%s"`
	svgRoundedRect = `rect %s rx="%s"`
	svgPath        = `path d="M%sZ"`
	svgArc         = "%sA%s %[2]s 0 0 %d %s"
	svgTextOpening = `<text x="%s" y="%s" font-size="%s" font-weight="%d" %s %s>`
	svgTextClosing = "</text>\n"

	svgBounds   = `x="%s" y="%s" width="%s" height="%s"`
	svgFill     = `fill="%s"`
	svgStroke   = `fill="none" stroke="%s" stroke-width="%s"`
	svgOpacity  = ` opacity="%s"`
	svgFitWidth = `textLength="%s" lengthAdjust="spacingAndGlyphs"`
	svgCentred  = `text-anchor="middle"`
)

// svgPrecision is the number of steps to a unit in which lengths are written.
const svgPrecision = 100

// WriteSVG writes the scene as vector art.
func (s *Scene) WriteSVG(w io.Writer) error { return s.WriteInlineSVG(w, "c") }

// WriteInlineSVG is WriteSVG for one of several pictures in a page. Its ids begin with the prefix.
func (s *Scene) WriteInlineSVG(w io.Writer, prefix string) error {
	var b bytes.Buffer
	size := s.Size()
	fmt.Fprintf(&b, svgOpening, size.X, size.Y, decimal(s.Bounds.W), decimal(s.Bounds.H), text.Current())
	clip := s.Bounds
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		field, hasArea := sh.field(1)
		if sh.Colour.A == 0 || sh.Clip.Empty() || sh.Text == "" && !hasArea {
			continue
		}
		if sh.Clip != clip {
			clip = sh.Clip
			fmt.Fprintf(&b, svgNewClip, prefix+strconv.Itoa(i), rectAttributes(clip))
		}
		if sh.Text != "" {
			sh.writeTextElement(&b)
		} else {
			fmt.Fprintf(&b, "<%s %s/>\n", outlineElement(sh.Corners, field.Radius), sh.paintAttributes())
		}
	}
	b.WriteString(svgClosing)
	_, err := b.WriteTo(w)
	return err
}

func decimal(v float64) string {
	return strconv.FormatFloat(math.Round(v*svgPrecision)/svgPrecision, 'f', -1, 64)
}

func coordinates(p Point) string { return decimal(p.X) + " " + decimal(p.Y) }

func rectAttributes(r Rect) string {
	return fmt.Sprintf(svgBounds, decimal(r.X), decimal(r.Y), decimal(r.W), decimal(r.H))
}

func (sh *Shape) paintAttributes() string {
	c := sh.Colour
	hex := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	attributes := fmt.Sprintf(svgFill, hex)
	if sh.Stroke > 0 {
		attributes = fmt.Sprintf(svgStroke, hex, decimal(sh.Stroke))
	}
	if c.A < opaque {
		attributes += fmt.Sprintf(svgOpacity, decimal(c.Opacity()))
	}
	return attributes
}

// writeTextElement pins text to the place that it has in Roboto, which the reader may lack.
func (sh *Shape) writeTextElement(b *bytes.Buffer) {
	at := sh.Corners[0]
	width := sh.Font.Width(sh.Text)
	placing := fmt.Sprintf(svgFitWidth, decimal(width))
	if sh.Glides {
		at.X += width / 2
		placing = svgCentred
	}
	size := decimal(sh.Font.Size)
	weight := sh.Font.Weight.CSS()
	fmt.Fprintf(b, svgTextOpening, decimal(at.X), decimal(at.Y), size, weight, placing, sh.paintAttributes())
	// XML cannot hold control characters; on screen they are spaces too.
	printable := strings.Map(func(r rune) rune { return max(r, ' ') }, sh.Text)
	_ = xml.EscapeText(b, []byte(printable)) // a Buffer cannot fail
	b.WriteString(svgTextClosing)
}

// outlineElement returns the name and geometry of the simplest element with a shape's outline.
func outlineElement(c [4]Point, radius float64) string {
	upright := c[0].Y == c[1].Y && c[1].X == c[2].X && c[2].Y == c[3].Y && c[3].X == c[0].X
	if !upright {
		return pathElement(slices.Compact(c[:]), radius) // a triangle repeats a corner
	}
	r := boundsOf(&c)
	if longestStraight := max(r.W, r.H) - 2*radius; longestStraight < 1.0/svgPrecision {
		return fmt.Sprintf(svgCircle, decimal(r.Centre().X), decimal(r.Centre().Y), decimal(radius))
	}
	return fmt.Sprintf(svgRoundedRect, rectAttributes(r), decimal(radius))
}

func pathElement(corners []Point, radius float64) string {
	n := len(corners)
	steps := make([]string, n)
	for i, corner := range corners {
		steps[i] = roundedCorner(corners[(i+n-1)%n], corner, corners[(i+1)%n], radius)
	}
	return fmt.Sprintf(svgPath, strings.Join(steps, "L"))
}

// roundedCorner returns the part of a path that comes to a corner and goes round it.
func roundedCorner(previous, corner, next Point, radius float64) string {
	back := previous.Sub(corner)
	on := next.Sub(corner)
	angle := math.Atan2(math.Abs(back.Cross(on)), back.Dot(on))
	slope := math.Tan(angle / 2)
	if radius <= 0 || slope == 0 {
		return coordinates(corner)
	}
	// The arc touches each side this far from the corner.
	reach := min(radius/slope, back.Len()/2, on.Len()/2)
	start := corner.Add(back.Unit().Mul(reach))
	end := corner.Add(on.Unit().Mul(reach))
	clockwise := 0
	if on.Cross(back) > 0 {
		clockwise = 1
	}
	return fmt.Sprintf(svgArc, coordinates(start), decimal(reach*slope), clockwise, coordinates(end))
}
