package scan

import (
	"math"
	"math/cmplx"
	"slices"
)

// A blob is a flat patch of a picture that is about a parallelogram.
type blob struct {
	centre       Point
	across, down Point // its sides
	area         float64
}

// flatnesses are the steepest slopes within a patch. No one of them suits both a faint seam and a noisy sticker.
var flatnesses = []float32{0.008, 0.014, 0.025, 0.045}

const (
	smallestBlob = 25 // pixels
	mostBlobs    = 150
	// leastFill is the area of a patch over that of the parallelogram with the same spread.
	leastFill     = 0.86
	mostElongated = 2.2
)

// findBlobs returns the largest.
func findBlobs(m *toneMap) (blobs []blob) {
	slopes := m.slopes()
	for _, flatness := range slices.Backward(flatnesses) {
		eachPatch(slopes, m.width, flatness, func(pixels []int32) {
			if b, ok := blobOf(pixels, m.width); ok && !slices.ContainsFunc(blobs, b.resembles) {
				blobs = append(blobs, b)
			}
		})
	}
	slices.SortStableFunc(blobs, func(a, b blob) int { return int(b.area - a.area) })
	return blobs[:min(len(blobs), mostBlobs)]
}

func (b blob) resembles(other blob) bool {
	return b.centre.sub(other.centre).length() < math.Sqrt(b.area)/4 && ratio(b.area, other.area) < 2
}

// ratio returns the larger over the smaller.
func ratio(a, b float64) float64 { return max(a/b, b/a) }

// eachPatch floods each run of pixels that are flat enough.
func eachPatch(slopes []float32, width int, flatness float32, take func(pixels []int32)) {
	seen := make([]bool, len(slopes))
	steps := [...]int32{-1, 1, int32(-width), int32(width)}
	var patch []int32
	for start, slope := range slopes {
		if seen[start] || slope > flatness {
			continue
		}
		seen[start] = true
		patch = append(patch[:0], int32(start))
		for i := 0; i < len(patch); i++ {
			for _, step := range steps {
				if next := patch[i] + step; !seen[next] && slopes[next] <= flatness {
					seen[next] = true
					patch = append(patch, next)
				}
			}
		}
		if len(patch) >= smallestBlob {
			take(patch)
		}
	}
}

// blobOf measures a patch by its moments. The second say how it is stretched; with that undone it is a square,
// and the fourth say how that is turned.
func blobOf(pixels []int32, width int) (b blob, ok bool) {
	const spreadOfASide = 12 // a side's square over its variance
	place := func(pixel int32) Point {
		return Point{float64(int(pixel)%width) + 0.5, float64(int(pixel)/width) + 0.5}
	}
	b.area = float64(len(pixels))
	for _, pixel := range pixels {
		b.centre = b.centre.add(place(pixel).mul(1 / b.area))
	}
	var xx, xy, yy float64
	for _, pixel := range pixels {
		d := place(pixel).sub(b.centre)
		xx += d.X * d.X / b.area
		xy += d.X * d.Y / b.area
		yy += d.Y * d.Y / b.area
	}
	spread := math.Sqrt(xx*yy - xy*xy)
	if spread == 0 || b.area < leastFill*spreadOfASide*spread || (xx+yy)/spread > mostElongated+1/mostElongated {
		return b, false
	}
	// The stretch is the square root of the covariance; these are its columns.
	scale := 1 / math.Sqrt(xx+yy+2*spread)
	first := Point{xx + spread, xy}.mul(scale)
	second := Point{xy, yy + spread}.mul(scale)
	var corners complex128
	for _, pixel := range pixels {
		d := place(pixel).sub(b.centre)
		square := complex(d.cross(second), first.cross(d))
		corners += square * square * square * square
	}
	sin, cos := math.Sincos(cmplx.Phase(-corners) / 4)
	b.across = first.mul(cos).add(second.mul(sin)).mul(math.Sqrt(spreadOfASide))
	b.down = second.mul(cos).sub(first.mul(sin)).mul(math.Sqrt(spreadOfASide))
	return b, true
}
