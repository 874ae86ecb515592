package notation

import (
	"errors"
	"strings"
	"unicode/utf8"

	"ringcube/internal/text"
)

// A Sequence is moves as they have been read.
type Sequence struct {
	Turns  []Turn
	Stages []Stage // nil, or the parts that comments, labels and line numbers make
	Notes  []string
}

// A Stage is a named part of a sequence.
type Stage struct {
	Name string
	End  int // the index after its last turn
}

// A Written is where a move is in its text, or else the end of a group that adds moves.
type Written struct {
	From, To int
	Made     int // moves, by the end of it
}

// Moves reads move notation.
func Moves(source string) (Sequence, error) {
	p := newParser(unquoted(source))
	all, err := p.wholeText()
	if err != nil {
		return Sequence{}, err
	}
	if dashes := p.joiningDashes; len(dashes) > 0 && len(dashes) == p.letters-1 {
		return Sequence{}, Refuse(dashes[0],
			"dashes between all the moves could be primes or separators; write ' or spaces")
	}
	turns := all.expand()
	if p.hasWide && !p.hasCapitals {
		p.note(text.Say("small letters are wide turns, of two layers; write capitals to turn one face"))
	}
	p.note(doubtAbout(source))
	p.note(remarkOnCounts(p.counts, turns))
	return Sequence{Turns: turns, Stages: p.stages.divide(len(turns)), Notes: p.notes}, nil
}

// Layout returns where the moves of a text are written, in order, as far as it can be read.
func Layout(source string) []Written {
	p := newParser(unquoted(source))
	p.laysOut = true
	_, _ = p.wholeText() // what came before a fault stands
	return p.layout
}

// Readable returns as much of a text as is sound moves, with spaces for brackets that are still open.
func Readable(source string) string {
	const mostFaults = 8
	for range mostFaults {
		_, err := Moves(source)
		fault, ok := errors.AsType[*Error](err)
		if !ok {
			return source
		}
		at := min(fault.Offset, len(source)-1)
		if _, size := utf8.DecodeRuneInString(source[at:]); fault.Unclosed {
			source = source[:at] + strings.Repeat(" ", size) + source[at+size:]
		} else {
			source = source[:at]
		}
	}
	return ""
}

// wrote records that the text from an offset up to the last token taken brings the moves to a number.
func (p *parser) wrote(from, made int) {
	p.made = made
	if !p.laysOut {
		return
	}
	for len(p.layout) > 0 && p.layout[len(p.layout)-1].Made > made { // a group made no times
		p.layout = p.layout[:len(p.layout)-1]
	}
	if n := len(p.layout); n == 0 && made > 0 || n > 0 && p.layout[n-1].Made < made {
		p.layout = append(p.layout, Written{from, p.taken.offset + len(p.taken.typed), made})
	}
}
