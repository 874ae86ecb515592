package app

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/player"
	"ringcube/internal/scene"
	"ringcube/internal/settings"
	"ringcube/internal/view"
	"ringcube/internal/widget"
)

// choose puts the user's choices into effect.
func (a *App) choose(c settings.Choices) {
	before, theme := a.homeColours(), view.Dark
	if a.choices = c; c.Theme == "light" {
		theme = view.Light
	}
	a.names = colourNames
	switch c.Scheme {
	case "colour-blind":
		theme.Stickers, theme.Shapes = view.Distinct, true
	case "custom":
		for i, text := range c.Custom {
			hex, _ := strconv.ParseUint(text[1:], 16, 32) // settings.Colour has matched it
			theme.Stickers[i] = scene.RGB(uint32(hex))
			a.names[i] = nameOf(theme.Stickers[i])
		}
	}
	a.ui.Theme, a.strip.words = &theme, narration{}
	clear(a.turns)
	// A cube in the usual colours takes the new ones; a real cube keeps its own.
	if p := a.playPlayer(); p != nil && p.Timeline().Colours == before && before != a.homeColours() {
		line := *p.Timeline()
		line.Colours = a.homeColours()
		p.Revise(&line)
	}
}

// homeColours returns the colours of a solved cube in the user's scheme.
func (a *App) homeColours() [6]cube.Face {
	if a.choices.Scheme == "yellow-top" {
		return [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}
	}
	return player.StandardColours
}

// palette returns the colour of the stickers that are at home on each face.
func (a *App) palette(colours [6]cube.Face) (p view.Palette) {
	for face, standard := range colours {
		p[face] = a.ui.Theme.Stickers[standard]
	}
	return p
}

type namedColour struct {
	name string
	hex  uint32
}

var swatches = []namedColour{
	{"white", 0xf4f5f7}, {"red", 0xee4747}, {"green", 0x2fc46b}, {"yellow", 0xffd83a}, {"orange", 0xff9230}, {"blue", 0x3c86f7},
	{"black", 0x202020}, {"grey", 0x8a8f9c}, {"purple", 0xa050e0}, {"pink", 0xff8fc8}, {"cyan", 0x45dbe6}, {"brown", 0x96602e},
}

// nameOf returns the nearest common name for a colour.
func nameOf(c scene.Colour) string {
	distance := func(n namedColour) int {
		d := scene.RGB(n.hex)
		r, g, b := int(c.R)-int(d.R), int(c.G)-int(d.G), int(c.B)-int(d.B)
		return r*r + g*g + b*b
	}
	return slices.MinFunc(swatches, func(a, b namedColour) int { return distance(a) - distance(b) }).name
}

// dialog draws a card over the screen, and returns the room inside it.
func (a *App) dialog(title string, w, h float64) scene.Rect {
	u := &a.ui
	if u.Backdrop(0.55) {
		a.popup = nil
	}
	card := scene.Around(u.Bounds.Centre(), w, h)
	u.Card(card)
	u.Box(card.Inset(1, 1), 9, u.Theme.Panel)
	r := card.Inset(28, 22)
	top := r.CutTop(30, 12)
	if u.Button(top.CutRight(30, 0), widget.Control{Target: widget.Named("close"), Icon: widget.Cross, Tip: "Close (Esc)"}) {
		a.popup = nil
	}
	u.Caption(title, top, scene.Left, widget.Title, u.Theme.Text)
	return r
}

// option draws a labelled row of buttons, and returns the one chosen.
func (a *App) option(r *scene.Rect, label string, chosen int, names ...string) int {
	u, row := &a.ui, r.CutTop(32, 12)
	u.Caption(label, row.CutLeft(96, 0), scene.Left, widget.Body, u.Theme.Soft)
	for i, name := range names {
		button := widget.Control{Target: scene.Target{Name: label, Index: i}, Label: name, Style: widget.Switch(i == chosen)}
		if u.Button(row.CutLeft(button.Width(), 6), button) {
			return i
		}
	}
	return chosen
}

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
	for i := range a.customFields {
		cell, field := row.Cell(i, 6, 0, 1, 6), &a.customFields[i]
		swatch := cell.CutTop(34, 6)
		u.Box(swatch, 8, a.palette(a.homeColours())[i])
		u.Box(swatch, 8, u.Theme.Ring).Outline(1)
		u.Caption(cube.Face(i).String(), swatch, scene.Centre, widget.Strong, view.Ink(a.palette(a.homeColours())[i]))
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
		if field.Faulty, field.Fault = !settings.Colour.MatchString(text), -1; !field.Faulty {
			c.Custom[i] = text
		}
	}
	if c.Scheme == "custom" {
		u.Caption("Type a colour such as #ff8800, or a name such as black, pink or purple.", r.CutTop(18, 0), scene.Left, widget.Small, u.Theme.Soft)
	}
	if !reflect.DeepEqual(c, a.choices) {
		a.choose(c)
	}
}

// extrasMenu is the menu at the right of the top bar.
func (a *App) extrasMenu(under scene.Rect) {
	picked, done := a.ui.Menu(under, "extra", []widget.Item{
		{Label: "Export and copy", Detail: "Pictures, an animation, a sheet to print, a link", Aside: "Ctrl+E"},
		{Label: "Classroom", Detail: "Full screen, with large type and only the views", Aside: "F11"},
		{Label: "Settings", Detail: "Theme, colours, keys, motion", Aside: "Ctrl+P"},
	}, -1)
	if done {
		a.popup = nil
	}
	if picked >= 0 {
		a.extra(picked)
	}
}

func (a *App) extra(which int) {
	switch a.ui.Focus = (scene.Target{}); which {
	case 0:
		a.popup = (*App).exportDialog
	case 1:
		a.classroom = !a.classroom
	default:
		a.popup = (*App).settingsDialog
	}
}
