package scan

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"ringcube/cube"
	"ringcube/internal/study/scan/scantest"
)

// sampleColours are those of the sample, of which testdata has a copy as WebP, since Go cannot write that.
const sampleColours = "wwrggrggy"

func sample() image.Image {
	p := scantest.Painting(after("R U F' D"))
	for i, initial := range sampleColours {
		p[cube.F.Sticker(i+1)] = cube.Face(strings.IndexRune("wrgyob", initial))
	}
	return scantest.Usual.Face(rand.New(rand.NewPCG(1, 0)), p, cube.F, scantest.Studio)
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil) // memory does not fail
	return file.Bytes()
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func sampleWebP(tb testing.TB) []byte {
	file, err := os.ReadFile("testdata/face.webp")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// toBeTurnedRight adds the EXIF tag that a phone writes when it is held upright.
func toBeTurnedRight(file []byte) []byte {
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + // the segment, and the TIFF header
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00" // one tag: orientation 6
	return slices.Concat(file[:2], []byte(exif), file[2:])
}

// claiming changes the size that a PNG says it has.
func claiming(file []byte, width, height uint32) []byte {
	const chunk, size, checksum = 12, 16, 29
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[size:], width)
	binary.BigEndian.PutUint32(file[size+4:], height)
	binary.BigEndian.PutUint32(file[checksum:], crc32.ChecksumIEEE(file[chunk:checksum]))
	return file
}

func TestEveryFormatGivesTheSameFace(t *testing.T) {
	for name, file := range map[string][]byte{
		"JPEG":             asJPEG(sample()),
		"JPEG on its side": toBeTurnedRight(asJPEG(imaging.Rotate90(sample()))),
		"JPEG with a tail": append(asJPEG(sample()), "a phone's moving picture"...),
		"large JPEG":       asJPEG(imaging.Resize(sample(), 1600, 0, imaging.Linear)),
		"small PNG":        asPNG(imaging.Resize(sample(), 120, 0, imaging.Box)),
		"PNG":              asPNG(sample()),
		"WebP":             sampleWebP(t),
	} {
		photo, err := Decode(file)
		if err != nil {
			t.Fatal(name, err)
		}
		seen := Look(photo)
		if got := seen.Face.Name(); !seen.Found || got.String() != sampleColours || got.Doubts != nil {
			t.Errorf("%s: found %v, %v, with the doubts %v", name, seen.Found, got, got.Doubts)
		}
	}
}

func TestAFileThatCannotBeUsedIsToldWhy(t *testing.T) {
	var film bytes.Buffer
	_ = gif.Encode(&film, sample(), nil)
	damaged := asPNG(sample())
	damaged[200]++
	type refusal struct {
		file []byte
		why  string
	}
	refusals := []refusal{
		{nil, "empty"},
		{[]byte("R U R' U'"), "not a JPEG, PNG or WebP"},
		{film.Bytes(), "not a JPEG, PNG or WebP"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"), "HEIC picture, which cannot be read; export it"},
		{claiming(asPNG(sample()), 9000, 6000), "9000×6000 pixels, and the limit is 50 megapixels"},
		{claiming(asPNG(sample()), 100_000, 100_000), "the limit is 50 megapixels"},
		{damaged, "damaged"},
	}
	for _, whole := range [][]byte{asJPEG(sample()), asPNG(sample()), sampleWebP(t)} {
		for _, kept := range []int{20, 100, len(whole) / 2, len(whole) - 40} {
			refusals = append(refusals, refusal{whole[:kept], "cut short"})
		}
	}
	for _, r := range refusals {
		if _, err := Decode(r.file); err == nil || !strings.Contains(err.Error(), r.why) {
			t.Errorf("%.12q, of %d bytes: %v; want %q", r.file, len(r.file), err, r.why)
		}
	}
}

func TestAPictureOfAnyShapeCanBeLookedAt(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 3}, {1, 3000}, {3000, 1}, {30, 30}} {
		photo, err := Decode(asPNG(image.NewGray(image.Rectangle{Max: size})))
		if err != nil || Look(photo).Found {
			t.Errorf("%v: %v", size, err)
		}
		sent, _ := photo.MarshalBinary()
		var got Photo
		if err := got.UnmarshalBinary(sent); err != nil || got.Rect != photo.Rect || !bytes.Equal(got.Pix, photo.Pix) {
			t.Errorf("%v has become %v: %v", photo.Rect, got.Rect, err)
		}
	}
}
