package list

import (
	"bufio"
	"errors"
	"regexp"
	"strings"

	"ringcube/cube"
	"ringcube/internal/text"
)

// mostTitles bounds the lines that are held until it is clear what they are.
const mostTitles = 100

// A lineReader reads a list that is not JSON.
type lineReader struct {
	*output
	feed   *lineSource
	table  table
	begun  bool    // there has been a record
	titles []Entry // the lines before it, each with its fault in case it is no title
}

func readLines(in *bufio.Reader, out *output) error {
	r := lineReader{output: out, feed: newLineSource(in)}
	defer close(r.feed.done)
	for !r.stopped {
		l, ok := r.feed.next(r.titles != nil)
		switch {
		case !ok && r.titles == nil:
			return r.feed.err
		case !ok || len(r.titles) == mostTitles:
			r.settleTitles(allFaults)
		}
		if ok {
			r.readFrom(l)
		}
	}
	return nil
}

// readFrom reads a line, and any after it that may be of the same cube.
func (r *lineReader) readFrom(first line) {
	rows, whole, isCube := r.gatherCube(first)
	if isCube {
		r.settleTitles(allTitles)
		r.begun = true
		r.put(whole)
		return
	}
	for _, l := range rows {
		if record := r.whole(l); !record.blank() {
			r.readRecord(record)
		}
	}
}

var labelled = regexp.MustCompile(`^\s*(?:E?\d+[.)]|[^:：\[]+[:：][^/])`).MatchString

func (r *lineReader) readRecord(l line) {
	e, column := r.recordOf(l)
	e.Line, e.End = l.number, l.end
	mayBeTitle := e.Err != nil && !e.isPosition() && !l.tooLong && !e.isSlip()
	if !r.begun && mayBeTitle {
		r.table.readHeader(l.text)
		r.titles = append(r.titles, e)
		return
	}
	if column > 0 || labelled(l.text) {
		r.settleTitles(allTitles)
	}
	r.settleTitles(isHeading)
	if column > 0 && column != r.table.taken {
		r.notes = append(r.notes, text.Say("the position is taken from field %v", text.Digits(column)))
		r.table.taken = column
	}
	r.table.plain = r.table.plain || !r.begun && column == 0
	r.begun = true
	r.put(e)
}

func onlyLabel(source string) bool {
	source = strings.TrimSpace(source)
	return strings.HasSuffix(source, ":") || strings.HasSuffix(source, "：")
}

// recordOf reads a line whole, or else one of its fields, which it numbers from 1.
func (r *lineReader) recordOf(l line) (e Entry, column int) {
	if l.tooLong {
		return refused("", "the line is longer than the limit of 1 MB"), 0
	}
	e = r.read(l.text)
	if e.Err == nil && !e.isPosition() && onlyLabel(l.text) {
		return refused(l.text, "the line is a label with no position after it"), 0
	}
	if !e.isPosition() || r.table.taken > 0 || r.table.headed > 0 {
		if field, n := r.table.pick(l.text, r.read); n > 0 {
			e, column = field, n
			e.Record = l.text
		}
	}
	place(&e, l)
	return e, column
}

// place moves a syntax error from its place in the entry's text to that in the file.
func place(e *Entry, l line) {
	if syntax, ok := errors.AsType[*cube.SyntaxError](e.Err); ok {
		syntax.Line, syntax.Column = text.Position(l.text, max(strings.Index(l.text, e.Text), 0)+syntax.Offset)
		syntax.Line += l.number - 1
	}
}

// settleTitles skips the lines that came before the first record, with a note, or else reports them as faults.
func (r *lineReader) settleTitles(isTitle func(line string) bool) {
	for _, e := range r.titles {
		if isTitle(e.Text) {
			r.notes = append(r.notes, text.Say("line %v is skipped as a title: %.40q", text.Digits(e.Line), e.Text))
		} else {
			r.put(e)
		}
	}
	r.titles = nil
}

func allTitles(string) bool { return true }
func allFaults(string) bool { return false }

// isHeading reports whether a line is a title even above a plain list, in which a bad line is a fault.
func isHeading(line string) bool { return namesScrambles(line) || onlyLabel(line) }
