package cube

import (
	"slices"

	"ringcube/internal/text"
)

// A stageCutter cuts a sequence into stages as its comments and line numbers go by.
// Each method takes the number of moves so far.
type stageCutter struct {
	ends     []stageEnd
	done     int  // moves that are in a stage
	numbered bool // there has been a line number
	number   int  // the last one
}

type stageEnd struct {
	name  string
	moves int
}

// cut ends a stage, unless it would be empty. One with no name takes that of its line number.
func (c *stageCutter) cut(moves int, name string) {
	if moves <= c.done {
		return
	}
	if name == "" && c.numbered {
		name = text.Say("Stage %v", text.Digits(c.number))
	}
	c.ends = append(c.ends, stageEnd{name, moves})
	c.done = moves
}

// lineNumber ends the stage before a line number, and numbers the next.
func (c *stageCutter) lineNumber(moves, number int) {
	if c.uncut() {
		c.cut(moves, text.Say("Setup"))
	} else {
		c.cut(moves, "")
	}
	c.numbered = true
	c.number = number
}

func (c *stageCutter) uncut() bool { return c.ends == nil && !c.numbered }

// divide returns the stages of the whole sequence, or nil if nothing cut it.
func (c *stageCutter) divide(moves Moves) []Stage {
	if len(moves) == 0 || c.uncut() {
		return nil
	}
	c.cut(len(moves), "")
	stages := make([]Stage, len(c.ends))
	start := 0
	for i, end := range c.ends {
		stages[i] = Stage{end.name, slices.Clip(moves[start:end.moves])}
		start = end.moves
	}
	return stages
}
