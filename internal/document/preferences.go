package document

import (
	"regexp"
	"slices"

	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

// Preferences are the user's choices, as opposed to their work.
type Preferences struct {
	// Language is such as "zh". If it is empty, or unknown to this release, the system's is used.
	Language string `json:"language,omitempty"`
	// FontAdvised says that the user has been told, once, that there is no font for that language.
	FontAdvised bool `json:"font_advised,omitempty"`

	Theme  string `json:"theme"`
	Scheme string `json:"scheme"`
	// Custom is the colours of CustomScheme, in place of white, red, green, yellow, orange and blue.
	Custom        [6]string `json:"custom_colours"`
	Keys          string    `json:"keys"`
	ReducedMotion bool      `json:"reduced_motion"`
	Pace          float64   `json:"seconds_a_turn"`
	Method        string    `json:"method"`        // a method's name, then "/qtm" if it counts quarter turns
	First         string    `json:"first_colour"`  // that the methods for people start from: one of Firsts
	Folder        string    `json:"export_folder"` // empty for the home folder
	Switches
}

// Switches say what the views of a cube show.
type Switches struct {
	// Hidden names views. A copy may be being saved, so it is replaced, never changed in place.
	Hidden  []string `json:"hidden_views"`
	Numbers bool     `json:"numbers"`
	// TrueColours keeps a slow turn from being shown by its cycles.
	TrueColours bool `json:"true_colours"`
	Trails      bool `json:"trails"`
}

// The values that the choices may have.
const (
	DarkTheme  = "dark"
	LightTheme = "light"

	WhiteTopScheme    = "white-top"
	YellowTopScheme   = "yellow-top"
	ColourBlindScheme = "colour-blind"
	CustomScheme      = "custom"

	LetterKeys  = "letters"
	CSTimerKeys = "cstimer"

	AnyFirst  = "any"
	HeldFirst = "held"
)

// Those values, choice by choice.
var (
	Themes  = []string{DarkTheme, LightTheme}
	Schemes = []string{WhiteTopScheme, YellowTopScheme, ColourBlindScheme, CustomScheme}
	Keys    = []string{LetterKeys, CSTimerKeys}
	Firsts  = []string{"white", "red", "green", "yellow", "orange", "blue", AnyFirst, HeldFirst}
)

// Defaults returns the preferences of a first run.
func Defaults() Preferences {
	return Preferences{
		Theme:    DarkTheme,
		Scheme:   WhiteTopScheme,
		Custom:   [6]string{"#f4f5f7", "#ee4747", "#2fc46b", "#ffd83a", "#ff9230", "#3c86f7"},
		Keys:     LetterKeys,
		First:    Firsts[0],
		Pace:     player.DefaultPace,
		Switches: Switches{Trails: true},
	}
}

// IsColour reports whether a colour is written as it is saved.
var IsColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`).MatchString

// Check says what is wrong with the preferences, if anything is.
func (p Preferences) Check() error {
	for _, choice := range []struct {
		value string
		known []string
	}{{p.Theme, Themes}, {p.Scheme, Schemes}, {p.Keys, Keys}, {p.First, Firsts}} {
		if !slices.Contains(choice.known, choice.value) {
			return text.Errorf("%q is not one of %q", choice.value, choice.known)
		}
	}
	for _, colour := range p.Custom {
		if !IsColour(colour) {
			return text.Errorf("%q is not a colour like #ff8800", colour)
		}
	}
	if p.Pace < player.Fastest || p.Pace > player.Slowest {
		return text.Errorf("%v is not from %v to %v", p.Pace, player.Fastest, player.Slowest)
	}
	return nil
}

// Progress is the set of challenges passed. Each is a lesson's identifier, a slash and a step's.
type Progress map[string]bool

// Check accepts any progress, since lessons come and go.
func (Progress) Check() error { return nil }

// A Window is where the user was.
type Window struct {
	Screen string `json:"screen"`
}

// Check accepts any screen; one that does not exist is passed over.
func (Window) Check() error { return nil }
