package mycube

import (
	"ringcube/cube"
	"ringcube/internal/files"
	"ringcube/internal/text"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// ScanID is that of the button that opens the album.
const ScanID widget.ID = "scan"

// A scanner opens and closes the album. What is painted, and any guide, stay as they are until its cube is used.
type scanner struct {
	kit   *panel.Kit
	use   func(cube.Painting)
	album *album.Album // nil while it is closed
}

func (s *scanner) scanAction() widget.Action {
	button := widget.Labelled(ScanID, "Scan it", "Read the cube from six photographs")
	return widget.Action{Control: button.As(widget.Chosen), Do: func() { s.TakePhotos(nil) }}
}

func (s *scanner) TakePhotos(given []files.Given) {
	if s.album == nil {
		s.album = album.New(s.kit, s.use, s.closeAlbum)
	}
	s.album.Add(given)
}

func (s *scanner) Status() string {
	if s.album != nil {
		return s.album.Status()
	}
	return text.Say(Tab.Name)
}

// Leave switches the camera off.
func (s *scanner) Leave() {
	if s.album != nil {
		s.album.Pause()
	}
}

func (s *scanner) closeAlbum() {
	if s.album != nil {
		s.album.Close()
		s.album = nil
	}
}
