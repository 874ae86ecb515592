package scan

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	_ "image/jpeg" // the formats that are read
	_ "image/png"
	"io"
	"regexp"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // likewise

	"ringcube/internal/files"
	"ringcube/internal/text"
)

// The limits on a picture. A 50-megapixel camera gives a little more than that, such as 8192×6144.
const (
	mostPixels  = 50 << 20
	largestFile = 200 << 20
)

// keptSide is the longer side of a photograph as it is kept, in pixels. The page's camera.js has it too.
const keptSide = 480

// Extensions are the endings of the files that are taken for pictures, if only to be refused as such.
var Extensions = []string{".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"}

// A Photo is a picture, scaled down to what is needed. It is opaque, and never changes.
type Photo struct{ *image.RGBA }

var (
	heicMark = regexp.MustCompile(`^(?s:....)ftyp(?:hei|hev|mif1|msf1)`)
	formats  = []string{"jpeg", "png", "webp"} // not prose: as package image names them
)

// Decode reads a file's contents. What cannot be used is refused before it is decoded.
func Decode(file []byte) (Photo, error) {
	const markLength = 12
	size, format, err := image.DecodeConfig(readerOf(file))
	switch {
	case len(file) == 0:
		return Photo{}, text.Errorf("it is empty")
	case heicMark.Match(file[:min(len(file), markLength)]):
		return Photo{}, text.Errorf("it is a HEIC picture, which cannot be read; export it as a JPEG, " +
			"or on an iPhone choose Settings, Camera, Formats, Most Compatible")
	case !slices.Contains(formats, format):
		return Photo{}, text.Errorf("it is not a JPEG, PNG or WebP picture")
	case err != nil:
		return Photo{}, damaged(err)
	case float64(size.Width)*float64(size.Height) > mostPixels:
		return Photo{}, text.Errorf("it has %v×%v pixels, and the limit is 50 megapixels; save a smaller copy",
			text.Digits(size.Width), text.Digits(size.Height))
	case len(file) > largestFile:
		return Photo{}, text.Errorf("it is larger than 200 MB; save a smaller copy")
	}
	picture, err := imaging.Decode(readerOf(file), imaging.AutoOrientation(true))
	if err != nil {
		return Photo{}, damaged(err)
	}
	return newPhoto(picture), nil
}

// readerOf ends with an error of our own, which the decoders pass on. For the end of a file each has its own words.
func readerOf(file []byte) io.Reader { return io.MultiReader(bytes.NewReader(file), pastTheEnd{}) }

type pastTheEnd struct{}

func (pastTheEnd) Read([]byte) (int, error) { return 0, io.ErrNoProgress }

func damaged(err error) error {
	if errors.Is(err, io.ErrNoProgress) {
		return text.Errorf("the file is cut short; copy it again")
	}
	return text.Errorf("the picture is damaged: %w", err)
}

// newPhoto scales a picture down, and puts it on black.
func newPhoto(picture image.Image) Photo {
	small := imaging.Fit(picture, keptSide, keptSide, imaging.Box)
	photo := Photo{image.NewRGBA(small.Rect)}
	draw.Draw(photo.RGBA, small.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(photo.RGBA, small.Rect, small, image.Point{}, draw.Over)
	return photo
}

// MarshalBinary gives the width, and then the pixels.
func (p Photo) MarshalBinary() ([]byte, error) {
	return append(binary.BigEndian.AppendUint32(nil, uint32(p.Rect.Dx())), p.Pix...), nil
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (p *Photo) UnmarshalBinary(data []byte) error {
	const header, bytesAPixel = 4, 4
	stride := bytesAPixel * int(binary.BigEndian.Uint32(data))
	pixels := data[header:]
	p.RGBA = &image.RGBA{Pix: pixels, Stride: stride, Rect: image.Rect(0, 0, stride/bytesAPixel, len(pixels)/stride)}
	return nil
}

// Contents returns a file for [Decode], or enough of it to be refused as too large.
func Contents(file files.Given) ([]byte, error) {
	in, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(in, largestFile+1))
}
