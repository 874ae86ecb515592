package document

import "ringcube/internal/study/practice"

// Practice is the case on the screen, and how the cases before it went.
type Practice struct {
	Set      string           `json:"set"`
	Case     string           `json:"case,omitempty"` // empty until one is dealt
	Scramble Moves            `json:"scramble,omitempty"`
	Attempt  Moves            `json:"attempt,omitempty"` // the turns made on the screen
	Stage    PracticeStage    `json:"stage,omitempty"`
	Records  practice.Records `json:"records,omitempty"`
}

// A PracticeStage is how far a case has got. The zero stage is that it is being tried.
type PracticeStage string

// The later stages, in which the answer is shown.
const (
	Revealed PracticeStage = "revealed" // the user has yet to say whether they knew it
	Solved   PracticeStage = "solved"   // on the screen
)

func (*Practice) Screen() string { return PracticeScreen }

// Check accepts any set or case; one that does not exist is passed over.
func (*Practice) Check() error { return nil }
