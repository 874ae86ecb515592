// Package list finds the positions in a file: one a line, one on many lines, or one in each record of a
// table or of JSON, as timers and competitions export them. It knows no program's format. Of each record
// it takes the field that reads as a scramble, and it holds only one record at a time.
package list

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"ringcube/cube"
	"ringcube/internal/files"
	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// An Entry is one position of a list, or a fault where one should be.
type Entry struct {
	Line   int   // where it begins, from 1; or 0 in JSON
	Number int   // among the entries, from 1
	End    int64 // about how many bytes have been read by the end of it

	Text    string       // the part of the file that was read as the position
	Record  string       // the whole line, if Text is one field of it
	Reading cube.Reading // whose notes also say how that part was found
	Err     error        // the offset of a *cube.SyntaxError is in Text, and its line and column in the file
}

// Place says where the entry is.
func (e *Entry) Place() string {
	if e.Line == 0 {
		return text.Say("record %v", text.Digits(e.Number))
	}
	return text.Say("line %v", text.Digits(e.Line))
}

// Fault returns the entry's error with its place, or nil.
func (e *Entry) Fault() error {
	if e.Err == nil || e.Line > 0 && errors.As(e.Err, new(*cube.SyntaxError)) {
		return e.Err
	}
	return text.Errorf("%s: %w", e.Place(), e.Err)
}

// Read yields each entry as soon as it is whole, and ends with an error if the input fails.
// Stickers come in an order, as for [cube.ReadOrdered].
func Read(in io.Reader, order string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		buffered := bufio.NewReader(files.Decode(in))
		out := &output{order: order, yield: yield}
		read := readLines
		if startsAsJSON(buffered) {
			read = readJSON
		}
		if err := read(buffered, out); err != nil && !out.stopped {
			yield(Entry{}, err)
		}
	}
}

// An output numbers the entries, and puts any notes that are waiting on the next.
type output struct {
	order   string
	yield   func(Entry, error) bool
	stopped bool
	count   int
	notes   []string
}

func (o *output) read(source string) Entry {
	r, err := cube.ReadOrdered(source, o.order)
	return Entry{Text: source, Reading: r, Err: err}
}

func (o *output) put(e Entry) {
	o.count++
	e.Number = o.count
	e.Reading.Notes = append(o.notes, e.Reading.Notes...)
	o.notes = nil
	o.stopped = o.stopped || !o.yield(e, nil)
}

// refused returns an entry that is only a fault.
func refused(source string, cause text.Phrase, args ...any) Entry {
	return Entry{Text: source, Err: &Fault{text.Say(cause, args...)}}
}

// A Fault is a part of a list that holds no position.
type Fault struct{ cause string }

func (f *Fault) Error() string { return f.cause }

// isPosition reports whether the text says something about a cube, even if no such cube exists.
func (e *Entry) isPosition() bool {
	return e.impossible() != nil || e.Err == nil && (e.Reading.HasStart || len(e.Reading.Moves) > 0)
}

func (e *Entry) impossible() *cube.ImpossibleError {
	impossible, _ := errors.AsType[*cube.ImpossibleError](e.Err)
	return impossible
}

func (e *Entry) isStickers() bool {
	return e.impossible() != nil || e.Err == nil && e.Reading.HasStart && e.Reading.Moves == nil
}

// isScramble tells a position from a name or a grade that happens to spell a move.
func (e *Entry) isScramble() bool {
	return e.isPosition() && (e.Reading.HasStart || e.Err != nil || len(strings.Fields(e.Text)) > 1)
}

// isSlip reports whether the text cannot be read, but was surely meant as a position.
func (e *Entry) isSlip() bool {
	if e.Err == nil || e.isPosition() {
		return false
	}
	moves, words := countWords(e.Text)
	if moves == 1 && namesScrambles(e.Text) {
		return false // "My" in "My scrambles" spells moves
	}
	return moves > 0 && 2*moves >= words || notation.ScanListing(e.Text).Plausible()
}

// countWords returns how many words a text has, and how many of them are moves.
func countWords(source string) (moves, words int) {
	for word := range strings.FieldsSeq(source) {
		words++
		if notation.IsMoves(word) {
			moves++
		}
	}
	return moves, words
}

// namesPuzzle matches the heading of a column, or a key, and isOtherPuzzle what may stand under it.
var (
	namesPuzzle   = regexp.MustCompile(`(?i)^\s*(puzzle|event|scrType)\s*$`).MatchString
	isOtherPuzzle = regexp.MustCompile(
		`(?i)^\s*([24-7](x|[24-7]{2})|pyr|skew|skb|m[eg]|minx|sq|cl[ok]|fto)`).MatchString
)

// namesScrambles matches the heading of a column, or a key.
var namesScrambles = regexp.MustCompile(`(?i)scrambl|打乱|打亂`).MatchString
