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

// The parts of the format.
const (
	signature      = "GIF89a"
	loopForEver    = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	graphicControl = "\x21\xf9\x04" // opens the four bytes that say how to show a frame

	imageSeparator byte = 0x2c
	endOfBlocks    byte = 0x00
	trailer        byte = 0x3b

	// Flags.
	noTable           byte = 0x00
	fullTable         byte = 0x87 // a table of 256 colours follows
	eightBitPrimaries byte = 0x70
	keepAndSeeThrough byte = 0x05 // the frame stays under the next, and has a transparent index

	bitsPerIndex = 8
	maxBlockSize = 255
	delayUnit    = 10 * time.Millisecond
)

func newGIFWriter(w io.Writer, bounds image.Rectangle, global *palette) *gifWriter {
	const background, squarePixels byte = 0, 0
	g := &gifWriter{w: bufio.NewWriter(w), global: global, shown: image.NewRGBA(bounds)}
	g.put([]byte(signature), uint16(bounds.Dx()), uint16(bounds.Dy()))
	g.put(fullTable|eightBitPrimaries, background, squarePixels, global.table())
	g.put([]byte(loopForEver))
	return g
}

func (g *gifWriter) put(fields ...any) {
	for _, field := range fields {
		_ = binary.Write(g.w, binary.LittleEndian, field)
	}
}

// writeFrame writes what differs from the last frame, in the global palette unless given its own.
func (g *gifWriter) writeFrame(img *image.RGBA, own *palette) error {
	box := changedBox(g.shown, img)
	g.indexChanges(img, box, cmp.Or(own, g.global))
	copy(g.shown.Pix, img.Pix)

	g.put([]byte(graphicControl), keepAndSeeThrough, uint16(frameTime/delayUnit), byte(transparent), endOfBlocks)
	g.put(imageSeparator, uint16(box.Min.X), uint16(box.Min.Y), uint16(box.Dx()), uint16(box.Dy()))
	if own != nil {
		g.put(fullTable, own.table())
	} else {
		g.put(noTable)
	}
	if err := g.writeIndexes(); err != nil {
		return err
	}
	return g.w.Flush()
}

// indexChanges lists the pixels of the box, with those that are already shown as transparent.
func (g *gifWriter) indexChanges(img *image.RGBA, box image.Rectangle, colours *palette) {
	g.indexes = g.indexes[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for at := img.PixOffset(box.Min.X, y); at < img.PixOffset(box.Max.X, y); at += bytesPerPixel {
			pixel := [bytesPerPixel]uint8(img.Pix[at:])
			index := uint8(transparent)
			if pixel != [bytesPerPixel]uint8(g.shown.Pix[at:]) {
				index = colours.index(pack(pixel[0], pixel[1], pixel[2]))
			}
			g.indexes = append(g.indexes, index)
		}
	}
}

func (g *gifWriter) writeIndexes() error {
	g.packed.Reset()
	g.lzw.Reset(&g.packed, lzw.LSB, bitsPerIndex)
	if _, err := g.lzw.Write(g.indexes); err != nil {
		return err
	}
	if err := g.lzw.Close(); err != nil {
		return err
	}
	g.put(byte(bitsPerIndex))
	for block := range slices.Chunk(g.packed.Bytes(), maxBlockSize) {
		g.put(byte(len(block)), block)
	}
	g.put(endOfBlocks)
	return nil
}

func (g *gifWriter) finish() error {
	g.put(trailer)
	return g.w.Flush()
}

// changedBox returns the rectangle round all that differs, or one pixel, as a frame cannot be empty.
func changedBox(before, after *image.RGBA) (box image.Rectangle) {
	for y := range before.Rect.Dy() {
		was := before.Pix[y*before.Stride:][:before.Stride]
		is := after.Pix[y*after.Stride:][:after.Stride]
		if bytes.Equal(was, is) {
			continue
		}
		first, last := 0, len(was)-1
		for was[first] == is[first] {
			first++
		}
		for was[last] == is[last] {
			last--
		}
		box = box.Union(image.Rect(first/bytesPerPixel, y, last/bytesPerPixel+1, y+1))
	}
	return cmp.Or(box, image.Rect(0, 0, 1, 1))
}
