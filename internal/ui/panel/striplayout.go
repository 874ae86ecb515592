package panel

import (
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	widestChip, narrowestChip = 60, 33
	handChip                  = 46 // a row that is still growing is not stretched to fill the width
	chipGap, sectionGap       = 4, 14
	overhang                  = widget.Tight // how far past its ends the strip is drawn, as it fades
	longestLabel              = 280

	// The cursor is kept between these parts of the strip's width.
	leftmostCursor, rightmostCursor = 0.15, 0.75
	chipsANotch                     = 3
	unfollowed                      = -1
)

var labelFont = scene.Font{Size: 13, Weight: scene.Medium}

// A stripLayout is where along a strip each move lies, and how far that is scrolled.
type stripLayout struct {
	line     *player.Timeline
	width    float64
	pitch    float64   // from one move to the next
	starts   []float64 // of each section, and then the end
	labels   []string
	language text.Watch
	counted  bool

	scroll   float64
	followed float64 // the cursor when the strip last scrolled to it, or unfollowed
}

// layOut makes the chips as wide as lets them all be seen, within limits.
func (s *stripLayout) layOut(line *player.Timeline, width float64, narrow, forFingers bool) {
	if !s.language.Changed() && s.line == line && s.width == width {
		return
	}
	s.line, s.width = line, width
	s.followed = unfollowed
	s.labels = s.labels[:0]
	for _, stage := range line.Stages() {
		label := labelFont.Fit(stage.Name.String(), longestLabel)
		if s.counted && label != "" && len(stage.Moves) > 0 {
			label = text.Say("%v (%d)", label, Length(stage.Moves))
		}
		s.labels = append(s.labels, label)
	}
	s.pitch = widestChip
	if line.Kind == player.ByHand || narrow {
		s.pitch = handChip
	}
	s.placeSections()
	for s.length() > width && s.pitch > narrowestChip && (!forFingers || s.pitch > handChip) {
		s.pitch -= 0.5
		s.placeSections()
	}
}

func (s *stripLayout) placeSections() {
	s.starts = append(s.starts[:0], 0)
	for i, label := range s.labels {
		chips := max(s.line.SectionEnd(i)-s.line.Sections[i].First, 1)
		width := max(float64(chips)*s.pitch, labelFont.Width(label)+chipGap)
		s.starts = append(s.starts, s.starts[i]+width+sectionGap)
	}
}

func (s *stripLayout) length() float64 { return s.starts[len(s.starts)-1] - sectionGap - chipGap }

// x returns how far along the strip a move begins.
func (s *stripLayout) x(move int) float64 {
	section := s.line.SectionOf(move)
	return s.starts[section] + float64(move-s.line.Sections[section].First)*s.pitch
}

// follow scrolls to keep the cursor in sight, and otherwise leaves the strip
// still, so that a move does not slide from under the pointer that clicked it.
func (s *stripLayout) follow(cursor, wheel float64) {
	if cursor != s.followed {
		move := min(int(cursor), len(s.line.Moves)-1)
		next := s.x(move) + s.pitch
		if move+1 < len(s.line.Moves) {
			next = s.x(move + 1)
		}
		at := s.x(move) + (next-s.x(move))*(cursor-float64(move))
		s.scroll = min(max(s.scroll, at-rightmostCursor*s.width), at-leftmostCursor*s.width)
		s.followed = cursor
	}
	s.scroll = max(min(s.scroll+chipsANotch*wheel*s.pitch, s.length()-s.width), 0)
}
