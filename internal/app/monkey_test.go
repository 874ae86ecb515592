package app

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/solve"
)

// slowFacelets works out the cube after some of a timeline's moves, a letter and a move at a time.
// It uses none of the timeline's stored positions but the first.
func slowFacelets(line *player.Timeline, moves int) string {
	facelets := []byte(line.At(0).String())
	for _, m := range line.Moves[:moves] {
		before := string(facelets)
		for place := range cube.NumStickers {
			facelets[m.To(place)] = before[place]
		}
	}
	return string(facelets)
}

// drawnFacelets reads the cube off the colours in the net. It fails if they are dimmed, recoloured or not there.
func (u *user) drawnFacelets(line *player.Timeline) (facelets string, ok bool) {
	letters := map[scene.Colour]string{}
	for face, colour := range u.env.Palette(line.Colours) {
		letters[colour] = cube.Face(face).String()
	}
	var places []scene.Rect
	for place := range cube.NumStickers {
		r, shown := u.Scene.Find(scene.Target{Name: view.NetTarget, Index: int(place)})
		if !shown {
			return "", false
		}
		places = append(places, r)
	}
	drawn := make([]string, len(places))
	for i := range u.Scene.Shapes {
		shape := &u.Scene.Shapes[i]
		letter, coloured := letters[shape.Colour]
		if !coloured || shape.Text != "" || shape.Stroke > 0 {
			continue
		}
		box := shape.Bounds()
		for place, r := range places {
			if box.Centre().Sub(r.Centre()).Len() < 0.01 && box.W > r.W/2 {
				drawn[place] = letter
			}
		}
	}
	facelets = strings.Join(drawn, "")
	return facelets, len(facelets) == len(places)
}

// checkPicture compares the picture on Play with its moves, and reports whether it could.
func (u *user) checkPicture() bool {
	p := u.host.Shown.Player()
	if u.ids[u.inSight] != document.PlayScreen || p.Moving() || p.Frame().Move != (cube.Move{}) {
		return false
	}
	line, cursor := p.Timeline(), p.Cursor()
	u.Send() // the last input may have come after the net was drawn
	recoloured := line.Plan.Levels != nil
	// A drag along the moves, if it is still held, shifts the cursor after the net has been drawn.
	changed := u.host.Shown.Player() != p || p.Timeline() != line || p.Cursor() != cursor
	if changed || recoloured || p.Moving() {
		return false
	}
	drawn, ok := u.drawnFacelets(line)
	if want := slowFacelets(line, int(p.Cursor())); ok && drawn != want {
		u.Fatalf("the net shows %s, but %v moves of %v give %s", drawn, p.Cursor(), line.Moves, want)
	}
	return ok
}

// monkey feeds the app random input. With threads, jobs really run in the
// background and searches are the real ones, so that they are cancelled half way.
func monkey(t *testing.T, seed uint64, inputs int, threads bool) {
	before := goleak.IgnoreCurrent()
	u := openWindow(t, Launch{})
	u.Hasty = true
	var running sync.WaitGroup
	if threads {
		u.Jobs.Go = running.Go
		u.saver.runner.Go = running.Go
		u.Platform.Solve = solve.Solve
		u.Platform.WriteClipboard = func(string) error { return nil }
		texts := screentest.MonkeyTexts
		u.Platform.ReadClipboard = func() (string, error) { return texts[rand.IntN(len(texts))], nil }
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	checked := 0
	for i := range inputs {
		u.RandomInput(rng)
		if i%200 == 0 { // back to a plain cube on Play, whose picture can be checked
			u.open(&document.Play{Timeline: document.Timeline{Line: u.playTimeline()}, Goal: &document.Goal{}})
		}
		if u.checkPicture() {
			checked++
		}
	}
	if !threads && checked < inputs/100 {
		t.Errorf("seed %d: the picture was checked only %d times", seed, checked)
	}
	u.close()
	running.Wait()

	again := openWindow(t, Launch{}, on(u.Platform.Store))
	again.DoesNotSee("is damaged")
	again.isOn(u.ids[u.shown])
	// A small table goes on being built when its search is cancelled, so give that time to end.
	leak := goleak.Find(before)
	for tries := 0; leak != nil && tries < 200; tries++ {
		leak = goleak.Find(before)
	}
	if leak != nil {
		t.Error(leak)
	}
}

func TestRandomInputNeverPartsThePictureFromTheMoves(t *testing.T) {
	for seed := range uint64(3) {
		monkey(t, seed, 2500, seed == 0)
	}
}

// The moves made are noted here, apart from the app, and run well past the positions that a timeline stores.
func TestRandomTurnsAndUndoingAgreeWithAPlainList(t *testing.T) {
	const letters = "udrlfbmesxyz"
	u := openWindow(t, Launch{})
	rng := rand.New(rand.NewPCG(1, 0))
	var made []string
	for range 300 {
		if rng.IntN(5) == 0 && len(made) > 0 {
			u.Press("Ctrl+Z")
			made = made[:len(made)-1]
		} else {
			letter := string(letters[rng.IntN(len(letters))])
			u.Write(letter)
			made = append(made, strings.ToUpper(letter))
		}
		u.Wait(1)
		line := player.OfMoves(cube.State{}, read(t, strings.Join(made, "1 ")).Moves)
		if drawn, _ := u.drawnFacelets(line); drawn != slowFacelets(line, len(made)) {
			t.Fatalf("after %v the net shows %s", made, drawn)
		}
	}
}
