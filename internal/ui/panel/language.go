package panel

import (
	"context"
	"slices"

	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// Voice chooses the window's language, and tells the user of any font that is missing.
// Only a window has one: the language is that of the whole process.
type Voice struct {
	kit     *Kit
	check   job.Job
	advised bool // of boxes, in this run
}

// NewVoice returns a voice that speaks the language given, or with "" the one in the preferences.
func NewVoice(k *Kit, asked text.Language) *Voice {
	v := &Voice{kit: k}
	if asked != "" {
		v.speak(asked, true)
	} else {
		v.speak(v.preferred(), !k.Prefs.FontAdvised)
	}
	return v
}

func (v *Voice) preferred() text.Language {
	l, _ := text.Match(slices.Insert(v.kit.Platform.Locales(), 0, v.kit.Prefs.Language)...)
	return l
}

// Choose makes a language, or with "" the system's, the preference, and changes to it at once.
func (v *Voice) Choose(l text.Language) {
	v.kit.Prefs.Language = string(l)
	v.speak(v.preferred(), false) // the settings give the advice themselves
}

// speak does not wait for the language's font, which is nearly always there. If it is not, English comes back.
func (v *Voice) speak(l text.Language, advise bool) {
	k := v.kit
	v.check.Cancel()
	text.Use(l)
	scene.Borrow(k.Platform.Fonts(l), k.Jobs.Wake)
	if l == text.English {
		return
	}
	k.Jobs.Start(&v.check, func(context.Context, func(func())) func() {
		if scene.Missing(l.Name()) == nil {
			return func() {}
		}
		return func() {
			v.speak(text.English, false)
			if advise {
				k.Notices.Tell(l.NeedsFont().String())
				k.Prefs.FontAdvised = true
			}
		}
	})
}

// AdviseOfBoxes says, once, what to install if some text in the last picture had no font.
func (v *Voice) AdviseOfBoxes() {
	u := v.kit.UI
	if v.advised || !scene.AnyMissing() || v.check.Active() || u.Popup != nil {
		return
	}
	if boxes := u.Boxes(); boxes != nil {
		v.advised = true
		v.kit.Notices.Tell(text.NoFontHas(boxes).String())
	}
}
