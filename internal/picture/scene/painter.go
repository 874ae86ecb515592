package scene

import (
	"image"
	"math"
)

const (
	tileSize = 16
	// tileReach is the distance from a tile's centre to its corners, plus a
	// pixel for the soft edge.
	tileReach = tileSize/math.Sqrt2 + 1
	// clearOfEdge is the distance at which a shape's edge cannot touch a tile. A
	// Field can overstate distances, by √2 at most.
	clearOfEdge = tileReach * math.Sqrt2
	// largePatch is the width plus height above which it pays to find a patch's empty and solid tiles.
	largePatch = 4 * tileSize
	// blankHash is that of a tile with nothing on it; 0 is a tile that has never been painted.
	blankHash = 1
)

// A Painter works out the least that must be painted to turn the last scene it
// saw into the next. It divides the page into tiles and keeps a hash of what
// lies on each; only tiles whose hash changes are painted, and only from the
// frontmost shape that covers them. So a screen without a graphics card keeps
// up, and a scene that has not changed costs no painting at all.
//
// The zero Painter is ready, and paints its first scene whole.
type Painter struct {
	atlas   atlas
	bounds  image.Rectangle
	columns int
	tiles   []tile
	patches []Patch
	touches []touch
	work    Work
}

type tile struct {
	hash      uint64 // of the patches on it in this scene
	shownHash uint64 // and in the last
	floor     int32  // the frontmost patch that hides all behind it
}

// A touch says that a patch may have ink on a tile.
type touch struct {
	patch, tile int32
	covers      bool
}

// Work is what to paint: first Fills, then Blends in order. It is good until
// the Painter's next Plan.
type Work struct {
	Fills, Blends []Dab
	Atlas         *image.Alpha
	NewGlyphs     image.Rectangle // the part of Atlas that has changed
}

// A Dab is part of a patch. In a fill the mask can be ignored.
type Dab struct {
	Box   image.Rectangle
	Patch *Patch
}

// Forget makes the next Plan paint everything, as for a new canvas.
func (p *Painter) Forget() { clear(p.tiles) }

// Plan returns the work that brings the canvas up to date with s.
func (p *Painter) Plan(s *Scene) *Work {
	if size := s.Size(); size != p.bounds.Max || p.tiles == nil {
		p.resize(size)
	}
	p.flatten(s)
	if p.atlas.full {
		p.atlas.clear()
		p.Forget()
		p.flatten(s)
	}
	p.touches = p.touches[:0]
	for i := range p.tiles {
		p.tiles[i] = tile{hash: blankHash, shownHash: p.tiles[i].hash}
	}
	for i := range p.patches {
		p.findTouches(i)
	}
	p.work = Work{Fills: p.work.Fills[:0], Blends: p.work.Blends[:0], Atlas: p.atlas.sheet, NewGlyphs: p.atlas.changed}
	p.atlas.changed = image.Rectangle{}
	p.collectDabs()
	return &p.work
}

func (p *Painter) resize(size image.Point) {
	p.bounds = image.Rectangle{Max: size}
	p.columns = (size.X + tileSize - 1) / tileSize
	rows := (size.Y + tileSize - 1) / tileSize
	p.tiles = make([]tile, p.columns*rows)
	p.atlas.clear() // the old sizes of type will not be needed again
}

// findTouches records patch i on every tile where it may have ink.
func (p *Painter) findTouches(i int) {
	patch := &p.patches[i]
	hash, box := patch.hash(), patch.Box
	large := !patch.Glyph && patch.Picture == nil && box.Dx()+box.Dy() > largePatch
	for row := box.Min.Y / tileSize; row*tileSize < box.Max.Y; row++ {
		solidUntil := 0 // the column before which tiles are known to be inside an opaque shape
		for col := box.Min.X / tileSize; col*tileSize < box.Max.X; col++ {
			if large && col >= solidUntil {
				toEdge := patch.Field.Distance(tileCentre(col, row))
				// Nothing changes within the distance to the edge, so stride over it.
				stride := int((math.Abs(toEdge) - tileReach) / tileSize / math.Sqrt2)
				if toEdge > clearOfEdge {
					col += stride
					continue
				}
				if toEdge < -clearOfEdge && patch.Colour.A == opaque {
					solidUntil = col + stride + 1
				}
			}
			at := row*p.columns + col
			t := &p.tiles[at]
			covers := col < solidUntil && p.tileBox(col, row).In(box)
			if covers {
				t.hash, t.floor = blankHash, int32(i)
			}
			t.hash = addToHash(t.hash, hash)
			p.touches = append(p.touches, touch{int32(i), int32(at), covers})
		}
	}
}

func tileCentre(col, row int) Point {
	return Point{(float64(col) + 0.5) * tileSize, (float64(row) + 0.5) * tileSize}
}

func (p *Painter) tileBox(col, row int) image.Rectangle {
	x, y := col*tileSize, row*tileSize
	end := image.Pt(min(x+tileSize, p.bounds.Max.X), min(y+tileSize, p.bounds.Max.Y))
	return image.Rectangle{Min: image.Pt(x, y), Max: end}
}

// collectDabs turns the touches on changed tiles into dabs, joining neighbours in a row.
func (p *Painter) collectDabs() {
	for _, t := range p.touches {
		tile := &p.tiles[t.tile]
		if tile.hash == tile.shownHash || t.patch < tile.floor {
			continue
		}
		patch := &p.patches[t.patch]
		box := p.tileBox(int(t.tile)%p.columns, int(t.tile)/p.columns).Intersect(patch.Box)
		dabs := &p.work.Blends
		if t.covers {
			dabs = &p.work.Fills
		}
		if n := len(*dabs); n > 0 {
			last := &(*dabs)[n-1]
			if last.Patch == patch && last.Box.Max.X == box.Min.X && last.Box.Min.Y == box.Min.Y {
				last.Box.Max.X = box.Max.X
				continue
			}
		}
		*dabs = append(*dabs, Dab{box, patch})
	}
}
