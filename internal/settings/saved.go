package settings

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// Saved is all that lasts from one run to the next.
type Saved struct {
	Version int      `json:"version"`
	Choices Choices  `json:"choices"`
	Play    Timeline `json:"play"`
	MyCube  MyCube   `json:"my_cube"`
	Lessons Progress `json:"lessons"`
}

// Choices are the user's preferences.
type Choices struct {
	Theme         string    `json:"theme"`
	Scheme        string    `json:"scheme"`
	Custom        [6]string `json:"custom_colours"` // of the scheme "custom", in place of white, red, green, yellow, orange, blue
	Keys          string    `json:"keys"`
	ReducedMotion bool      `json:"reduced_motion"`
	Pace          float64   `json:"seconds_a_turn"`
	Method        string    `json:"method"` // a method's name, then "/qtm" if it counts quarter turns
	Hidden        []string  `json:"hidden_views"`
	Numbers       bool      `json:"numbers"`
	Cycles        bool      `json:"cycles"`
	Trails        bool      `json:"trails"`
	Folder        string    `json:"export_folder"` // empty for the home folder
}

// The values that the choices may have; the first of each is the default.
var (
	Themes  = []string{"dark", "light"}
	Schemes = []string{"white-top", "yellow-top", "colour-blind", "custom"}
	Keys    = []string{"letters", "cstimer"}
)

// MyCube is a real cube being copied in or solved.
type MyCube struct {
	Stickers string    `json:"stickers"` // 54 of w r g y o b, or a dot for a blank
	Cursor   int       `json:"cursor"`
	Guide    *Timeline `json:"guide,omitempty"`
}

// Progress is how far the user has got in the lessons, which are known by their titles.
type Progress struct {
	Lesson string   `json:"lesson"`
	Step   int      `json:"step"`
	Passed []string `json:"passed"` // each a lesson's title, a slash and a step's title
}

// Defaults returns the settings of a first run.
func Defaults() Saved {
	return Saved{Version: Version, Choices: Choices{
		Theme: Themes[0], Scheme: Schemes[0], Keys: Keys[0], Pace: 1, Trails: true,
		Custom: [6]string{"#f4f5f7", "#ee4747", "#2fc46b", "#ffd83a", "#ff9230", "#3c86f7"},
	}}
}

// Colour matches a colour as it is saved.
var Colour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

var stickers = regexp.MustCompile(`^([.wrgyob]{54})?$`)

func (s *Saved) check() error {
	oneOf := func(what, value string, known []string) error {
		if !slices.Contains(known, value) {
			return fmt.Errorf("the %s is %q, not one of %q", what, value, known)
		}
		return nil
	}
	switch c := &s.Choices; {
	case slices.ContainsFunc(c.Custom[:], func(colour string) bool { return !Colour.MatchString(colour) }):
		return errors.New("a custom colour is not like #ff8800")
	case c.Pace < 0.05 || c.Pace > 10:
		return errors.New("seconds_a_turn is not from 0.05 to 10")
	case !stickers.MatchString(s.MyCube.Stickers) || s.MyCube.Cursor < 0 || s.MyCube.Cursor > 53:
		return errors.New("my_cube is not 54 stickers and a cursor among them")
	}
	_, playErr := s.Play.Unpack()
	_, guideErr := cmp.Or(s.MyCube.Guide, &Timeline{}).Unpack()
	return cmp.Or(oneOf("theme", s.Choices.Theme, Themes), oneOf("scheme", s.Choices.Scheme, Schemes), oneOf("keys", s.Choices.Keys, Keys), playErr, guideErr)
}
