package screentest

import (
	"regexp"
	"slices"
	"strings"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Texts returns all the text on the screen, with a space after each piece.
func (u *User) Texts() string {
	var all strings.Builder
	for _, shape := range u.Scene.Shapes {
		if shape.Text != "" {
			all.WriteString(shape.Text + " ")
		}
	}
	return all.String()
}

// Sees checks that some words are on the screen.
func (u *User) Sees(words string) {
	u.Helper()
	if !strings.Contains(u.Texts(), words) {
		u.Fatalf("%q is not on the screen, which says: %s", words, u.Texts())
	}
}

// DoesNotSee checks that some words are not on the screen.
func (u *User) DoesNotSee(words string) {
	u.Helper()
	if strings.Contains(u.Texts(), words) {
		u.Fatalf("%q is on the screen, which says: %s", words, u.Texts())
	}
}

// LooksRight checks that all text has its glyphs, is whole, is on the page and lies on no other text.
func (u *User) LooksRight() {
	u.Helper()
	var seen []scene.Shape
	for _, shape := range u.Scene.Shapes {
		if widget.CardID.Has(shape.Target) { // it hides what is behind it
			seen = nil
		}
		if shape.Text == "" || shape.Bounds().Intersect(shape.Clip).Empty() {
			continue
		}
		u.checkWhole(shape)
		for _, other := range seen {
			if overlap(shape, other) {
				u.Errorf("%q lies on %q at %v×%v", shape.Text, other.Text, u.Input.Width, u.Input.Height)
			}
		}
		seen = append(seen, shape)
	}
}

func (u *User) checkWhole(shape scene.Shape) {
	u.Helper()
	if missing := scene.Missing(shape.Text); missing != nil {
		u.Errorf("no glyph for %q in %q", missing, shape.Text)
	}
	box, page := shape.Bounds(), u.Scene.Bounds
	offPage := shape.Clip == page && box.Intersect(page).W < box.W-0.5
	if offPage || strings.HasSuffix(shape.Text, "…") {
		u.Errorf("%q is cut off at %v×%v", shape.Text, u.Input.Width, u.Input.Height)
	}
}

// overlap passes over labels that ride on stickers, which may cross in a turn.
func overlap(a, b scene.Shape) bool {
	shownA := a.Bounds().Intersect(a.Clip)
	shownB := b.Bounds().Inset(0.5, 0).Intersect(b.Clip)
	return !a.Glides && !b.Glides && !shownA.Intersect(shownB).Empty()
}

// sizes run from the smallest window to 4K, and end with the usual one.
var sizes = []struct{ width, height, density float64 }{
	{960, 600, 1}, {960, 1100, 1}, {1366, 700, 1}, {2560, 720, 1}, {1920, 1200, 2}, {3840, 2160, 1}, {1440, 900, 1},
}

// english is three words together, which no name or notation is.
var english = regexp.MustCompile(`[a-z]{2,},? [a-z]{2,},? [a-z]{2,}`)

// AtEverySize checks that the screen LooksRight at each of them, in every language, and that
// a change of language leaves no English behind.
func (u *User) AtEverySize() {
	u.Helper()
	scene.Borrow(LendSquares, func() {})
	defer u.Send()
	defer text.Use(text.Current())
	inEnglish := english.FindAllString(u.Texts(), -1)
	for _, l := range slices.Backward(text.Languages()) {
		text.Use(l)
		u.Send()
		u.atEverySize()
		if l == text.English || u.WritesEnglish {
			continue
		}
		for _, words := range inEnglish {
			u.DoesNotSee(words)
		}
	}
}

func (u *User) atEverySize() {
	u.Helper()
	u.OnAPhone()
	for _, size := range sizes {
		u.Input.Width = size.width
		u.Input.Height = size.height
		u.Input.Density = size.density
		u.Send()
		u.LooksRight()
	}
}
