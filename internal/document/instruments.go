package document

import "ringcube/internal/text"

// Loops is a permutation being taken apart.
type Loops struct {
	A      string    `json:"a"`
	B      string    `json:"b,omitempty"` // that A is multiplied by
	Mode   LoopsMode `json:"mode"`
	Pieces bool      `json:"pieces,omitempty"`
	Times  int       `json:"times,omitempty"`    // that A has been made
	Follow int       `json:"followed,omitempty"` // the place whose strand is lit, from 1
	Loop   int       `json:"loop,omitempty"`     // the one taken apart into swaps, from 0
}

// A LoopsMode is what is done with a permutation.
type LoopsMode string

// The modes.
const (
	Untangle LoopsMode = "loops"
	Multiply LoopsMode = "multiply"
	Swaps    LoopsMode = "swaps"
)

func (*Loops) Screen() string { return LoopsScreen }

func (l *Loops) Check() error {
	switch {
	case l.Mode != Untangle && l.Mode != Multiply && l.Mode != Swaps:
		return text.Errorf("there is no mode %q", l.Mode)
	case min(l.Times, l.Follow, l.Loop) < 0:
		return text.Errorf("a count is negative")
	}
	return nil
}

// Count is some positions to count, depth by depth.
type Count struct {
	Generators string `json:"generators"`
	Only       string `json:"only,omitempty"`
	Quarters   bool   `json:"quarter_turns,omitempty"`
}

func (*Count) Screen() string { return CountScreen }
func (*Count) Check() error   { return nil }

// Funnel is a cube on its way down Thistlethwaite's chain.
type Funnel struct {
	Timeline *Timeline `json:"timeline,omitempty"` // nil to follow the cube on Play
	Shown    *Timeline `json:"-"`                  // either way
	Solving  bool      `json:"-"`                  // solve it at once
}

func (*Funnel) Screen() string { return FunnelScreen }

func (*Funnel) Check() error { return nil }
