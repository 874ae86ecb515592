package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func stage(name, moves string) cube.Stage {
	return cube.Stage{Name: name, Moves: algebra.MustParse(moves)}
}

func timeline(stages ...cube.Stage) *player.Timeline {
	return player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, algebra.AsTyped(stages...)...)
}

func written(t *testing.T, j Job, format Format) *bytes.Buffer {
	t.Helper()
	var b bytes.Buffer
	if err := j.Write(t.Context(), &b, format); err != nil {
		t.Fatal(err)
	}
	return &b
}

// checkNet looks at each sticker of a picture of the net alone, beside any letter in its middle.
func checkNet(t *testing.T, img image.Image, s cube.State, colours style.Palette) {
	t.Helper()
	kind, _ := view.KindNamed("net")
	net := view.NewNet(scene.Rect{X: margin, Y: margin, W: kind.Width, H: view.ExportHeight})
	scale := float64(img.Bounds().Dx()) / (kind.Width + 2*margin)
	for place := range cube.NumStickers {
		at, _ := net.Locate(place, cube.Move{}, 0)
		got := color.RGBAModel.Convert(img.At(int((at.X+11)*scale), int(at.Y*scale)))
		if want := color.RGBA(colours[s.At(place).Face()]); got != want {
			t.Fatalf("%v is %v, want %v", place, got, want)
		}
	}
}

func TestPNGShowsThePositionInItsColours(t *testing.T) {
	theme := style.Light
	theme.Stickers = style.Distinct
	upsideDown := [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}
	line := player.NewTimeline(player.Typed, cube.State{}, upsideDown, algebra.Stage{Moves: algebra.MustParse("R U F")})
	d := style.Distinct
	for at, moves := range map[float64]int{-1: 3, 0: 0, 2: 2} {
		img := must(png.Decode(written(t, Job{Line: line, At: at, View: "net", Width: 333, Theme: &theme}, PNG)))
		if img.Bounds().Dx() != 333 {
			t.Errorf("bounds are %v", img.Bounds())
		}
		checkNet(t, img, line.At(moves), style.Palette{d[3], d[4], d[2], d[0], d[1], d[5]})
	}
}

