package play

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
)

func TestMain(m *testing.M) { screentest.Main(m) }

// A user has the screen by itself.
type user struct {
	*screentest.Alone
	player *player.Player
}

func userOf(a *screentest.Alone) *user { return &user{a, a.Screen.Player()} }

func open(t *testing.T) *user {
	const seed = 3
	return userOf(screentest.Open(t, Tab, seed))
}

func (u *user) restart() *user { return userOf(u.Restart()) }

func move(written string) cube.Move { return algebra.MustParse(written)[0] }

func position(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func turnButton(written string) scene.Target { return panel.TurnButton(move(written)).Target() }

func inNet(f cube.Face, n int) scene.Target { return screentest.Sticker(view.NetTarget, f, n) }

// choose picks a method from the menu, by its key in the preferences.
func (u *user) choose(method string) {
	u.Helper()
	item := slices.IndexFunc(panel.MethodChoices, func(c panel.MethodChoice) bool { return c.Key == method })
	u.Click(panel.MethodID)
	u.ClickOn(panel.MethodItemID.At(item))
}

// solveAndPause leaves a method's solution of a scramble paused at its start.
func (u *user) solveAndPause(method string) {
	u.Helper()
	u.choose(method)
	u.Click(ScrambleID)
	u.Click(SolveID)
	u.Write(" ")
	u.Wait(5) // for the picture to catch up with the scramble
}

// lists checks the moves on the timeline.
func (u *user) lists(moves string) {
	u.Helper()
	if got := u.player.Timeline().Moves.String(); got != moves {
		u.Fatalf("the timeline has %q, want %q", got, moves)
	}
}

// colourOf returns the colour in which a resting sticker of the net is drawn.
func (u *user) colourOf(place cube.Sticker) (colour scene.Colour) {
	u.Helper()
	cell := u.Find(scene.Target{Name: view.NetTarget, Index: int(place)})
	for i := range u.Scene.Shapes {
		shape := &u.Scene.Shapes[i]
		box := shape.Bounds()
		filled := shape.Text == "" && shape.Stroke == 0 && shape.Colour.A > 0
		if filled && box.Centre().Sub(cell.Centre()).Len() < 0.01 && box.W > cell.W/2 {
			colour = shape.Colour
		}
	}
	return colour
}

// coloursInNet counts the different colours of the net's stickers.
func (u *user) coloursInNet() int {
	colours := map[scene.Colour]bool{}
	for place := range cube.NumStickers {
		colours[u.colourOf(place)] = true
	}
	return len(colours)
}

func TestRandomInput(t *testing.T) { open(t).Monkey(1, 600) }
