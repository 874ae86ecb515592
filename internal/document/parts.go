// Package document is what a user has made and chosen, as plain versioned data,
// and the rules for keeping it without ever losing any.
//
// Each screen has a [Part]. It is what the screen saves, and also how one screen
// hands something to another.
package document

import (
	"regexp"

	"ringcube/cube"
	"ringcube/internal/text"
)

// A Part is the work on one screen. Parts are pointers to structs with JSON tags.
// Once handed over, a part and all that it points to never change.
type Part interface {
	// Screen returns the identifier of the screen that the part belongs to, which also names its file.
	Screen() string
	// Check says what is wrong with a part that has been read, if anything is.
	Check() error
}

// The identifiers of the screens whose parts are here. A screen that nothing is handed to may keep its part to itself.
const (
	PlayScreen     = "play"
	MyCubeScreen   = "my-cube"
	CompareScreen  = "compare"
	GraphScreen    = "graph"
	LoopsScreen    = "loops"
	CountScreen    = "count"
	FunnelScreen   = "funnel"
	FindScreen     = "find"
	PracticeScreen = "practice"
	LearnScreen    = "learn"
)

// Play is a cube and its moves.
type Play struct {
	Timeline Timeline   `json:"timeline"`
	Earlier  []Timeline `json:"earlier,omitempty"` // that Undo brings back, the latest first
	Typed    string     `json:"typed,omitempty"`   // in the field, and not yet entered
	Goal     *Goal      `json:"goal,omitempty"`    // nil leaves the screen's own as it is
	Playing  bool       `json:"-"`                 // start at once
}

// A Goal is what Solve is to reach, in the words of the solve command's flags, and the answers last found.
type Goal struct {
	Only    string     `json:"only,omitempty"`
	To      string     `json:"to,omitempty"`
	Moves   string     `json:"moves,omitempty"`
	Count   int        `json:"count"`
	Answers []Timeline `json:"answers,omitempty"`
}

func (*Play) Screen() string { return PlayScreen }

func (p *Play) Check() error {
	if p.Timeline.Line == nil {
		return text.Errorf("it has no timeline")
	}
	return nil
}

// MyCube is a real cube being copied in or solved.
type MyCube struct {
	Stickers Stickers  `json:"stickers"`
	Cursor   int       `json:"cursor"`
	Guide    *Timeline `json:"guide,omitempty"`
	Expected Stickers  `json:"expected,omitempty"` // where the cube ought to be, for a user who got lost
	Typed    string    `json:"typed,omitempty"`    // in the field, and not yet entered

	Revising bool      `json:"revising,omitempty"` // a whole cube is being painted over
	Method   string    `json:"method,omitempty"`   // of the guide, as in the preferences
	WayBack  *Timeline `json:"way_back,omitempty"` // to the guide's cursor, from a slip
	// the last of the beginner's steps whose goal has been seen, from 1
	Opened int  `json:"steps_opened,omitempty"`
	Trying bool `json:"trying,omitempty"` // the moves are hidden
	Teach  bool `json:"-"`                // teach the beginner's method at once, if the cube is whole
}

func (*MyCube) Screen() string { return MyCubeScreen }

func (m *MyCube) Check() error {
	if !isStickers(string(m.Stickers)) || !isStickers(string(m.Expected)) {
		return text.Errorf("the stickers are not 54 of %s", stickerLetters)
	}
	if m.Cursor < 0 || m.Cursor >= int(cube.NumStickers) {
		return text.Errorf("there is no sticker number %d", m.Cursor)
	}
	return nil
}

var isStickers = regexp.MustCompile(`^([` + stickerLetters + `]{54})?$`).MatchString

// Compare is two sequences side by side.
type Compare struct {
	A           string  `json:"a"`
	B           string  `json:"b"`
	Pairing     Pairing `json:"pairing"`
	Repeat      bool    `json:"repeat,omitempty"`
	Follow      string  `json:"followed,omitempty"` // a sticker; "" for the one that the screen picks
	Differences bool    `json:"differences,omitempty"`
	Unplayed    float64 `json:"unplayed,omitempty"` // moves from the cursor to the end
	Playing     bool    `json:"-"`                  // play from the start
}

// A Pairing is what the two halves of Compare make of A and B.
type Pairing string

// The pairings.
const (
	Apart      Pairing = "apart"
	AThenB     Pairing = "ab"
	BThenA     Pairing = "ba"
	Commutator Pairing = "commutator"
	Conjugate  Pairing = "conjugate"
)

func (*Compare) Screen() string { return CompareScreen }

func (c *Compare) Check() error {
	switch c.Pairing {
	case Apart, AThenB, BThenA, Commutator, Conjugate:
		return nil
	}
	return text.Errorf("there is no pairing %q", c.Pairing)
}

// Graph is a place in the graph of a subgroup.
type Graph struct {
	Generators string       `json:"generators"`      // of the graph drawn
	Typed      string       `json:"typed,omitempty"` // in the field, if that differs
	Quarters   bool         `json:"quarter_turns"`
	Origin     Position     `json:"origin,omitzero"` // the position in the middle
	Here       Position     `json:"here,omitzero"`
	Goal       *Position    `json:"goal,omitempty"`
	Search     *GraphSearch `json:"search,omitempty"`
	Question   string       `json:"question,omitempty"`
	Subgroup   string       `json:"subgroup,omitempty"` // whose cosets are coloured
	Collapsed  bool         `json:"collapsed,omitempty"`
	Table      bool         `json:"table,omitempty"`
	Zoom       float64      `json:"zoom,omitempty"` // 0 fits the whole
	Pan        [2]float64   `json:"pan,omitzero"`
}

// A GraphSearch is how far a breadth-first search has been shown.
type GraphSearch struct {
	From     Position `json:"from"`
	To       Position `json:"to"`
	Expanded int      `json:"expanded"`
	Traced   int      `json:"traced"`
	Done     bool     `json:"done"`
}

func (*Graph) Screen() string { return GraphScreen }
func (*Graph) Check() error   { return nil }

// Find is a question for the search, and what it found.
type Find struct {
	Effect  string       `json:"effect"`
	Moves   string       `json:"moves"`
	Longest int          `json:"longest"`
	Found   []Found      `json:"found,omitempty"`
	Outcome text.Message `json:"outcome,omitzero"`
	Failed  bool         `json:"failed,omitempty"`
	Chosen  int          `json:"chosen,omitempty"` // the sequence on the player, from 1
	Cursor  float64      `json:"cursor,omitempty"`
}

// A Found is a sequence that has the effect.
type Found struct {
	Moves  Moves `json:"moves"`
	Length int   `json:"length"` // in steps of the generators
}

func (*Find) Screen() string { return FindScreen }
func (*Find) Check() error   { return nil }

// Learn is a place in the lessons.
type Learn struct {
	Lesson string `json:"lesson"`
	Step   string `json:"step"`
	// StepNumber, from 0, stands in when no step has that identifier.
	StepNumber int      `json:"step_number"`
	InOwn      bool     `json:"in_own_lesson,omitempty"` // Lesson is one of Own
	Own        []string `json:"own_lessons,omitempty"`   // the text of each of the user's lesson files
	Source     string   `json:"-"`                       // that of the lesson on show
	Attempt    Moves    `json:"attempt,omitempty"`       // the turns made in this step
	MyCube     *MyCube  `json:"my_cube,omitempty"`       // as painted within a lesson
}

func (*Learn) Screen() string { return LearnScreen }

func (l *Learn) Check() error {
	if l.MyCube != nil {
		return l.MyCube.Check()
	}
	return nil
}
