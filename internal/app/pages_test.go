package app

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringcube/internal/app/binder"
	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/platform"
	"ringcube/internal/study/lesson"
)

const sampleDocument = "../document/testdata/version1.ringcube"

// withFilesIn gives the window real files, and a home folder.
func withFilesIn(home string) func(*platform.Platform) {
	return func(p *platform.Platform) {
		desktop := platform.Desktop()
		p.Home = home
		p.WriteFile = desktop.WriteFile
		p.Exists = desktop.Exists
		p.ReadPages = desktop.ReadPages
	}
}

func (u *user) saveAs(name string) {
	u.Click(binder.PathID)
	u.Press("Ctrl+A")
	u.Write(name)
	u.Click(binder.SaveID)
}

func TestEveryScreenCanBeAPageAndTheFileOpensElsewhere(t *testing.T) {
	home := t.TempDir()
	u := openWindow(t, Launch{Play: read(t, "R U")}, withFilesIn(home))
	u.Wait(10)
	for _, kind := range document.Kinds {
		u.openTab(kind.Screen())
		u.Press("Ctrl+B")
	}
	if len(document.Kinds) != len(tabs) {
		t.Errorf("%d of the %d screens can be pages", len(document.Kinds), len(tabs))
	}
	u.Press("Ctrl+O")
	u.AtEverySize()
	u.saveAs("class")
	u.Sees("Saved as")

	other := openWindow(t, Launch{}, withFilesIn(home))
	other.Write("f")
	other.Press("Ctrl+O")
	other.saveAs("class") // there is nothing to save, so this only names it
	other.Click(binder.OpenID)
	other.Sees("Page 1 of 10")
	other.Write("d")
	other.WritesEnglish = true // a page keeps the title that it was given
	for range tabs {
		other.Wait(5)
		other.AtEverySize()
		other.Press("PgDn")
	}
	other.Sees("Page 10 of 10")
	for range tabs {
		other.Press("PgUp")
	}
	if got := other.host.Shown.Player().Timeline().Moves.String(); got != "R U" {
		t.Errorf("the first page has come back as %q", got)
	}
	other.Click(binder.CloseID)
	other.shows("F")
}

func TestPagesAreNeverLost(t *testing.T) {
	home := t.TempDir()
	taken := filepath.Join(home, "taken.ringcube")
	sample, err := os.ReadFile(sampleDocument)
	if err := errors.Join(err, os.WriteFile(taken, sample, 0o600)); err != nil {
		t.Fatal(err)
	}
	u := openWindow(t, Launch{}, withFilesIn(home))
	u.Press("Ctrl+B", "Ctrl+B", "Ctrl+O")
	u.Click(binder.RemoveID)
	u.ClickOn(binder.RemoveID.At(1))
	u.saveAs("taken")
	u.Sees("exists already")
	if now, _ := os.ReadFile(taken); !bytes.Equal(now, sample) {
		t.Error("one press has replaced another file")
	}
	u = u.restart()
	u.Press("PgDn")
	u.Sees("Page 1 of 2")
	u.dropFile(string(sample[:len(sample)/2]))
	u.Sees("damaged or cut short")
	u.Sees("Page 1 of 2")
	u.dropFile(string(sample))
	u.Sees("What was here before is kept as")
	u.Sees("Page 1 of 9")
}

func TestTheSystemsDialogNamesTheFile(t *testing.T) {
	chosen, _ := filepath.Abs(sampleDocument)
	u := openWindow(t, Launch{}, withFilesIn(t.TempDir()), func(p *platform.Platform) {
		p.ChooseFile = func(platform.Choice) (string, error) { return chosen, nil }
	})
	u.Press("Ctrl+O")
	u.Click(binder.BrowseID)
	u.Sees("Page 1 of 9")
}

