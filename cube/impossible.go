package cube

import "ringcube/internal/text"

// An ImpossibleError says why no turns can solve a cube, and what may mend it.
type ImpossibleError struct {
	Causes []string // each in plain words, with its place
	// Places are the stickers to mark, in order. There are none when the colours
	// cannot tell which piece is twisted, flipped or swapped.
	Places []Sticker
	// Repairs undo each single slip in the entry that would explain the fault, or else each
	// two wrong stickers, likeliest first. If there are several, the first is only a guess.
	Repairs []Repair
	Advice  []string // what to do with the real cube, in whole sentences
	// Mended is the cube after a twist, flip or swap has been put right by hand as
	// Advice says; nil for any other fault.
	Mended   *Painting
	Painting Painting // what was read
}

// Error returns every cause on one line, with the repairs if they are few.
func (e *ImpossibleError) Error() string {
	const few = 3
	causes := text.Join("%v; %v", e.Causes...)
	if len(e.Repairs) == 0 || len(e.Repairs) > few {
		return text.Say("impossible cube: %v", causes)
	}
	repairs := make([]string, len(e.Repairs))
	for i, r := range e.Repairs {
		repairs[i] = r.Description
	}
	return text.Say("impossible cube: %v; to make it a real cube, %v", causes, text.Join("%v, or else %v", repairs...))
}
