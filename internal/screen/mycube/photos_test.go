package mycube

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/files"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/study/paint"
	"ringcube/internal/study/scan/scantest"
	"ringcube/internal/ui/album"
)

func (u user) dropPhotos(paths ...string) {
	var given []files.Given
	for _, path := range paths {
		given = append(given, files.At(path))
	}
	u.Platform.Worker = platform.Serve // so that everything is packed, as in a browser
	u.screen().TakePhotos(given)
	u.settle()
}

// settle lets one job start the next.
func (u user) settle() {
	for range 8 {
		u.Send()
	}
}

func (u user) hasPainted(p cube.Painting) {
	u.Helper()
	if got := u.screen().draft.sheet; got != paint.SheetOf(p) {
		u.Fatalf("%v is painted, and not %v", got, p)
	}
}

func TestSixPhotographsAreSolved(t *testing.T) {
	want := scantest.Painting(randomState(1))
	photos := scantest.Files(t, want)
	u := newUser(t)
	u.Click(ScanID)
	u.Sees("in any order and any way up")
	u.AtEverySize()
	u.dropPhotos(photos[1:]...)
	u.Sees("1 face is missing: the one whose centre is white")
	u.AtEverySize()
	u.dropPhotos(photos[1])
	u.Sees("same face is in R.jpg and R.jpg")
	u.AtEverySize()
	u.dropPhotos(photos[0])
	u.Sees("This is your cube")
	u.AtEverySize()
	u.Click(album.UseID)
	u.hasPainted(want)
	u.Click(solveID)
	if !randomState(1).Apply(u.solution()...).Solved() {
		t.Errorf("%v does not solve it", u.solution())
	}
	u.Click(ScanID)
	u.Sees("Scan your cube") // so no photograph has been kept
}

func TestADoubtIsSettledByOneClick(t *testing.T) {
	want := scantest.Painting(randomState(2))
	misleading := want
	misleading[slices.Index(want[:], cube.R)] = cube.L
	u := newUser(t)
	u.dropPhotos(scantest.Files(t, misleading)...)
	u.Sees("1 sticker to check")
	u.Sees("Red Orange")
	u.AtEverySize()
	u.ClickOn(album.SettleID.At(int(cube.L)))
	u.Sees("No real cube fits")
	u.Sees("Undo my answer “orange”")
	u.AtEverySize()
	u.Press("Ctrl+Z")
	u.ClickOn(album.SettleID.At(int(cube.R)))
	u.Sees("This is your cube")
	u.Click(album.UseID)
	u.hasPainted(want)
}

func TestMirrorImagesAreAskedAbout(t *testing.T) {
	want := scantest.Painting(randomState(6))
	mirrored := want
	for row := range slices.Chunk(mirrored[:], perRow) {
		slices.Reverse(row)
	}
	u := newUser(t)
	u.dropPhotos(scantest.Files(t, mirrored)...)
	u.Sees("Are these mirror images?")
	u.AtEverySize()
	u.ClickOn(album.UseID.At(1))
	u.hasPainted(want)
}

func TestASeventhPhotographTakesThePlaceOfADouble(t *testing.T) {
	photos := scantest.Files(t, scantest.Painting(randomState(1)))
	u := newUser(t)
	u.dropPhotos(slices.Insert(photos, 1, photos[1])...)
	u.Sees("This is your cube")
}

func TestTheCameraTakesAFaceOnceAndIsSwitchedOffOutOfSight(t *testing.T) {
	u := newUser(t)
	camera := u.GiveCamera()
	u.Click(ScanID)
	u.Click(album.CameraID)
	u.Sees("Waiting for the camera")
	rng := rand.New(rand.NewPCG(1, 0))
	picture := scantest.Usual.Face(rng, scantest.Painting(randomState(1)), cube.F, scantest.Studio)
	frame := image.NewRGBA(picture.Bounds())
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
	for !strings.Contains(u.Texts(), "Got it") {
		camera.Frames <- frame
		u.Wait(0.1)
	}
	u.Click(album.RetakeID)
	for !strings.Contains(u.Texts(), "missing") {
		u.Send()
	}
	u.AtEverySize()
	u.Sees("5 faces are missing")
	u.screen().Leave()
	camera.AwaitOff(t)
}