func TestGIF(t *testing.T) {
	for moves, fade := range map[string]int{"R U": fadeFrames, "R R'": 0} {
		line := timeline(stage("", moves))
		job := Job{Line: line, View: "net", Width: 300, TurnTime: 200 * time.Millisecond}
		var done []float64
		job.Progress = func(d float64) { done = append(done, d) }
		g := must(gif.DecodeAll(written(t, job, GIF)))
		if want := openingFrames + 10 + closingFrames + fade; len(g.Image) != want || g.LoopCount != 0 {
			t.Fatalf("%s: %d frames and loop count %d, want %d and 0", moves, len(g.Image), g.LoopCount, want)
		}
		if slices.Min(g.Delay) != 4 || slices.Max(g.Delay) != 4 {
			t.Errorf("delays are %v", g.Delay)
		}
		if !slices.IsSorted(done) || len(done) < 10 || done[len(done)-1] != 1 {
			t.Errorf("progress is %v", done)
		}
		if held := g.Image[1].Rect; held.Dx()*held.Dy() != 1 {
			t.Errorf("a frame with no change covers %v", held)
		}
		canvas := image.NewRGBA(g.Image[0].Rect)
		for i, frame := range g.Image {
			draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
			if made, atRest := map[int]int{0: 0, openingFrames + 4: 1, openingFrames + 9: 2}[i]; atRest {
				checkNet(t, canvas, line.At(made), style.Standard)
			}
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `</svg><script>a</script> ]]> -- & "b"`
	for _, sheet := range []bool{false, true} {
		job := Job{Line: timeline(stage(name+"\x00\x1b.\xff", "R U")), At: 1.5, View: "all", Wheels: true, Sheet: sheet}
		found := false
		for decoder := xml.NewDecoder(written(t, job, SVG)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			switch token := must(token, err).(type) {
			case xml.StartElement:
				if !slices.Contains(strings.Fields("svg g clipPath rect circle path text"), token.Name.Local) {
					t.Errorf("there is a <%s>", token.Name.Local)
				}
			case xml.CharData:
				found = found || string(token) == name+"  .\ufffd"
			}
		}
		if !found {
			t.Errorf("sheet %v: the name is missing", sheet)
		}
	}
}

func TestSheetNumbersEachMoveUnderItsStage(t *testing.T) {
	var sc scene.Scene
	Job{Line: timeline(stage("Out", "R2 M"), stage("Back", "M' R2"))}.withDefaults().drawSheet(&sc)
	var words []string
	for _, sh := range sc.Shapes {
		if sh.Font.Size >= 12 { // not the letters on the cubes
			words = append(words, sh.Text)
		}
	}
	const want = "Hold your cube as in the first picture. " +
		"Each shows the cube before its move; two arrowheads mean a half turn. " +
		"Out 1 R2 2 M Back 3 M' 4 R2 Solved"
	if got := strings.Join(words, " "); got != want {
		t.Errorf("the sheet says %q, want %q", got, want)
	}
}

func TestLimitsAreNamed(t *testing.T) {
	long := timeline(stage("", "(R U)1500"))
	for _, c := range []struct {
		job    Job
		format Format
		want   string
	}{
		{Job{Width: 4001}, PNG, "100 to 4000"},
		{Job{At: math.NaN()}, PNG, "no frame"},
		{Job{Line: long}, GIF, "20 minutes"},
		{Job{Line: long, TurnTime: math.MaxInt64}, GIF, "20 minutes"},
		{Job{TurnTime: time.Millisecond}, GIF, "40ms"},
		{Job{Line: long, Sheet: true}, SVG, "500 moves"},
		{Job{Line: timeline(stage("", "(R U)200")), Sheet: true, Width: 4000}, PNG, "64 million"},
	} {
		if err := c.job.Check(c.format); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q in it", err, c.want)
		}
	}
}

func TestFileIsWholeOrUntouched(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old.gif")
	fresh := filepath.Join(dir, "new.GIF")
	if err := os.WriteFile(old, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	job := Job{Line: timeline(stage("", "R")), Width: 100}
	for _, path := range []string{old, fresh} {
		ctx, cancel := context.WithCancel(t.Context())
		job.Progress = func(float64) { cancel() }
		if err := job.WriteFile(ctx, path); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
	}
	if left := must(os.ReadDir(dir)); len(left) != 1 || string(must(os.ReadFile(old))) != "old" {
		t.Errorf("cancelling left %v", left)
	}
	if err := job.WriteFile(t.Context(), filepath.Join(dir, "none", "a.png")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("into a missing folder: %v", err)
	}
	if err := job.WriteFile(t.Context(), fresh); err != nil {
		t.Fatal(err)
	}
	want := must(os.Stat(old)).Mode()
	if got := must(os.Stat(fresh)).Mode(); got != want {
		t.Errorf("mode is %v, want %v", got, want)
	}
}

func TestLinkReadsBack(t *testing.T) {
	setup := algebra.MustParse("x R2 M'")
	want := []cube.Stage{
		stage("F2L #1 & 100% a+b_c-d=e?", "R U2' r"),
		stage("", "y"),
		stage("十字 <b> // */ it's", "D"),
		stage("two\nR lines #", "L"),
	}
	r := must(cube.Read(Link(timeline(want...), setup)))
	want[3].Name = "two R lines #"
	if r.Start != (cube.State{}).Apply(setup...) || !reflect.DeepEqual(r.Stages, want) {
		t.Errorf("read %v from %v, want %v", r.Stages, r.Start, want)
	}
	if r := must(cube.Read(Link(timeline(), nil))); len(r.Moves) > 0 {
		t.Errorf("an empty timeline reads as %v", r.Moves)
	}
}

func BenchmarkGIF(b *testing.B) {
	job := Job{Line: timeline(stage("", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"))}
	var out bytes.Buffer
	for b.Loop() {
		out.Reset()
		if err := job.Write(b.Context(), &out, GIF); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(out.Len())/1e6, "MB")
}
