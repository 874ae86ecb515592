package app

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/study/scan/scantest"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/widget"
)

func TestPhotographsDroppedAnywhereGoToMyCube(t *testing.T) {
	var photos []files.Given
	for _, path := range scantest.Files(t, scantest.Painting(algebra.Effect(algebra.MustParse("R U F D L B")...))) {
		photos = append(photos, files.At(path))
	}
	photos[0].Name = "IMG_0001.JPEG"
	u := openWindow(t, Launch{})
	u.Write("r")
	u.Send(widget.Event{Kind: widget.Drop, Files: photos})
	u.isOn(document.MyCubeScreen)
	u.Click(album.UseID)
	u.Sees("This is a real cube")
	u.openTab(document.PlayScreen)
	u.shows("R")
}

func TestAFolderOfPhotographsIsScanned(t *testing.T) {
	dropped := fstest.MapFS{"cube/.DS_Store": {}}
	for i, path := range scantest.Files(t, scantest.Painting(algebra.Effect(algebra.MustParse("R U F D L B")...))) {
		data, _ := os.ReadFile(path)
		dropped[fmt.Sprint("cube/", i%2, "/", i, ".jpg")] = &fstest.MapFile{Data: data}
	}
	u := openWindow(t, Launch{})
	u.Send(widget.Event{Kind: widget.Drop, Files: files.In(dropped)})
	u.Sees("This is your cube")
	u.DoesNotSee("Cannot use")
	for i := range 100 {
		dropped[fmt.Sprint("holiday/", i, ".jpg")] = &fstest.MapFile{}
	}
	u.Send(widget.Event{Kind: widget.Drop, Files: files.In(dropped)})
	u.Sees("too many files")
	u.Sees("This is your cube")
}
