package app

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/settings"
)

func (a *App) settingsDialog() {
	u, c, r := &a.ui, a.choices, a.dialog("Settings", 720, 400)
	pick := func(label string, value *string, values []string, names ...string) {
		*value = values[a.option(&r, label, slices.Index(values, *value), names...)]
	}
	pick("Theme", &c.Theme, settings.Themes, "Dark", "Light")
	reduced := 0
	if c.ReducedMotion {
		reduced = 1
	}
	c.ReducedMotion = a.option(&r, "Motion", reduced, "Full", "Reduced") == 1
	pick("Keys", &c.Keys, settings.Keys, "Face letters", "csTimer")
	pick("Colours", &c.Scheme, settings.Schemes, "White on top", "Yellow on top", "Colour-blind", "Custom")
	r.CutLeft(96, 0)
	row := r.CutTop(74, 12)
	note, ink := "Type a colour such as #ff8800, or a name such as black, pink or purple.", u.Theme.Soft
	for i := range a.customFields {
		cell, field := row.Cell(i, 6, 0, 1, 6), &a.customFields[i]
		swatch := cell.CutTop(34, 6)
		u.Box(swatch, 8, a.palette(a.homeColours())[i])
		u.Box(swatch, 8, u.Theme.Ring).Outline(1)
		u.Caption(cube.Face(i).String(), swatch, scene.Centre, widget.Strong, style.Ink(a.palette(a.homeColours())[i]))
		if a.choices.Scheme != "custom" {
			continue
		}
		if field.Name == "" {
			field.Name, field.Text, field.Plain = "colour of "+cube.Face(i).String(), c.Custom[i], true
		}
		u.Field(cell, field, a.copyText)
		text := "#" + strings.TrimPrefix(strings.ToLower(strings.TrimSpace(field.Text)), "#")
		if n := slices.IndexFunc(swatches, func(s namedColour) bool { return s.name == text[1:] }); n >= 0 {
			text = fmt.Sprintf("#%06x", swatches[n].hex)
		}
		field.Faulty, field.Fault = true, -1
		switch twin := slices.Index(c.Custom[:], text); {
		case !settings.Colour.MatchString(text):
			note, ink = fmt.Sprintf("%q is not a colour. Type one such as #ff8800, or a name such as pink.", field.Text), u.Theme.Bad
		case twin >= 0 && twin != i:
			note, ink = cube.Face(twin).String()+" has that colour already.", u.Theme.Bad
		default:
			c.Custom[i], field.Faulty = text, false
		}
	}
	if c.Scheme == "custom" {
		u.Caption(note, r.CutTop(18, 0), scene.Left, widget.Small, ink)
	}
	if !reflect.DeepEqual(c, a.choices) {
		a.choose(c)
	}
}