func TestItAsksWhichOfTwoCubes(t *testing.T) {
	photos := scantest.Files(t, scantest.Painting(algebra.Effect(cube.R.Turn(1))))
	var offered []cube.State
	for i := range 2 {
		u := newUser(t)
		u.dropPhotos(photos...)
		u.Sees("Which is yours?")
		u.AtEverySize()
		u.ClickOn(album.UseID.At(i))
		offered = append(offered, u.screen().draft.reading.Start)
	}
	for _, m := range algebra.MustParse("R L'") { // with either, the same six faces are seen
		if !slices.Contains(offered, algebra.Effect(m)) {
			t.Errorf("%v is not among %v", m, offered)
		}
	}
}

func TestAnImpossibleCubeGoesOnToItsRepair(t *testing.T) {
	flipped := scantest.Painting(randomState(3))
	edge := cube.U.Sticker(8).Piece()
	flipped[edge[0]], flipped[edge[1]] = flipped[edge[1]], flipped[edge[0]]
	u := newUser(t)
	u.dropPhotos(scantest.Files(t, flipped)...)
	u.Sees("No real cube fits")
	u.AtEverySize()
	u.Click(album.UseID)
	u.hasPainted(flipped)
}

// A face with no seams, and no edge, has no grid to be found.
func TestTheUserMarksAFaceThatIsMissed(t *testing.T) {
	want := scantest.Painting(algebra.Effect(algebra.MustParse("R U R' U R U2 R'")...))
	photos := scantest.Files(t, want)
	const side = 200
	plain := image.NewRGBA(image.Rect(0, 0, side, side))
	yellow := scantest.Usual.Colours[cube.D]
	for i := range side * side {
		copy(plain.Pix[4*i:], []uint8{uint8(yellow[0]), uint8(yellow[1]), uint8(yellow[2]), 255})
	}
	photos[cube.D] = scantest.File(t, "plain.png", plain)
	u := newUser(t)
	u.dropPhotos(photos...)
	u.Sees("the face in plain.png")
	u.AtEverySize()
	u.Click(album.MarkID)
	u.AtEverySize()
	corner := func(i int) scene.Point { return u.Find(album.CornerID.At(i)).Centre() }
	moved := corner(0).Add(scene.Pt(-40, -25))
	u.Drag(corner(0), moved)
	if corner(0).Sub(moved).Len() > 0.5 {
		t.Errorf("the corner is at %v, and not %v", corner(0), moved)
	}
	u.Drag(corner(0), corner(2).Add(scene.Pt(10, 10)))
	if corner(0).Sub(moved).Len() > 0.5 {
		t.Error("the grid has been folded over")
	}
	u.Click(album.MarkedID)
	u.settle()
	u.Click(album.UseID)
	u.hasPainted(want)
}

func TestABadFileCostsNeitherTheOthersNorThePainting(t *testing.T) {
	before := scantest.Painting(randomState(4))
	u := newUser(t)
	u.readOut(before, 6)
	u.Press("Esc")
	photos := scantest.Files(t, scantest.Painting(randomState(5)))
	u.dropPhotos(photos[0], "photos.go", photos[1])
	u.Sees("Cannot use photos.go")
	u.Sees("2 of 6 faces")
	u.ClickOn(album.ShotID.At(0))
	u.Click(album.RemoveID)
	u.settle()
	u.Sees("1 of 6 faces")
	u.Click(album.LeaveID)
	u.hasPainted(before)
	u.Click(ScanID)
	u.Sees("1 of 6 faces")
}

func TestARefusedCameraFallsBackToPhotographs(t *testing.T) {
	u := newUser(t)
	u.Platform.Camera = func(context.Context, func(*image.RGBA)) error { return errors.New("it was refused") }
	u.Click(ScanID)
	u.Click(album.CameraID)
	u.settle()
	u.Sees("It was refused")
	u.Find(album.PickID.Target())
}

func TestRandomInputOnTheAlbum(t *testing.T) {
	misleading := scantest.Painting(randomState(2))
	misleading[slices.Index(misleading[:], cube.R)] = cube.L
	photos := scantest.Files(t, misleading)
	rng := rand.New(rand.NewPCG(1, 0))
	u := newUser(t)
	for round := range 2 {
		u.CatchUp()
		u.dropPhotos(photos[round%2:]...)
		for range 40 {
			u.RandomInput(rng)
		}
	}
}
