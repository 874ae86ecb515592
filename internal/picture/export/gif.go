package export

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"
	"time"
)

// A gifWriter writes a looping GIF89a a frame at a time, where image/gif needs them all in memory.
type gifWriter struct {
	w       *bufio.Writer // keeps the first error, for Flush to return
	global  *palette
	shown   *image.RGBA // the last frame, before its colours were reduced
	indexes []uint8
	packed  bytes.Buffer
	lzw     lzw.Writer
}

const fullTable = 0x87 // the flag for a table of 256 colours

func newGIFWriter(w io.Writer, bounds image.Rectangle, global *palette) *gifWriter {
	g := &gifWriter{w: bufio.NewWriter(w), global: global, shown: image.NewRGBA(bounds)}
	g.put([]byte("GIF89a"), uint16(bounds.Dx()), uint16(bounds.Dy()), []byte{fullTable | 0x70, 0, 0}, global.table())
	g.put([]byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00")) // loop for ever
	return g
}

func (g *gifWriter) put(fields ...any) {
	for _, field := range fields {
		_ = binary.Write(g.w, binary.LittleEndian, field)
	}
}

// frame writes what differs from the last frame, in the global palette unless given its own.
func (g *gifWriter) frame(img *image.RGBA, own *palette) error {
	box, colours := changed(g.shown, img), cmp.Or(own, g.global)
	g.indexes = g.indexes[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for at := img.PixOffset(box.Min.X, y); at < img.PixOffset(box.Max.X, y); at += 4 {
			index := uint8(transparent)
			if p := [4]uint8(img.Pix[at:]); p != [4]uint8(g.shown.Pix[at:]) {
				index = colours.index(pack(p[0], p[1], p[2]))
			}
			g.indexes = append(g.indexes, index)
		}
	}
	copy(g.shown.Pix, img.Pix)

	const keepAndSeeThrough = 0x05
	g.put([]byte{0x21, 0xf9, 4, keepAndSeeThrough}, uint16(frameTime/(10*time.Millisecond)), []byte{transparent, 0})
	g.put(byte(0x2c), []uint16{uint16(box.Min.X), uint16(box.Min.Y), uint16(box.Dx()), uint16(box.Dy())})
	if own != nil {
		g.put(byte(fullTable), own.table())
	} else {
		g.put(byte(0))
	}

	const bits = 8
	g.packed.Reset()
	g.lzw.Reset(&g.packed, lzw.LSB, bits)
	_, err := g.lzw.Write(g.indexes)
	if err := cmp.Or(err, g.lzw.Close()); err != nil {
		return err
	}
	g.put(byte(bits))
	for block := range slices.Chunk(g.packed.Bytes(), 255) {
		g.put(byte(len(block)), block)
	}
	g.put(byte(0))
	return g.w.Flush()
}

func (g *gifWriter) finish() error {
	g.put(byte(0x3b))
	return g.w.Flush()
}

// changed returns the rectangle round all that differs, or one pixel, as a frame cannot be empty.
func changed(a, b *image.RGBA) (box image.Rectangle) {
	for y := range a.Rect.Dy() {
		p, q := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]
		if bytes.Equal(p, q) {
			continue
		}
		left, right := 0, len(p)-1
		for p[left] == q[left] {
			left++
		}
		for p[right] == q[right] {
			right--
		}
		box = box.Union(image.Rect(left/4, y, right/4+1, y+1))
	}
	return cmp.Or(box, image.Rect(0, 0, 1, 1))
}
