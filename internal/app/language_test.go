package app

import (
	"encoding/json"
	"slices"
	"testing"

	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/text"
)

const chinese text.Language = "zh"

func onChineseSystem(p *platform.Platform) {
	p.Locales = func() []string { return []string{"zh_CN"} }
}

func withNoFonts(p *platform.Platform) {
	p.Fonts = func(text.Language) scene.Lender { return func(rune, scene.Weight) scene.Typeface { return nil } }
}

// chooseLanguage picks a language in the settings, or with "" the system's.
func (u *user) chooseLanguage(l text.Language) {
	u.Press("Ctrl+P")
	u.ClickOn(dialog.LanguageID.At(slices.Index(text.Languages(), l) + 1))
	u.Press("Esc")
}

func TestTheWindowFollowsTheSystemUnlessTheSettingsOrTheFlagSayOtherwise(t *testing.T) {
	screentest.Speak(t, text.English)
	u := openWindow(t, Launch{}, onChineseSystem)
	u.Sees("我的魔方")
	u.chooseLanguage(text.English)
	u.Sees("My cube")
	u.close()
	store := on(u.Platform.Store)
	openWindow(t, Launch{Language: chinese}, store).Sees("我的魔方")
	u = openWindow(t, Launch{}, store, onChineseSystem)
	u.Sees("My cube")
	u.chooseLanguage("")
	u.Sees("我的魔方")
}

func TestAChangeOfLanguageKeepsAllWorkAndUndo(t *testing.T) {
	screentest.Speak(t, text.English)
	u := openWindow(t, Launch{})
	u.Write("ru")
	u.inLesson(2, 4)
	u.Write("uu")
	u.Wait(10)
	saved := func() string {
		contents := u.contents()
		contents.Preferences.Language = ""
		data, _ := json.Marshal(contents)
		return string(data)
	}
	before := saved()
	u.chooseLanguage(chinese)
	u.Sees("循环")
	if after := saved(); after != before || len(u.env.Progress) != 1 {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
	u.openTab(document.PlayScreen)
	u.Write("f")
	if sections := u.playTimeline().Sections; len(sections) != 1 {
		t.Errorf("turns by hand are in %v", sections)
	}
	u.Press("Ctrl+Z", "Ctrl+Z")
	u.shows("R")
}

func TestWithNoFontItStaysInEnglishAndSaysOnceWhatToInstall(t *testing.T) {
	screentest.Speak(t, text.English)
	u := openWindow(t, Launch{}, onChineseSystem, withNoFonts)
	u.Sees("My cube")
	u.Sees("fonts-noto-cjk")
	u.close()
	u = openWindow(t, Launch{}, on(u.Platform.Store), onChineseSystem, withNoFonts)
	u.DoesNotSee("fonts-noto-cjk")
	u.Press("Ctrl+P", "Esc")
	u.Clipboard = "R // 十字"
	u.Press("Ctrl+V")
	scene.Missing("十字")
	u.Send()
	u.Sees("fonts-noto-cjk")
	u.Press("Ctrl+P")
	scene.Missing(chinese.Name())
	u.Send()
	u.Sees("Chinese needs a font")
}

func TestACompositionIsShownAtTheCaretAndIsNoPartOfTheText(t *testing.T) {
	u := openWindow(t, Launch{})
	if !u.Caret().Empty() {
		t.Error("there is a caret with no field")
	}
	u.Write("/R ")
	u.Input.Composition = "bai"
	u.Send()
	shown := slices.IndexFunc(u.Scene.Shapes, func(s scene.Shape) bool { return s.Text == "bai" })
	if shown < 0 || u.Scene.Shapes[shown].Bounds().X != u.Caret().X || u.host.Entry().Text != "R " {
		t.Errorf("the caret is at %v, and the screen says %s", u.Caret(), u.Texts())
	}
}
