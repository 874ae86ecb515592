package notation

import (
	"cmp"

	"ringcube/internal/text"
)

// A stageCutter cuts a sequence into stages as its comments, labels and line numbers go by.
// Each method takes the number of moves so far.
type stageCutter struct {
	stages   []Stage
	done     int  // moves that are in a stage
	numbered bool // there has been a line number
	number   int  // the last one

	labelled  string // the name that a label has given to the moves to come
	onItsLine bool   // the label's line has not ended
}

// cut ends a stage, unless it would be empty. One with no name takes that of its label or its line number.
func (c *stageCutter) cut(moves int, name string) {
	if moves <= c.done {
		return
	}
	if c.onItsLine {
		name = c.labelled
	}
	name = cmp.Or(name, c.labelled)
	if name == "" && c.numbered {
		name = text.Say("Stage %v", text.Digits(c.number))
	}
	c.stages = append(c.stages, Stage{name, moves})
	c.done = moves
	c.labelled, c.onItsLine = "", false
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

// label ends the stage before a label, and names the next.
func (c *stageCutter) label(moves int, name string) {
	c.cut(moves, "")
	c.labelled, c.onItsLine = name, true
}

// newLine ends the stage of a labelled line. A label alone on its line is for those that follow.
func (c *stageCutter) newLine(moves int) {
	if c.onItsLine {
		c.cut(moves, "")
	}
	c.onItsLine = false
}

func (c *stageCutter) uncut() bool { return c.stages == nil && !c.numbered && c.labelled == "" }

// divide returns the stages of the whole sequence, or nil if nothing cut it.
func (c *stageCutter) divide(moves int) []Stage {
	if moves == 0 || c.uncut() {
		return nil
	}
	c.cut(moves, "")
	return c.stages
}
