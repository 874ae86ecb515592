package dialog

import (
	"fmt"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the settings. Each is a series, in the order of its values.
const (
	LanguageID widget.ID = "settings.language" // the system's, and then text.Languages
	ThemeID    widget.ID = "settings.theme"
	MotionID   widget.ID = "settings.motion"
	KeysID     widget.ID = "settings.keys"
	SchemeID   widget.ID = "settings.scheme"
)

// ColourID returns the identity of the field for a face's custom colour.
func ColourID(f cube.Face) widget.ID { return "settings.colour." + widget.ID(f.String()) }

// Settings is the dialog of preferences.
type Settings struct {
	env    *screen.Env
	voice  *panel.Voice
	custom [6]widget.Field
}

// NewSettings returns the dialog.
func NewSettings(env *screen.Env, voice *panel.Voice) *Settings {
	return &Settings{env: env, voice: voice}
}

// Draw draws the dialog, and puts each change into effect at once.
func (s *Settings) Draw() {
	prefs := &s.env.Prefs
	before := *prefs
	height := 7*formRow + widget.TextRow + widget.Small.Height(fontAdvice(), formWidth-labelWidth())
	widget.Form(s.env.UI, text.Say("Settings"), formWidth, height, s.drawForm)
	if prefs.Theme != before.Theme || prefs.Scheme != before.Scheme || prefs.Custom != before.Custom {
		s.env.Recolour()
	}
}

func (s *Settings) drawForm(r *scene.Rect) {
	u, prefs := s.env.UI, &s.env.Prefs
	labelled(u, r, "Language", s.drawLanguages)
	pick := func(label text.Phrase, id widget.ID, value *string, values []string, names ...text.Phrase) {
		*value = values[choose(u, r, label, id, slices.Index(values, *value), names...)]
	}
	pick("Theme", ThemeID, &prefs.Theme, document.Themes, "Dark", "Light")
	motions := []bool{false, true}
	motion := choose(u, r, "Motion", MotionID, slices.Index(motions, prefs.ReducedMotion), "Full", "Reduced")
	prefs.ReducedMotion = motions[motion]
	pick("Keys", KeysID, &prefs.Keys, document.Keys, "Face letters", "csTimer")
	pick("Colours", SchemeID, &prefs.Scheme, document.Schemes,
		"White on top", "Yellow on top", "Colour-blind", "Custom")
	labelled(u, r, "", s.drawColours)
}

func hasFont(l text.Language) bool {
	return !strings.ContainsFunc(l.Name(), func(r rune) bool { return !widget.Strong.Has(r) })
}

// fontAdvice says what to install for any language that has no font.
func fontAdvice() string {
	var advice []text.Message
	for _, l := range text.Languages() {
		if !hasFont(l) {
			advice = append(advice, l.NeedsFont())
		}
	}
	return text.Sentences(advice...).String()
}

// drawLanguages names each in itself, so that it can be found from any other.
func (s *Settings) drawLanguages(r *scene.Rect) {
	u := s.env.UI
	var actions []widget.Action
	for i, l := range slices.Insert(text.Languages(), 0, "") {
		button := widget.Labelled(LanguageID, "As the system", "").At(i)
		if l != "" {
			button.Label = l.Name()
		}
		if l != "" && !hasFont(l) {
			button.Label = l.EnglishName()
			button.Disabled = true
		}
		button = button.As(widget.Switch(s.env.Prefs.Language == string(l)))
		actions = append(actions, widget.Action{Control: button, Do: func() { s.voice.Choose(l) }})
	}
	widget.RowOfActions(u, r, actions...)
	if advice := fontAdvice(); advice != "" {
		u.TextTop(r, advice, scene.Left, widget.Small, u.Theme.Soft)
	}
}

func (s *Settings) drawColours(r *scene.Rect) {
	u := s.env.UI
	custom := s.env.Prefs.Scheme == document.CustomScheme
	rows := 1
	if u.Compact && custom {
		rows = 2
	}
	columns := len(s.custom) / rows
	grid := r.CutTop(float64(rows)*(widget.ButtonRow+u.ButtonRow+2*widget.Tight)-widget.Tight, widget.Gap)
	note := text.Say("Type a colour such as #ff8800, or a name such as black, pink or purple.")
	ink := u.Theme.Soft
	for i, colour := range s.env.Palette(s.env.Scheme.Home) {
		f := cube.Face(i)
		cell := grid.Cell(i%columns, columns, i/columns, rows, widget.Tight)
		swatch := cell.CutTop(widget.ButtonRow, widget.Tight)
		u.Box(swatch, widget.ControlRadius, colour)
		u.Box(swatch, widget.ControlRadius, u.Theme.Ring).Outline(1)
		u.Caption(f.String(), swatch, scene.Centre, widget.Strong, style.Ink(colour))
		if !custom {
			continue
		}
		if fault := s.drawColourField(cell, f); fault != "" {
			note, ink = fault, u.Theme.Bad
		}
	}
	if custom {
		u.TextTop(r, note, scene.Left, widget.Small, ink)
	}
}

// drawColourField takes the colour typed for a face, or says what is wrong with it.
func (s *Settings) drawColourField(r scene.Rect, f cube.Face) (fault string) {
	field := &s.custom[f]
	colours := &s.env.Prefs.Custom
	if field.ID == "" {
		*field = widget.Field{ID: ColourID(f), Plain: true, Marking: widget.Marking{Fault: -1}}
		field.Text = colours[f]
	}
	s.env.UI.Field(r, field)
	colour := readColour(field.Text)
	switch twin := slices.Index(colours[:], colour); {
	case !document.IsColour(colour):
		fault = text.Say("%q is not a colour. Type one such as #ff8800, or a name such as pink.", field.Text)
	case twin >= 0 && cube.Face(twin) != f:
		fault = text.Say("%v has that colour already.", cube.Face(twin))
	default:
		colours[f] = colour
	}
	field.Faulty = fault != ""
	return fault
}

// readColour writes a colour's name, or its digits, as it is saved.
func readColour(typed string) string {
	word := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "#")
	for _, swatch := range panel.Swatches {
		if text.NamesColour(swatch.Name, word) {
			return fmt.Sprintf("#%06x", swatch.Hex)
		}
	}
	return "#" + word
}
