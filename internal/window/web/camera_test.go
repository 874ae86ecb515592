//go:build browser

package web

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/screen/mycube"
	"ringcube/internal/study/paint"
	"ringcube/internal/study/scan"
	"ringcube/internal/study/scan/scantest"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/widget"
)

var scanned = cube.Random(rand.New(rand.NewPCG(1, 0)))

// film writes what a camera sees of a cube that is shown a face at a time, and waved about in between.
// Chromium plays it round and round at 30 frames a second.
func film(t *testing.T) string {
	const stillFrames, wavedFrames = 100, 3
	rng := rand.New(rand.NewPCG(1, 0))
	var frames bytes.Buffer
	for _, face := range rng.Perm(scan.Faces) {
		picture := scantest.Usual.Face(rng, scantest.Painting(scanned), cube.Face(face), scantest.HandHeld)
		for frame := range stillFrames + wavedFrames {
			if frame >= stillFrames {
				picture = scantest.Clutter(rng, scantest.HandHeld)
			}
			_ = jpeg.Encode(&frames, picture, nil) // memory does not fail
		}
	}
	path := filepath.Join(t.TempDir(), "cube.mjpeg")
	if err := os.WriteFile(path, frames.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// watchTheCamera keeps each stream that the page is given, as window.stream.
const watchTheCamera = `{
	const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
	navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await open(wanted));
}`

func (v *visitor) openTheAlbum() {
	v.twin.Platform.Camera = func(context.Context, func(*image.RGBA)) error { return io.EOF }
	v.page.MustEvalOnNewDocument(watchTheCamera)
	v.open("")
	v.clickOnWords("My cube")
	v.click(mycube.ScanID)
}

// useTheCube shows the twin the same cube, and presses its button once the page has it too.
func (v *visitor) useTheCube() {
	var photos []files.Given
	for _, path := range scantest.Files(v, scantest.Painting(scanned)) {
		photos = append(photos, files.At(path))
	}
	v.twin.Send(widget.Event{Kind: widget.Drop, Files: photos})
	v.twin.Wait(1)
	v.awaitTitle("This is your cube")
	v.shoot("scanned")
	v.click(album.UseID)
	stickers := document.StickersOf(paint.SheetOf(scantest.Painting(scanned)))
	v.await(`location.hash.includes("` + string(stickers) + `")`)
}

func TestTheCameraTakesEachFaceThatIsHeldStill(t *testing.T) {
	v := newVisitor(t, phone,
		"use-fake-device-for-media-stream", "use-fake-ui-for-media-stream", "use-file-for-fake-video-capture="+film(t))
	v.openTheAlbum()
	v.click(album.CameraID)
	v.awaitTitle("Got it.*")
	v.shoot("camera")
	v.useTheCube()
	v.await(`!stream.active`)
	v.askedNoOtherSite()
	if kept := v.eval(`JSON.stringify(localStorage).length < 5000`); kept != "true" {
		t.Error("there is room in the storage for a picture")
	}
}

func TestARefusedCameraFallsBackToPhotographs(t *testing.T) {
	v := newVisitor(t, desktop, "use-fake-device-for-media-stream", "deny-permission-prompts")
	v.openTheAlbum()
	v.click(album.CameraID)
	v.awaitTitle("the camera was refused.*")
	v.drop(scantest.Files(t, scantest.Painting(scanned))...)
	v.useTheCube()
}
