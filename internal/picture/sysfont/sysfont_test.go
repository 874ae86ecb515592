package sysfont

import (
	"io/fs"
	"os"
	"slices"
	"testing"

	"ringcube/assets"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// needNoto skips a test on a computer without fonts-noto-cjk, which CI installs.
func needNoto(t *testing.T) {
	t.Setenv("RINGCUBE_CACHE", t.TempDir())
	if _, found := installed().fonts.FindSystemFont("Noto Sans CJK SC"); !found && os.Getenv("CI") == "" {
		t.Skip("Noto Sans CJK is not installed")
	}
}

func TestEveryCharacterOfTheProgramAndTraditionalOnesAreDrawn(t *testing.T) {
	needNoto(t)
	all := "轉動魔術方塊的邊與角"
	for folder, files := range map[string]fs.FS{"lessons": assets.FS, "catalogue": os.DirFS("../../text")} {
		err := fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, err error) error {
			data, _ := fs.ReadFile(files, name) // a folder gives nothing
			all += string(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, l := range text.Languages() {
		scene.Borrow(Lender(l), func() {})
		if missing := scene.Missing(all); missing != nil {
			t.Errorf("%s lacks %q", l, missing)
		}
	}
}

func TestTheFaceIsTheChineseOneInEitherLanguageAndHasWeights(t *testing.T) {
	needNoto(t)
	for _, l := range text.Languages() {
		var ink []int
		for _, weight := range []scene.Weight{scene.Regular, scene.Bold} {
			lent := Lender(l)('直', weight).(*typeface)
			if family := lent.face.Describe().Family; family != "Noto Sans CJK SC" {
				t.Errorf("%s is given %s", l, family)
			}
			mask := lent.Mask('直', 40, scene.Pt(0, 0))
			ink = append(ink, len(slices.DeleteFunc(mask.Pix, func(a uint8) bool { return a < 128 })))
		}
		if ink[0] < 200 || ink[1] <= ink[0] {
			t.Errorf("regular and bold cover %v pixels", ink)
		}
	}
}
