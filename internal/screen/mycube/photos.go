package mycube

import (
	"ringcube/internal/files"
	"ringcube/internal/text"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/widget"
)

// ScanID is that of the button that opens the album.
const ScanID widget.ID = "scan"

// A scanner makes the screen a Scanner, a Reporter and a Leaver, all on behalf of its album.
// What is painted, and any guide, stay as they are until the album's cube is used.
type scanner struct{ album *album.Album }

func (s scanner) scanAction() widget.Action {
	button := widget.Labelled(ScanID, "Scan the cube", "Read the cube from six photographs")
	return widget.Action{Control: button.As(widget.Chosen), Do: func() { s.album.Add(nil) }}
}

func (s scanner) TakePhotos(given []files.Given) bool {
	s.album.Add(given)
	return true
}

func (s scanner) Status() string {
	if s.album.IsOpen() {
		return s.album.Status()
	}
	return text.Say(Tab.Name)
}

// Leave switches the camera off.
func (s scanner) Leave() { s.album.Pause() }