func TestExportTakesTheFigureOfAnyScreen(t *testing.T) {
	var written bytes.Buffer
	u := openWindow(t, Launch{}, func(p *platform.Platform) {
		p.WriteFile = func(_ context.Context, _ string, write func(io.Writer) error) error {
			written.Reset()
			return write(&written)
		}
	})
	u.Enter("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB") // an impossible cube, which goes to My cube
	for id, words := range map[string]string{
		document.PlayScreen: "NINE RINGS", document.MyCubeScreen: "NET", document.LoopsScreen: "105",
		document.CompareScreen: "Follow the sticker", document.GraphScreen: "U2 D2", document.CountScreen: "3,674,160",
		document.FunnelScreen: "663,552", document.FindScreen: "NET", document.LearnScreen: ">4<",
	} {
		u.Press("Esc", "Esc")
		u.openTab(id)
		u.Wait(5)
		u.Press("Ctrl+E")
		u.ClickOn(dialog.SaveID.At(1))
		svg := written.String()
		if !strings.Contains(svg, words) || strings.Contains(svg, "Export and copy") ||
			strings.Contains(svg, ">Start<") {
			t.Errorf("the figure of %s lacks %q, or has controls", id, words)
		}
		if err := xml.Unmarshal(written.Bytes(), new(any)); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func TestAHandoutHasAFigureAStepAndKeepsTextAsText(t *testing.T) {
	own, err := lesson.Parse("# <b>Mine</b>\n## <script>\nloops: (1 2)(3 4 5)\nshow: figure\nA & B\n" +
		"task: Order?\nnumber: 6\nhint: No.\nthen: Since <i>.\n## Next\nversus: <u>\nplay: R // </svg>")
	if err != nil {
		t.Fatal(err)
	}
	u := openWindow(t, Launch{})
	for _, l := range []*lesson.Lesson{own, lesson.Builtin()[6], lesson.Builtin()[11]} {
		h, err := u.printer().Lesson(t.Context(), l)
		var page strings.Builder
		if err != nil || h.Write(&page, func([]rune) {}) != nil {
			t.Fatal(err)
		}
		html := page.String()
		if figures := strings.Count(html, "</svg>"); figures != len(l.Steps) || !strings.Contains(html, "Answers") {
			t.Errorf("%s has %d figures", l.Title, figures)
		}
		for _, unwanted := range []string{"<script", "<b>", "<i>", "<u>", "src=", "href=", "which is the order"} {
			if strings.Contains(html, unwanted) {
				t.Errorf("%s has %s", l.Title, unwanted)
			}
		}
	}
}

func TestTheClassroomKeepsTheMovesAndTheWheels(t *testing.T) {
	u := openWindow(t, Launch{Play: read(t, "R U F2")})
	u.Press("Ctrl+B", "Esc", "F11", "PgDn")
	u.Sees("R U F2")
	u.Sees("five 4-cycles")
	u.Sees("Page 1 of 1")
	u.AtEverySize()
}

func TestSavingAsksAgainIfTheFileHasChangedMeanwhile(t *testing.T) {
	home := t.TempDir()
	u := openWindow(t, Launch{}, withFilesIn(home))
	u.Press("Ctrl+B", "Ctrl+O")
	u.saveAs("class")
	u.Press("Esc", "Ctrl+B", "Ctrl+S")
	u.Sees("Saved as")
	if err := os.WriteFile(filepath.Join(home, "class.ringcube"), []byte("by another hand"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Press("Ctrl+S")
	u.Sees("exists already")
	u.Press("Ctrl+S")
	u.Sees("Saved as")
}

func TestAPageHoldsJustWhatItShows(t *testing.T) {
	u := openWindow(t, Launch{})
	for _, source := range []string{"# Test\n## Answers\nSecret.", "# Class\n## Today\nWords."} {
		own, _ := lesson.Parse(source)
		u.launch(Launch{Lesson: own})
		u.Send()
	}
	u.Press("Ctrl+B")
	u.openTab(document.PlayScreen)
	u.Write("r")
	u.openTab(document.FunnelScreen)
	u.Press("Ctrl+B")
	file, err := u.binder.Pages().Format()
	if err != nil || bytes.Contains(file, []byte("Secret")) || !bytes.Contains(file, []byte("UUFUUFUUF")) {
		t.Errorf("%v: %s", err, file)
	}
}
